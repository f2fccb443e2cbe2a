import BenchScenes
import BenchSupport
import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite(.enabled(if: runsSlowTests)) struct TaffyTests {
  private let taffy: any Engine

  init() throws { taffy = try Plugin.load(path: TestPlugin.peer("taffy")).engines[0] }

  @Test func namesOnlyFeaturesThatExist() {
    #expect(taffy.info.features.isStrictSubset(of: FlexEngine().info.features.union([.replay])))
  }

  @Test(arguments: ["social", "chat", "tags", "nested"], Direction.allCases)
  func agreesWithTheReference(scene: String, direction: Direction) throws {
    #expect(Conformance.fault(of: taffy, on: try editedFeed(named: scene, direction: direction)) == nil)
  }

  @Test(arguments: ["dashboard", "article"], Direction.allCases)
  func agreesWithFlex(scene: String, direction: Direction) throws {
    let script = try editedFeed(named: scene, direction: direction)
    #expect(Conformance.fault(of: taffy, on: script, referee: FreshLayout(of: FlexEngine())) == nil)
  }

  /// Each is a root's style and a child's, and tries what the adapter itself has to get right.
  @Test(arguments: [
    ("margin: 10px 5%; padding: 3px; box-sizing: content-box", ""),
    ("max-width: 120px; max-height: 50px", ""),
    ("width: min-content", ""), ("width: max-content; padding: 10%", ""), ("width: stretch; margin: 4px", ""),
    ("display: block", "margin: 8px"),
    ("display: block; direction: rtl", "display: block; width: fit-content"),
    ("align-items: baseline", "padding-top: 9px; font-size: 30px"), ("display: block", "width: 20px"),
    ("", "width: calc(50% - 8px); margin-left: calc(10% - 50px); padding-left: calc(10% - 50px)"),
    ("width: 40px", "overflow-y: hidden"), ("display: grid; justify-items: center", "justify-self: self-end"),
    ("display: grid; grid-template-columns: 20px repeat(2, [a] 50px) 1fr", "grid-column: a 2 / span 2"),
    (
      "display: grid; grid-template-areas: 'a b' '. b'; grid-auto-columns: 90px",
      "grid-column: b-start; grid-row: b"
    ),
  ])
  func agreesWithFlexOnWhatTheAdapterConverts(root: String, child: String) throws {
    let json = """
      {"cells": [{"kind": "flex", "style": "\(root)", "children": [
        {"kind": "flex", "style": "\(child)", "text": "an extraordinarily long line"},
        {"kind": "flex", "content": [10, 10]}]}]}
      """
    let script = Script(
      scene: try SceneFile.decode(Data(json.utf8), name: "tree"),
      steps: [Viewport(width: 300), Viewport(width: 150, height: 400)].map { .init(viewport: $0) })
    #expect(Conformance.fault(of: taffy, on: script, referee: FreshLayout(of: FlexEngine())) == nil)
  }

  /// Where every size is given, Taffy has no reason to depart.
  @Test func followsEveryEditOfPlainTrees() {
    for seed in UInt64(0)..<200 {
      var random = SeededRandom(seed: seed)
      var scripts = RandomScripts { random in
        var cell = RandomCSSTrees(features: []).cell(using: &random)
        cell.updateEach { element in
          var style = FlexStyle()
          (style.width, style.height) = (.points(Float(random.int(in: 20...90))), .points(70))
          (style.flexShrink, style.direction) = (0, random.pick([nil, nil, Direction.ltr, .rtl]))
          style.flexDirection = random.pick([.row, .column])
          element.style = style
        }
        return cell
      }
      scripts.direction = seed % 2 == 0 ? .ltr : .rtl
      let script = scripts.script(using: &random)
      #expect(
        Conformance.fault(of: taffy, on: script, referee: FreshLayout(of: FlexEngine())) == nil,
        "seed \(seed)")
    }
  }
}
