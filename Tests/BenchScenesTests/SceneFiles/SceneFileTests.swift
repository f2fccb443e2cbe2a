import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchScenes

struct SceneFileTests {
  static let clean = """
    {"version": 1, "name": "café", "direction": "rtl", "width": 320, "cells": [
    {"kind":"row","padding":12,"align":"center","children":[{"kind":"box","width":"60%","aspect":1.5},\
    {"kind":"text","width":"fill","text":"Déjà • vu","fontSize":12}]}
    ]}

    """

  @Test func readsEachKeyIntoItsField() throws {
    let flow = try cell(
      """
      {"kind": "flow", "id": "f", "width": "40%", "height": "fill", "weight": 3, "padding": [1, 2, 3, 4], "spacing": 5,
       "children": [{"kind": "text", "text": "a", "fontSize": 10, "maxLines": 2},
                    {"kind": "radial", "radius": 7, "startAngle": -90, "aspect": "3/2"}]}
      """)
    #expect(flow.id == "f" && flow.node.width == .fraction(0.4) && flow.node.height == .fill)
    #expect(flow.node.weight == 3 && flow.node.spacing == 5 && flow.node.lineSpacing == 5)
    #expect(flow.node.padding == Insets(top: 1, leading: 2, bottom: 3, trailing: 4))
    #expect(flow[1].content == .text(Text("a", fontSize: 10, lineHeight: 12.5, maxLines: 2)))
    #expect(flow[2].node.radius == 7 && flow[2].node.startAngle == -90 && flow[2].node.aspect == 1.5)
  }

  @Test func writesOneCellALineWithoutDefaults() throws {
    #expect(try scene(Self.clean).json == Self.clean)
  }

  @Test func aTypedFileReadsLikeACleanOne() throws {
    let typed = """
      \u{FEFF}// A comment with a "quote
      {Name: 'café', "DIRECTION": " RTL ", "Width": "320", /* another */ "Cells": [
        {"Kind": "Row", "padding": "12PX", "align": "Center", "spacing": null, "padding": "12PX", "children": [
          {"kind": "box", "width": "60 %", "aspect": "1.5",},
          {"kind": "TEXT", "width": "Fill", "text": "Déjà • vu", "fontsize": "12px"},
        ]},
      ]}
      """.replacing("\n", with: "\r\n")
    #expect(try scene(typed).json == Self.clean)
  }

  @Test func readsUTF16() throws {
    let data = try #require(Self.clean.data(using: .utf16))
    #expect(try SceneFile.decode(data, name: "test.json").json == Self.clean)
  }

  @Test func aSceneWithoutANameIsNamedAfterItsFile() throws {
    let data = Data(#"{"cells": [{"kind": "box"}]}"#.utf8)
    #expect(try SceneFile.decode(data, name: "my feeds/v1.2.scene.JSON").name == "v1.2")
  }

  @Test(arguments: ["core-rtl", "custom", "flex-apps"])
  func theRecordedCasesSurviveARoundTrip(name: String) throws {
    let original = try SceneFile.read(path: packageRoot.path + "/Tests/Cases/\(name).scene.json")
    #expect(try scene(original.json).cells == original.cells)
  }

  @Test func everyFlexPropertySurvivesARoundTrip() throws {
    var random = SeededRandom(seed: 1)
    let cells = (0..<150).map { _ in RandomFlexTrees(.everyProperty).cell(using: &random) }
    #expect(try scene(Scene(name: "flex", cells: cells).json).cells == cells)
  }

  @Test func awkwardNumbersAndTextsSurviveARoundTrip() throws {
    var random = SeededRandom(seed: 2)
    let cells = (0..<500).map { _ in
      var text = Element(
        .text, content: .text(Text("\"\\\n\r\t\u{1}/\u{2028}👩‍🚀", fontSize: Float(random.unit()) + 1)))
      text.node.width = .fraction(Float(random.unit() * random.pick([1e-6, 1, 100])))
      text.node.height = .points(Float(random.unit() * random.pick([1e-6, 1, 1e7])))
      return text
    }
    #expect(try scene(Scene(name: "\"", cells: cells).json).cells == cells)
  }

  @Test func aTieDefaultsToTheLayersOwnPoint() throws {
    let overlay = try cell(
      """
      {"kind": "overlay", "children": [{"kind": "box", "id": "a"},
        {"kind": "box", "tie": "a", "x": 1, "y": 0.5}, {"kind": "box", "x": 1, "tie": {"to": "a", "y": 0.25}}]}
      """)
    #expect(overlay[2].tie == Element.TieReference(target: "a", x: 1, y: 0.5))
    #expect(overlay[3].tie == Element.TieReference(target: "a", x: 1, y: 0.25))
  }

  @Test func theDocumentedExamplesRead() throws {
    let page = try String(contentsOf: packageRoot.appending(path: "docs/scenes.md"), encoding: .utf8)
    let examples = page.components(separatedBy: "```json\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
    #expect(examples.count == 3)
    for example in examples {
      _ = example.contains("\"cells\"") ? try scene(example).cells[0] : try cell(example)
    }
  }

  @Test func framesSurviveARoundTrip() throws {
    let file = FramesFile(
      width: 390.5, cells: [[Frame(x: -0.1, y: 3e12, width: 1 / 3, height: 0), .zero], [.zero]])
    #expect(try FramesFile.decode(file.json(), name: "frames.json") == file)
  }

  @Test func framesThatAreNotFiniteAreWrittenAsNull() {
    let file = FramesFile(width: 1, cells: [[Frame(x: .nan, y: .infinity, width: 2, height: 0.5)]])
    #expect(
      String(decoding: file.json(), as: UTF8.self) == "{\"width\": 1, \"cells\": [\n[[null,null,2,0.5]]\n]}\n"
    )
  }
}
