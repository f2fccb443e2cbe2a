import Basics
import Rankings
import Results
import TextFormatting

/// What every report says of one scene, as plain text.
package struct SceneSummary {
  package let run: RunResults
  package let scene: SceneResult
  /// Of the headline phase at the lowest thread count.
  package let ranking: Ranking

  package init(_ scene: SceneResult, in run: RunResults, phase: Phase? = nil) {
    self.run = run
    self.scene = scene
    ranking = Ranking(
      of: scene, in: run, phase: phase ?? scene.timedPhases.headline, threads: run.baseThreads)
  }

  package var phase: Phase { ranking.phase }

  /// The engines that have a case, best first.
  package var engines: [String] { (ranking.entries.map(\.engine) + scene.cases.map(\.engine)).uniqued() }

  /// The thread counts other than the ranked one.
  var otherThreads: [Int] { Set(scene.cases.map(\.threads)).subtracting([ranking.threads]).sorted() }

  package var size: String { "\(Format.count(scene.cells, "cell")), \(Format.count(scene.nodes, "node"))" }

  package var facts: String { "\(size), width \(Format.plain(scene.width)); \(scene.referee.phrase)" }

  /// Whether a ranked time rests on one process, so that nobody can be said to have beaten it.
  package var lacksIntervals: Bool { ranking.ranked.contains { $0.time?.interval == nil } }

  /// Who won, by what ratio, and how sure that is.
  package var verdict: String {
    let ranked: [Ranking.Entry] = ranking.ranked
    let winners: [String] = ranking.winners.map(\.engine)
    guard let best = ranked.first else {
      return "No engine is ranked: none has both checked frames and a time."
    }
    guard ranked.count > 1 else { return "Only \(best.engine) is ranked, so there is nothing to compare." }
    if lacksIntervals {
      return "No winner on \(phase): \(best.engine) has the lowest time, but one process gives no interval."
    }
    let outcome: String =
      winners.count == 1
      ? "\(best.engine) wins on \(phase)"
      : "\(Format.list(winners, limit: 4)) tie on \(phase) (their intervals overlap)"
    guard let next = ranked.first(where: { $0.rank != 1 }), let ratio = next.ratio else {
      return "\(outcome)."
    }
    let versus: String = winners.count == 1 ? "" : " as \(best.engine)"
    return
      "\(outcome): \(next.engine) takes \(Format.ratio(ratio.value)) as long\(versus)\(ratio.intervalPhrase)."
  }

  package func scaling(of engine: String) -> Scaling {
    Scaling(of: engine, in: scene, phase: phase, baseThreads: ranking.threads)
  }

  /// Whether pure arithmetic got less than 60% of the ideal speed-up, although there were cores for it.
  var isShortOfCores: Bool {
    control.steps.contains { $0.threads <= run.environment.cores && $0.efficiency ?? 1 < 0.6 }
  }

  package var control: Scaling { Scaling(ofControlIn: scene, baseThreads: ranking.threads) }
}

extension Estimate {
  /// Follows a ratio in a sentence.
  var intervalPhrase: String {
    guard let interval else { return " (one process, so no interval)" }
    return " (95% interval \(Format.number(interval.lowerBound))–\(Format.ratio(interval.upperBound)))"
  }
}

extension [Phase] {
  /// The phase that reports lead with.
  package var headline: Phase { contains(.total) ? .total : contains(.layout) ? .layout : first ?? .total }
}

extension SceneResult.Referee {
  package var phrase: String {
    switch self {
    case .reference: "frames checked against the reference"
    case .chromium: "frames checked against Chromium"
    case .framesFile: "frames checked against a frames file"
    case .agreement: "frames checked by agreement between engines"
    case .nobody: "no referee checked the frames"
    }
  }
}

extension Status {
  package var emphasis: Emphasis {
    switch self {
    case .ok: .plain
    case .unsupported: .muted
    case .unchecked: .warning
    case .differs, .crashed, .timeout: .bad
    }
  }
}

extension CaseResult {
  /// The status, with the share of agreeing nodes when the frames differ.
  func statusPhrase(of phase: Phase) -> String {
    guard status == .differs, let mismatch else { return status(of: phase).rawValue }
    return "differs, \(Format.agreement(mismatch.agreement)) agree"
  }
}

extension Ranking.Entry {
  /// Why it is not ranked, or `nil` when it is.
  package func caveat(in phase: Phase) -> String? {
    rank != nil ? nil : status != .ok ? result.statusPhrase(of: phase) : time == nil ? "not timed" : "limit"
  }
}

extension Ranking {
  /// A winner stands out only when it beat somebody.
  package func emphasis(of entry: Entry) -> Emphasis {
    if entry.rank == 1, entries.contains(where: { ($0.rank ?? 1) > 1 }) { return .good }
    return entry.isFloor && entry.status == .ok ? .muted : entry.status.emphasis
  }
}
