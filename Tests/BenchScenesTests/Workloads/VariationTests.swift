import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

@testable import BenchScenes

struct VariationTests {
  /// Cells of both families, with single nodes and extreme values among them.
  private func cells(using random: inout SeededRandom) throws -> [Element] {
    let single = [
      #"{"kind": "box"}"#, #"{"kind": "box", "aspect": 1e7}"#, #"{"kind": "box", "height": 1e7}"#,
      #"{"kind": "row", "aspect": 2}"#, #"{"kind": "text", "text": ""}"#, #"{"kind": "text", "text": "👩‍🚀"}"#,
      #"{"kind": "flex"}"#, #"{"kind": "flex", "content": [0, 0]}"#,
    ]
    return try single.map(cell)
      + (0..<60).flatMap { _ in
        [RandomTrees().cell(using: &random), RandomFlexTrees(.everyProperty).cell(using: &random)]
      }
  }

  @Test func anEditChangesExactlyTheLeafThatItNames() throws {
    var random = SeededRandom(seed: 1)
    for before in try cells(using: &random) {
      let (node, after) = Variation.editingLeaf(of: before, using: &random)
      #expect(after[node] != before[node] && before[node].children.isEmpty)
      #expect(after.with { $0[node] = before[node] } == before)
      if before.all.contains(where: { $0.text != nil }) {
        #expect(after[node].text?.string.count != before[node].text?.string.count)
      }
    }
  }

  @Test func rebindingChangesOnlyLeavesAndKeepsTheirKinds() throws {
    var random = SeededRandom(seed: 2)
    for before in try cells(using: &random) {
      let after = Variation.rebinding(before, using: &random)
      #expect(after.all.map(\.children.count) == before.all.map(\.children.count))
      for (old, new) in zip(before.all, after.all) {
        #expect(old.node.kind == new.node.kind && (old.text == nil) == (new.text == nil))
        if !old.children.isEmpty { #expect(old.node == new.node && old.style == new.style) }
        if case .fixed = old.content { #expect(old.content != new.content) }
        if old.node.kind == .box, old.node.aspect > 0 { #expect(old.node.aspect != new.node.aspect) }
      }
    }
  }

  @Test func rewordingKeepsTheShapeOfAText() {
    var random = SeededRandom(seed: 3)
    let old = "Took the long way past 42 bridges,\n#maps Привет"
    for _ in 0..<50 {
      let new = Rewording.reworded(old, using: &random)
      #expect(new != old && new.filter { !$0.isLetter && !$0.isNumber } == "      ,\n# ")
      #expect(
        zip(old.split(separator: " "), new.split(separator: " ")).allSatisfy { abs($0.count - $1.count) <= 2 }
      )
    }
  }
}
