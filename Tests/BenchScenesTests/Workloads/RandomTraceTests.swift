import BenchScenes
import BenchSupport
import LayoutEngine
import Testing

@Suite struct RandomTraceTests {
  @Test func everyChangeCanBeMadeAndEveryKindOccurs() throws {
    var kinds: Set<NodeChange.Kind?> = []
    var lengths: Set<Int> = []
    for seed in 0..<40 as Range<UInt64> {
      var random = SeededRandom(seed: seed)
      let scene = RandomTraces(makeCell: RandomCSSTrees(.everyProperty, features: []).cell).scene(
        using: &random)
      var tree = try TraceTree(scene.element(ofCell: 0))
      for step in try #require(scene.trace).steps {
        lengths.insert(step.count)
        for change in step { kinds.insert(try tree.apply(change)?.kind) }
        #expect(Scene(name: "", cells: [tree.root]).features == [.kind(.flex)], "seed \(seed)")
      }
    }
    #expect(kinds == [.style, .content, .insert, .move, .remove, nil] && lengths.isSuperset(of: 0...3))
  }
}
