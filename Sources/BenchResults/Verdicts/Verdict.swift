/// How a case of the head compares with the base. The most serious verdict comes first.
package enum Verdict: Comparable, CaseIterable, Sendable {
  /// The head crashed, hung or gave wrong frames.
  case failed
  case regressed, inconclusive, improved
  /// Only the head has a `new` case, and only the base a `vanished` one.
  case new, vanished
  /// Both have it, but the base's figures cannot be used, or both crash or hang.
  case skipped
  case unchanged

  package var isCompared: Bool { [.regressed, .inconclusive, .improved, .unchanged].contains(self) }
}

/// Names a case across builds.
package struct CaseName: Hashable, Comparable, Sendable {
  package let scene: String
  package let engine: String
  package let threads: Int

  /// As in `flex on social, 2 threads`.
  package var text: String { "\(engine) on \(scene)" + (threads > 1 ? ", \(threads) threads" : "") }

  package static func < (first: CaseName, second: CaseName) -> Bool {
    (first.scene, first.engine, first.threads) < (second.scene, second.engine, second.threads)
  }
}

/// One quantity in one phase, on both sides.
package struct Change: Equatable, Sendable {
  package let quantity: Quantity
  package let phase: Phase
  package var verdict: Verdict
  /// Nanoseconds or a count, for one pass. If `isLimit` is set, `base` is a `--limit` that the head exceeds.
  package let base: Double
  package let head: Double
  package var isLimit: Bool = false
  /// Head ÷ base, for a time.
  package var ratio: Estimate?
  /// Whether the samples left this time unclear, so that its verdict is that of the instructions.
  package var isDecidedByInstructions: Bool = false
  /// The part of `total` that accounts for the most of its change in time.
  package var part: Phase?

  /// Head ÷ base. Growth from nothing is infinite.
  package var factor: Double { ratio?.value ?? (head == base ? 1 : head / base) }
}

/// A case's verdict and the reasons for it.
package struct CaseVerdict: Equatable, Sendable {
  package let name: CaseName
  package var verdict: Verdict
  package var changes: [Change] = []
  /// Why the case failed, or was not compared.
  package var detail: String?
  package var mismatch: Mismatch?
  /// What is wrong on both sides, and so is not the change's fault.
  package var knownFailure: String?
  /// Where in the code a regression comes from.
  package var causes: [Cause] = []
  /// Why a cause is missing, and how to get it, as sentences.
  package var causeNotes: [String] = []
  /// How long the case took to measure.
  package var seconds: Double = 0
  /// How many fresh pairs of processes were timed.
  package var restarts: Int = 0
  /// The standard deviation of one restart's log-ratio, in the noisiest phase that was judged.
  var noise: Double?

  /// The change to show for a quantity: the most serious one. Among equals it is one that the clock left
  /// unclear, or that of `total`, or else the largest. A time outside `total` that grew ten times as much comes before
  /// it, or a small loss there would hide a large one.
  package func leadingChange(in quantity: Quantity) -> Change? {
    let own: [Change] = changes.filter { $0.quantity == quantity }
    let dwarfing: Double =
      own.first { $0.phase == .total && $0.verdict == .regressed }?.ratio
      .map { 10 * ($0.value - 1) } ?? .infinity
    func rank(_ change: Change) -> (Verdict, Int, Int, Double) {
      let dwarfs: Bool = change.factor - 1 > dwarfing && !Phase.partsOfTotal.contains(change.phase)
      let place: Int = dwarfs ? 0 : change.phase == .total ? 1 : 2
      return (change.verdict, change.isDecidedByInstructions ? 0 : 1, place, -change.factor)
    }
    return own.min { rank($0) < rank($1) }
  }

  /// The leading change of each quantity that regressed, time first.
  package var regressions: [Change] {
    Quantity.allCases.compactMap(leadingChange).filter { $0.verdict == .regressed }
  }
}
