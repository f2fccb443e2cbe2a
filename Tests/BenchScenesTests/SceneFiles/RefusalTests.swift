import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

struct RefusalTests {
  @Test(arguments: [
    (#"{"kind": "colum"}"#, ".kind: unknown kind 'colum'. Did you mean 'column'?"),
    (#"{"kind": "box", "widht": 1}"#, ".widht: unknown key 'widht'. Did you mean 'width'?"),
    (#"{"width": 1}"#, ": this node has no \"kind\""),
    (
      #"{"kind": "row", "children": [{"kind": "box"}, {"kind": "box", "width": -1}]}"#,
      ".children[1].width: found -1"
    ),
    (#"{"kind": "box", "height": "50%"}"#, ".height: found \"50%\""),
    (#"{"kind": "box", "width": NaN}"#, ".width: found nan"),
    (#"{"kind": "box", "width": "inf"}"#, ".width: found \"inf\""),
    (#"{"kind": "box", "width": 1e999}"#, ".width: this value is malformed"),

    (#"{"kind": "box", "width": 2e7}"#, ".width: found 20000000, but expected points from 0 to 10000000"),
    (#"{"kind": "box", "width": "12,5"}"#, ".width: found \"12,5\""),
    (#"{"kind": "box", "width": true}"#, ".width: found true"),
    (#"{"kind": "box", "aspect": 0}"#, ".aspect: found 0"),
    (#"{"kind": "box", "weight": 1.5}"#, ".weight: found 1.5, but expected a whole number"),
    (#"{"kind": "box", "padding": 1}"#, ".padding: a box does not take 'padding'"),
    (#"{"kind": "box", "x": 1}"#, ".x: only the second and later children of an overlay"),
    (#"{"kind": "box", "width": 1, "width": 2}"#, ".width: this key is given twice"),
    (#"{"kind": "box", "Width": 1, "width": 2}"#, ".width: this key is given twice"),
    (#"{"kind": "row", "children": [], children: []}"#, ".children: this key is given twice"),
    (#"{"kind": "row", "padding": [1, 2]}"#, ".padding: found a list of 2"),
    (#"{"kind": "row", "children": {}}"#, ".children: found an object, but expected a list"),
    (#"{"kind": "grid"}"#, ": a grid needs \"columns\""),
    (#"{"kind": "radial"}"#, ": a radial needs \"radius\""),
    (#"{"kind": "text", "text": 42}"#, ".text: found 42, but expected text in quotes"),
    (#"{"kind": "row", "children": [{"kind": "flex"}]}"#, ".children[0].kind: a flex cannot be inside a row"),
    (#"{"kind": "flex", "children": [{"kind": "box"}]}"#, ".children[0].kind: a box cannot be inside a flex"),
    (
      #"{"kind": "flex", "width": 1}"#,
      ".width: a flex does not take 'width'. CSS properties go into \"style\""
    ),
    (#"{"kind": "flex", "fontSize": 1}"#, ".fontSize: this key needs \"text\""),
    (#"{"kind": "flex", "text": "a", "content": [1, 1]}"#, ": a leaf has \"text\" or \"content\""),
    (
      #"{"kind": "flex", "text": "a", "children": [{"kind": "flex"}]}"#,
      ": a node with \"text\" or \"content\" is a leaf"
    ),
    (#"{"kind": "flex", "style": {"padding": "-1px"}}"#, ".style.padding: found \"-1px\""),
    (#"{"kind": "flex", "style": {"margin": "1 2 3 4 5"}}"#, ".style.margin: found \"1 2 3 4 5\""),
    (#"{"kind": "flex", "style": {"flex": "1 1px 1"}}"#, ".style.flex: found \"1 1px 1\""),
  ])
  func aBadNodeIsNamedWithItsPlace(json: String, message: String) {
    #expect(refusal { try cell(json) }.hasPrefix("test.json: cells[0]" + message))
  }

  @Test(arguments: [
    (" \n", "the file is empty"),
    (#"{"cells": [{"kind": "bo"#, "the JSON ends too early, at line 1"),
    ("{\"cells\": [\n  {\"kind\": \"box\"\n   \"width\": 1}]}", "At line 3, column 4, expected ',' or '}'"),
    (
      #"{"cells": [{"kind": "box", "width": 12px}]}"#,
      "At line 1, column 37, expected a value: a plain number, or words"
    ),
    (#"{"width": 1.2.3}"#, "At line 1, column 11, expected a value"),
    (#"{"width": 1e}"#, "At line 1, column 11, expected a value"),
    (#"{“cells”: []}"#, "At line 1, column 2, expected a key in straight quotes"),
    ("{\"cells\": [{\"kind\": \"box}\n]}", "column 21, expected this quote to be closed"),
    ("```json\n{}\n```", "but found \"```json\""),
    (#"{"cells": []}}"#, "expected the end of the file"),
    (#"{"cells": []}"#, "the scene has no cells"),
    (#"{"kind": "box"}"#, "this is a single node"),
    ("[]", "found a list of 0, but expected an object"),
    (#"{"version": 2, "later": 1}"#, "version: the file has version 2"),
    (#"{"cels": []}"#, "Did you mean 'cells'?"),
  ])
  func aBadFileIsNamedWithTheCause(json: String, cause: String) {
    let message = refusal { try scene(json) }
    #expect(message.hasPrefix("test.json: ") && message.contains(cause))
  }

  @Test(arguments: [
    (#"{"kind": "box", "tie": "bose"}"#, "children[1].tie: unknown id 'bose'. Did you mean 'base'?"),
    (#"{"kind": "box", "id": "base", "tie": "base"}"#, "2 nodes of this cell have the id 'base'"),
    (
      #"{"kind": "row", "tie": "in", "children": [{"kind": "box", "id": "in"}]}"#,
      "'in' is this layer or lies inside it"
    ),
    (#"{"kind": "box", "tie": {"x": 1}}"#, "a tie needs \"to\""),
    (
      #"{"kind": "box", "id": "a", "tie": "b"}, {"kind": "row", "tie": "a", "children": [{"kind": "box", "id": "b"}]}"#,
      "the ties to 'b', 'a' form a cycle"
    ),
  ])
  func aBadTieIsNamed(layers: String, message: String) {
    let overlay = #"{"kind": "overlay", "children": [{"kind": "box", "id": "base"}, \#(layers)]}"#
    #expect(refusal { try cell(overlay) }.contains(message))
  }

  @Test func treesMayBeAsDeepAsTheLimitAndNoDeeper() throws {
    func chain(_ levels: Int) -> String {
      String(repeating: #"{"kind": "row", "children": ["#, count: levels)
        + String(repeating: "]}", count: levels)
    }
    #expect(try cell(chain(Limits.levels)).depth == Limits.levels)
    for levels in [Limits.levels + 1, 10_000] {
      #expect(refusal { try cell(chain(levels)) }.contains("deeper than the limit of 200 levels"))
    }
  }

  @Test(.enabled(if: runsSlowTests)) func aFileWithTooManyNodesIsRefusedBeforeAnyIsRead() {
    let message = refusal {
      try scene(#"{"cells": ["# + String(repeating: "{},", count: Limits.nodes + 1) + "]}")
    }
    #expect(message.contains("more than the limit of 5 million nodes"))
  }

  @Test func aFilePastTheSizeLimitIsRefused() {
    let message = refusal { try SceneFile.decode(Data(count: Limits.sceneFileBytes + 1), name: "big.json") }
    #expect(message.hasPrefix("big.json: the file is larger than the limit of 256 MB"))
  }

  @Test(arguments: ["{\n\"name\": \"café\"}", "{\n°: 1}"])
  func anotherEncodingIsRefusedWithItsLine(json: String) throws {
    let data = try #require(json.data(using: .isoLatin1))
    #expect(
      refusal { try SceneFile.decode(data, name: "f.json") }.hasPrefix("f.json: line 2 is not valid UTF-8"))
  }

  @Test func aMissingFileAndAFolderAreToldApart() {
    #expect(
      refusal { try SceneFile.read(path: packageRoot.path + "/none.json") }.contains("there is no such file"))
    #expect(refusal { try FramesFile.read(path: packageRoot.path) }.contains("this is a folder"))
  }

  @Test(arguments: [
    (#"{"cells": []}"#, "a frames file needs \"width\" and \"cells\""),
    (#"{"width": 1, "cells": [[[0, 0, 1]]]}"#, "cells[0][0]: found a list of 3"),
    (
      #"{"width": 1, "cells": [[[0, 0, null, 1]]]}"#,
      "cells[0][0][2]: found null, but expected a finite number"
    ),
  ])
  func aBadFramesFileIsNamedWithItsPlace(json: String, message: String) {
    #expect(
      refusal { try FramesFile.decode(Data(json.utf8), name: "f.json") }.hasPrefix("f.json: " + message))
  }
}
