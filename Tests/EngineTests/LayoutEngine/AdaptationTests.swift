import BenchScenes
import BenchSupport
import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine
import Testing

/// `flex`, but for `position: static`, `left` and `right`.
private struct LesserFlex: Engine {
  let info = EngineInfo(
    name: "mine", summary: "",
    features: FlexEngine().info.features.subtracting([.css(.static), .css(.physicalAlignment)]))

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    #expect(scene.features.lacked(by: info.features).isEmpty)
    return FlexEngine().makeContext(for: scene, cells: cells, measurer: measurer)
  }
}

@Suite struct AdaptationTests {
  private let engine = LesserFlex()

  @Test(arguments: [
    ("left: 7px", "", true), ("", "position: absolute; width: 1px; margin: -1px", true),
    ("display: grid", "position: absolute", true),
    ("display: grid; padding: 1px", "position: absolute", false),
    ("", "position: absolute; top: 0", false), ("", "position: absolute; width: 50%", false),
    ("display: none", "position: absolute; top: 0", true),
    ("display: contents", "position: absolute; top: 0", true),
  ])
  func aStaticBoxIsReplacedUnlessAnAbsoluteBoxWouldMove(parent: String, child: String, isReplaced: Bool)
    throws
  {
    let json = """
      {"cells": [{"kind": "flex", "style": "position: static; padding: 9px", "children": [
        {"kind": "flex", "style": "position: static; \(parent)", "children": [{"kind": "flex", "style": "\(child)"}]}]}]}
      """
    let script = Script(
      scene: try SceneFile.decode(Data(json.utf8), name: "page"),
      steps: [.init(viewport: Viewport(width: 200))])
    #expect(script.features(lackedBy: engine.info.features) == (isReplaced ? [] : [.css(.static)]))
    if isReplaced { #expect(engine.play(script) == FlexEngine().play(script)) }
  }

  @Test func replacingStaticBoxesMovesNoFrame() {
    var replaced = 0
    for seed in UInt64(0)..<1500 {
      var random = SeededRandom(seed: seed)
      var trees = RandomCSSTrees(seed % 2 == 0 ? .appLike : .everyProperty)
      trees.maximumDepth = 3
      var cell = trees.cell(using: &random)
      var hasAbsolute = false
      cell.updateEach { element in
        let isAbsolute = element.children.isEmpty && random.chance(0.2)
        element.style?.position = isAbsolute ? .absolute : .static
        guard isAbsolute else { return }
        hasAbsolute = true
        element.style?.inset = FlexStyle().inset
        if random.chance(0.7) { element.style?.width = .points(random.pick([30, 500])) }
      }
      let script = Script(
        scene: Scene(name: "", direction: seed % 3 == 0 ? .rtl : .ltr, cells: [cell]),
        steps: [.init(viewport: Viewport(width: 300))])
      guard script.features(lackedBy: engine.info.features).isEmpty else { continue }
      if hasAbsolute { replaced += 1 }
      #expect(
        Conformance.fault(of: engine, on: script, referee: FreshLayout(of: FlexEngine())) == nil,
        "seed \(seed)")
    }
    #expect(replaced > 100)
  }

  @Test func replacingLeftAndRightMovesNoFrame() {
    for seed in UInt64(0)..<300 {
      var random = SeededRandom(seed: seed)
      var trees = RandomCSSTrees(features: [.block, .grid])
      trees.maximumDepth = 3
      var cell = trees.cell(using: &random)
      cell.updateEach { element in
        element.style?.justifyContent = random.pick([.left, .right])
        element.style?.justifyItems = random.pick([.left, .right, .auto])
        element.style?.justifySelf = random.pick([.left, .right, .auto])
        element.style?.flexDirection = random.pick([.row, .rowReverse, .column, .columnReverse])
        element.style?.direction = nil
      }
      let steps = [Script.Step(viewport: Viewport(width: 300, height: 900))]
      let script = Script(
        scene: Scene(name: "", direction: seed % 2 == 0 ? .rtl : .ltr, cells: [cell]), steps: steps)
      #expect(
        Conformance.fault(of: engine, on: script, referee: FreshLayout(of: FlexEngine())) == nil,
        "seed \(seed)")
      cell.style?.direction = .rtl
      let mixed = Script(scene: Scene(name: "", cells: [cell]))
      #expect(mixed.features(lackedBy: engine.info.features) == [.css(.physicalAlignment)])
    }
  }

  @Test func anEditNamesItsParentAndIndex() {
    for seed in UInt64(0)..<50 {
      var random = SeededRandom(seed: seed)
      let script = RandomScripts(makeCell: RandomTrees().cell(using:)).script(using: &random)
      var shown = Array(0..<script.slotCount)
      for edit in script.steps(for: Feature.edits).flatMap(\.edits) {
        defer { shown[edit.slot] = edit.cell }
        let (node, cell) =
          switch edit.change {
          case .update(let node), .insert(let node): (node, edit.cell)
          case .remove(let node): (node, shown[edit.slot])
          default: (0, edit.cell)
          }
        let root = script.scene.nodeRange(ofCell: cell).lowerBound
        if node == 0 {
          #expect(edit.parent == 0 && edit.index == 0)
        } else {
          #expect(script.scene.children(of: root + edit.parent)[edit.index] == root + node)
        }
      }
    }
  }
}
