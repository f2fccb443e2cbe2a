import BenchResults
import LayoutEngine
import ManualEngine
import Testing

@testable import BenchHarness

@Suite struct FuzzCaseTests {
  let source: TreeSource

  init() throws {
    source = try TreeSource(for: EngineRecord(ManualEngine().info), family: nil, leavingOut: Exclusions())
  }

  @Test func theSameSeedTriesTheSameTrees() {
    #expect(FuzzCase(round: 1, seed: 5, source: source) == FuzzCase(round: 1, seed: 5, source: source))
    #expect(FuzzCase(round: 1, seed: 5, source: source) != FuzzCase(round: 0, seed: 6, source: source))
    #expect(Pattern(round: 3, seed: 5, source: source) == Pattern(round: 3, seed: 5, source: source))
  }

  @Test func derivedEditsDescribeTheWholeDifference() {
    var kinds = Set<Feature?>()
    for history in FuzzCase(round: 9, seed: 1, source: source).histories {
      for (old, new) in zip(history, history.dropFirst()) {
        guard let change = Edit.Change(from: old, to: new) else { continue }
        kinds.insert(Edit(slot: 0, change: change, cell: 0).feature)
        var (before, after) = (old, new)
        switch change {
        case .insert(let node): after.remove(at: node)
        case .remove(let node): before.remove(at: node)
        case .update(let node):
          before[node] = after[node]
          before[node].children = old[node].children
        case .rebind:
          for position in 0..<before.nodeCount where before[position].isLeaf {
            before[position] = after[position]
          }
        case .replace: before = after
        }
        #expect(before == after)
      }
    }
    #expect(kinds.count == 5)
  }

  @Test func shrinkingKeepsOnlyWhatTheFaultNeeds() throws {
    func hasPaddedGrid(_ fuzzCase: FuzzCase) -> Bool {
      fuzzCase.histories.joined().flatMap(\.ownValues).contains {
        $0.node.kind == .grid && $0.node.padding != .zero
      }
    }
    var shrinker = Shrinker(
      FuzzCase(round: 1, seed: 1, source: source), seconds: 600, stillFails: hasPaddedGrid)
    try shrinker.shrink(by: FuzzCase.shrinkingPasses)
    let small = shrinker.subject
    #expect(hasPaddedGrid(small) && small.histories.count == 1 && small.viewports.count == 1)
    #expect(small.histories[0][0].nodeCount == 1 && small.histories[0][0].node.width == .hug)
  }

  @Test(
    arguments: [
      ([50.0, 40, 45, 60, 90], nil), ([50, 50, 50, 50, 900], nil),
      ([50, 100, 200, 400, 800], "as the node count to the power 2.0"),
      ([50, 100, 800, 102_400], "exponentially"), ([50, 70, 450, 6300], "exponentially"),
      ([50, 130, 480, 1900], "as the node count to the power 3.0"),
      ([50, 60, .infinity], "too fast to finish"),
    ] as [([Double], String?)])
  func growthIsACliffOnlyWhenItKeepsRising(costs: [Double], verdict: String?) {
    let growth = Growth(
      points: costs.enumerated().map {
        Growth.Point(copies: 2 << $0, nodes: 4 << $0, nanosecondsPerNode: $1.isFinite ? $1 : nil)
      })
    #expect((growth.isCliff ? growth.description : nil) == verdict)
  }
}
