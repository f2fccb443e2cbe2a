import BenchScenes
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite struct ShrinkerTests {
  private final class CountingReferee: Referee {
    var questions = 0

    func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) -> [[Frame]] {
      questions += 1
      return Reference().frames(ofCells: cells, in: scene, viewport: viewport)
    }
  }

  /// Takes 1 from 100 for as long as the result is at least 3, with tries of 10 s each.
  private func shrinker(seconds: Double) throws -> Shrinker<Int> {
    var tries = 0
    let clock = { tries * 10_000_000_000 }
    var shrinker = Shrinker(100, seconds: seconds, clock: clock) {
      tries += 1
      return $0 >= 3
    }
    try shrinker.shrink(by: [{ _ in [{ $0 -= 1 }] }])
    return shrinker
  }

  @Test func itEndsAtTheSmallestCaseThatFails() throws {
    let finished = try shrinker(seconds: 1000)
    #expect(finished.subject == 3 && !finished.isOutOfTime)
  }

  @Test func theLimitIsOnTheTotalTimeEvenWhileEveryTryGains() throws {
    let stopped = try shrinker(seconds: 120)
    #expect(stopped.subject == 88 && stopped.isOutOfTime)
  }

  @Test func aWideTreeShrinksWithFewQuestionsToASlowReferee() throws {
    var leaf = Element(.box)
    (leaf.id, leaf.node.height) = ("same", .points(7))
    let wide = Element(
      .column, children: Array(repeating: Element(.row, children: [Element(.box), leaf]), count: 200))
    let scene = Scene(name: "wide", cells: [wide]).preparedForShrinking(leavingOut: try Exclusions())
    #expect(Set(scene.nodes.indices.map(scene.label)).count == 601)

    let counting = CountingReferee()
    let referee = RememberingReferee(counting)
    var tries = 0
    var shrinker = Shrinker(try FuzzCase(scene: scene, viewports: [Viewport(width: 100)]), seconds: 600) {
      tries += 1
      let frames = try referee.frames(ofCells: [0], in: $0.scene, viewport: $0.viewports[0])[0]
      return frames.count > 1 && frames.dropFirst().contains { $0.height == 7 }
    }
    shrinker.prepare = { try referee.prepare(for: $0) }
    try shrinker.shrink(by: FuzzCase.shrinkingPasses)
    #expect(shrinker.subject.histories[0][0].nodeCount == 2 && tries < 30 && counting.questions < tries)
  }
}
