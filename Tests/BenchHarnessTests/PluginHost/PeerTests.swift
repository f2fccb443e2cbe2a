import BenchScenes
import BenchSupport
import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine
import Testing

@testable import BenchWorker

private let defaultScenes = Generator.all.filter(\.isDefault).map(\.name)

/// Resizes, edits and rebinds the cells of a generated feed.
func editedFeed(named name: String, direction: Direction = .ltr, cells: Int = 40) throws -> Script {
  let generator = try #require(Generator.all.first { $0.name == name })
  var script = Script(scene: try generator.make(GeneratorOptions(cells: cells, direction: direction)))
  var random = SeededRandom(seed: 1)
  script.steps = [390, 300, 500, 333, 427, 390].map { Script.Step(viewport: Viewport(width: $0)) }
  let edits = (0..<cells).map { slot in
    let (node, result) = Variation.editingLeaf(of: script.scene.element(ofCell: slot), using: &random)
    return script.edit(slot: slot, .update(node: node), giving: result)
  }
  let rebinds = edits.map {
    script.edit(
      slot: $0.slot, .rebind,
      giving: Variation.rebinding(script.scene.element(ofCell: $0.cell), using: &random))
  }
  script.steps += [edits, rebinds].map { Script.Step(edits: $0, viewport: Viewport(width: 390)) }
  return script
}

@Suite(.enabled(if: runsSlowTests)) struct YogaTests {
  private let yoga: any Engine

  init() throws { yoga = try Plugin.load(path: TestPlugin.peer("yoga")).engines[0] }

  @Test(arguments: defaultScenes, Direction.allCases)
  func agreesWithTheReference(scene: String, direction: Direction) throws {
    #expect(
      Conformance.fault(of: yoga, on: try editedFeed(named: scene, direction: direction)) == nil)
  }

  @Test(arguments: Direction.allCases) func agreesWithFlexOnSqueeze(direction: Direction) throws {
    let script = try editedFeed(named: "squeeze", direction: direction)
    #expect(Conformance.fault(of: yoga, on: script, referee: FreshLayout(of: FlexEngine())) == nil)
  }

  /// Where every size is given and nothing overflows by padding, Yoga has no reason to depart.
  @Test func followsEveryEditOfPlainTrees() {
    for seed in UInt64(0)..<300 {
      var random = SeededRandom(seed: seed)
      var scripts = RandomScripts { random in
        var cell = RandomTrees().cell(using: &random)
        cell.updateEach { element in
          (element.node.width, element.node.height) = (.points(Float(random.int(in: 160...300))), .points(70))
          (element.node.aspect, element.node.columns, element.node.x) = (0, 1, random.pick([0, 0.3, 0.5, 1]))
          element.node.padding.leading /= 4
          element.node.padding.trailing /= 4
        }
        return cell
      }
      (scripts.direction, scripts.usesViewportHeight) = (seed % 2 == 0 ? .ltr : .rtl, false)
      var script = scripts.script(using: &random)
      for step in script.steps.indices { script.steps[step].viewport.width += 100 }
      #expect(Conformance.fault(of: yoga, on: script) == nil, "seed \(seed)")
    }
  }
}

@Suite(.enabled(if: runsSlowTests)) struct KiwiTests {
  private let kiwi: any Engine

  init() throws { kiwi = try Plugin.load(path: TestPlugin.peer("kiwi")).engines[0] }

  @Test(arguments: defaultScenes + ["callouts"], Direction.allCases)
  func agreesWithTheReference(scene: String, direction: Direction) throws {
    #expect(Conformance.fault(of: kiwi, on: try editedFeed(named: scene, direction: direction)) == nil)
  }

  @Test func followsEveryEditOfAnyCoreTree() {
    #expect(Conformance.faultAgainstReference(kiwi, seeds: 0..<500) == nil)
  }

  @Test func keepsItsPrioritiesAtTheGreatestDepth() { #expect(Stress.faultAtGreatestDepth(kiwi) == nil) }

  @Test func saysWhatTheSolverDoesNotDo() {
    #expect(kiwi.info.note.contains("Wrapping is done outside the solver"))
  }

  /// With `strong` edit variables, rounding made Kiwi throw "the objective is unbounded" on this tree.
  @Test func solvesManySharesInsideEachOther() throws {
    let json = """
      {"cells": [{"kind": "row", "children": [
        {"kind": "column", "width": "fill", "weight": 4}, {"kind": "text", "width": "fill", "text": "one\\ntwo"},
        {"kind": "overlay", "width": "fill", "children": [
          {"kind": "row", "padding": [7.5, 12, 30, 4], "children": [
            {"kind": "column", "children": [
              {"kind": "text", "text": "of"}, {"kind": "text", "text": "extraordinarily"}]},
            {"kind": "box", "width": "fill"},
            {"kind": "overlay", "width": "100%", "padding": [0, 12, 0, 0], "children": [
              {"kind": "overlay", "children": [{"kind": "text", "width": 96, "text": "light"}]}]},
            {"kind": "column", "width": "fill", "children": [{"kind": "overlay", "padding": [4, 4, 4, 0]}]}]},
          {"kind": "flow", "padding": [0, 4, 4, 4], "children": [
            {"kind": "flow", "width": "12.5%", "padding": [2, 30, 7.5, 0], "children": [
              {"kind": "row", "children": [
                {"kind": "text", "width": "fill", "text": "bridge"}, {"kind": "box", "width": 16}]},
              {"kind": "row", "justify": "between", "children": [
                {"kind": "text", "text": "extraordinarily"}, {"kind": "text"}]}]},
            {"kind": "box", "width": "25%"}]}]},
        {"kind": "flow", "width": "75%"}]}]}
      """
    let scene = try SceneFile.decode(Data(json.utf8), name: "shares")
    let script = Script(scene: scene, steps: [Script.Step(viewport: Viewport(width: 508))])
    #expect(Conformance.fault(of: kiwi, on: script) == nil)
  }
}
