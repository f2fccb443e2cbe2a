import BenchHarness
import BenchSupport
import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine
import Testing

@testable import BenchScenes

@Suite(.enabled(if: runsSlowTests), .serialized) struct BrowserTests {
  @Test func theRulesAreChromiums() throws {
    let scene = Scene(name: "rules", cells: Rule.all.map(\.cell))
    let frames = try ChromiumReferee().frames(
      ofCells: Array(Rule.all.indices), in: scene, viewport: Viewport(width: 100))
    #expect(frames.map { $0.last?.text } == Rule.all.map(\.frame))
  }

  /// The trees are new in every run, so a few may meet one of the known departures in `docs/engines/flex.md`.
  @Test(arguments: [
    (RandomFlexTrees.Variety.appLike, false, 3), (.everyProperty, false, 10), (.appLike, true, 5),
    (.everyProperty, true, 30),
  ])
  func freshRandomTreesGetChromiumsFrames(
    variety: RandomFlexTrees.Variety, mixesModes: Bool, allowedInAThousand: Int
  ) throws {
    let seed =
      ProcessInfo.processInfo.environment["LAYOUTBENCH_SEED"].flatMap(UInt64.init) ?? .random(in: 0...1 << 32)
    var random = SeededRandom(seed: seed)
    let cells = (0..<1000).map { _ in
      mixesModes
        ? RandomCSSTrees(variety).cell(using: &random) : RandomFlexTrees(variety).cell(using: &random)
    }
    let scene = Scene(name: "fresh", direction: random.pick(Direction.allCases), cells: cells)
    let viewport = Viewport(width: Float(random.int(in: 200...600)), height: random.pick([nil, nil, 300]))
    let expected = try ChromiumReferee().frames(ofCells: Array(cells.indices), in: scene, viewport: viewport)
    let differing = differingCells(of: scene, in: viewport, from: expected)
    #expect(differing.count <= allowedInAThousand, "repeat with LAYOUTBENCH_SEED=\(seed)")
  }
}
