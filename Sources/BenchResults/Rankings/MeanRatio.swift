import Foundation

/// One engine's time divided by another's over several scenes, with what its geometric mean would hide.
package struct MeanRatio: Sendable {
  package typealias Term = (scene: String, ratio: Estimate)

  /// A scene stands apart if its ratio is this many times the middle scene's, or this many times less.
  private static let factorApart: Double = 3
  /// Such scenes dominate if they move the mean by this factor.
  private static let factorMoved: Double = 1.1

  /// Never empty, and sorted from the smallest ratio to the largest.
  package let terms: [Term]
  package let mean: Estimate

  package init?(_ terms: [Term]) {
    guard let mean = Estimate.geometricMean(terms.map(\.ratio)) else { return nil }
    self.terms = terms.sorted { $0.ratio.value < $1.ratio.value }
    self.mean = mean
  }

  /// The ratio of two engines over the scenes on which both have a valid time.
  package init?(
    of engine: String, to other: String, on scenes: [SceneResult], in run: RunResults, phase: Phase
  ) {
    self.init(
      scenes.compactMap { scene in
        let ranking: Ranking = Ranking(of: scene, in: run, phase: phase, threads: run.baseThreads)
        let times: [Estimate] = [engine, other].compactMap { ranking[$0] }.filter(\.hasValidTime).compactMap(
          \.time)
        return times.count == 2 ? (scene.title, times[0].ratio(inTurnsWith: times[1])) : nil
      })
  }

  /// The few scenes that move the mean far from what the others give, and the mean of those others.
  package var dominance: (scenes: [Term], meanOfOthers: Double)? {
    // Of two middle scenes, the one on which the engines are more alike is taken as the usual one.
    let middles: [Double] = [(terms.count - 1) / 2, terms.count / 2].map { terms[$0].ratio.logarithm.value }
    let middle: Double = abs(middles[0]) < abs(middles[1]) ? middles[0] : middles[1]
    func standsApart(_ term: Term) -> Bool {
      abs(term.ratio.logarithm.value - middle) >= log(Self.factorApart)
    }
    guard 2 * terms.count(where: standsApart) <= terms.count,
      let others = Estimate.geometricMean(terms.filter { !standsApart($0) }.map(\.ratio)),
      abs(others.logarithm.value - mean.logarithm.value) >= log(Self.factorMoved)
    else { return nil }
    return (terms.filter(standsApart), others.value)
  }
}
