import BenchHarness
import BenchScenes
import BenchSupport
import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

private func randomScript(seed: UInt64) -> Script {
  var random = SeededRandom(seed: seed)
  var scripts = RandomScripts(makeCell: RandomTrees().cell(using:))
  scripts.direction = seed % 3 == 0 ? .rtl : .ltr
  return scripts.script(using: &random)
}

/// The translated changes of one edit of a cell.
private func changes(_ before: String, _ change: Edit.Change, _ after: String) throws -> [Edit.Change] {
  var script = Script(scene: Scene(name: "edit", cells: [try cell(before)]))
  let edit = script.edit(slot: 0, change, giving: try cell(after))
  script.steps = [
    .init(viewport: Viewport(width: 100)), .init(edits: [edit], viewport: Viewport(width: 100)),
  ]
  #expect(Conformance.fault(of: FlexEngine(), on: script) == nil)
  return FlexboxTranslation(script).script.steps[1].edits.map(\.change)
}

@Suite struct TranslationTests {
  @Test func randomTreesKeepTheirFramesThroughEditsAndResizes() {
    for seed in UInt64(0)..<200 {
      #expect(
        Conformance.fault(of: FlexEngine(), on: randomScript(seed: seed)) == nil, "\(seed)")
    }
  }

  /// The browser shows that the translation is right as CSS, and not only for our own solver.
  @Test(.enabled(if: runsSlowTests), arguments: Direction.allCases)
  func aBrowserGivesTheTranslationTheReferenceFrames(direction: Direction) throws {
    var random = SeededRandom(seed: 7)
    let scene = Scene(
      name: "random", direction: direction, cells: (0..<500).map { _ in RandomTrees().cell(using: &random) })
    let (cells, viewport) = (Array(0..<500), Viewport(width: 333))
    let translation = FlexboxTranslation(Script(scene: scene, steps: [.init(viewport: viewport)]))
    let actual = try ChromiumReferee().frames(
      ofCells: cells, in: translation.script.scene, viewport: viewport)
    let expected = Reference().frames(ofCells: cells, in: scene, viewport: viewport)
    let differing = cells.filter { cell in
      !translation.mapping.originalFrames(actual[cell], ofCells: [cell]).elementsEqual(expected[cell]) {
        $0.agrees(with: $1)
      }
    }
    #expect(differing == [])
  }

  @Test func itNeedsOnlyTheFirstInterfaceAndKeepsEveryContentsNumber() {
    for seed in UInt64(0)..<30 {
      let script = randomScript(seed: seed)
      let translated = FlexboxTranslation(script).script.scene
      #expect(translated.features.isSubset(of: [.kind(.flex), .rightToLeft]))
      #expect(translated.contents.starts(with: script.scene.contents))
    }
  }

  @Test(arguments: ["social", "chat", "tags", "nested"]) func aFeedWithoutGridsNeedsNoHelper(name: String)
    throws
  {
    let scene = try generated(name, cells: 20)
    #expect(FlexboxTranslation(Script(scene: scene)).script.scene.nodes.count == scene.nodes.count)
  }

  @Test(arguments: ["masonry", "callouts", "adaptive", "squeeze"])
  func itDoesNotApplyWithoutCoreCellsOrWithOtherKinds(name: String) throws {
    #expect(!FlexboxTranslation.applies(to: Script(scene: try generated(name, cells: 5))))
  }

  @Test func anEditOfALeafStaysOneEditAtItsNewPosition() throws {
    func grid(_ word: String) -> String {
      #"{kind: "grid", columns: 1, children: [{kind: "box"}, {kind: "text", text: "\#(word)"}]}"#
    }
    #expect(try changes(grid("a"), .update(node: 2), grid("longer")) == [.update(node: 4)])
    #expect(try changes(grid("a"), .rebind, grid("longer")) == [.rebind])
  }

  @Test func anotherKindOfContainerUpdatesItsChildrenToo() throws {
    func stack(_ kind: String) -> String {
      #"{kind: "\#(kind)", children: [{kind: "box", width: 5, height: 5}, {kind: "box", width: "fill"}]}"#
    }
    #expect(
      try changes(stack("row"), .update(node: 0), stack("column")) == [.update(node: 0), .update(node: 2)])
  }

  @Test func insertingAndRemovingRebuildOnlyAGrid() throws {
    func boxes(_ count: Int, in keys: String) -> String {
      "{\(keys), children: [\(String(repeating: #"{kind: "box", height: 9},"#, count: count))]}"
    }
    let (row, grid) = (#"kind: "row""#, #"kind: "grid", columns: 3"#)
    #expect(try changes(boxes(1, in: row), .insert(node: 2), boxes(2, in: row)) == [.insert(node: 2)])
    #expect(try changes(boxes(2, in: row), .remove(node: 1), boxes(1, in: row)) == [.remove(node: 1)])
    #expect(try changes(boxes(1, in: grid), .insert(node: 2), boxes(2, in: grid)) == [.replace])
  }
}
