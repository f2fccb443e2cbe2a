import BenchResults
import BenchSupport
import Foundation

/// What every format says about a gate's comparison of a head with a base.
struct GateSummary {
  let comparison: Comparison

  /// As in `Against main: 1 regressed, 20 unchanged`.
  var headline: Note {
    let counts: [String] = Verdict.allCases.filter { comparison.count(of: $0) > 0 }.map {
      "\(Format.count(comparison.count(of: $0))) \($0)"
    }
    let worst: Verdict? = comparison.cases.first?.verdict
    return Note(
      "Against \(comparison.baseName): \(counts.isEmpty ? "nothing was compared" : counts.joined(separator: ", "))",
      emphasis: worst?.emphasis == .bad || !comparison.obstacles.isEmpty ? .bad : .strong)
  }

  /// Why all or part of the comparison could not be made.
  var errors: [Note] { comparison.obstacles.map { Note($0, emphasis: .bad) } }

  var warnings: [Note] { comparison.warnings.map { Note($0, emphasis: .warning) } }

  /// The head's engines, how their frames were checked, and the machine.
  var trace: String? { comparison.head.map { Trace([$0]).text } }

  var legend: Note? {
    guard !quantities.isEmpty else { return nil }
    let thresholds: [String] = quantities.map {
      "\($0) \(Format.typedPercent(comparison.policy.threshold(of: $0)))"
    }
    let time: String =
      "Time is head ÷ base in the phase shown, with its \(Format.percent(TimeRule.confidence)) interval. "
    return Note(
      (quantities.contains(.time) ? time : "")
        + "A count shows the change in total, or in the phase that changed (= for none). \(heldNote)"
        + "Thresholds: \(thresholds.joined(separator: ", ")).", emphasis: .muted)
  }

  /// Names the counts that belong to no phase.
  private var heldNote: String {
    quantities.compactMap(\.metric).compactMap { metric in
      metric.scope.endedPhase.map { "Counted after \($0): \(metric.label). " }
    }.joined()
  }

  func table(of cases: [CaseVerdict]) -> Table? {
    guard !cases.isEmpty else { return nil }
    let quantities: [Quantity] = quantities
    let columns: [Table.Column] = quantities.flatMap {
      $0 == .time
        ? [.text("phase"), .text("time")]
        : [Table.Column.number($0.title)]
    }
    let rows: [[Table.Cell]] = cases.map { judged in
      [Table.Cell(judged.name.text), Table.Cell("\(judged.verdict)", emphasis: judged.verdict.emphasis)]
        + quantities.flatMap { Self.cells(for: judged.leadingChange(in: $0), of: $0) }
    }
    return Table(columns: [.text("case"), .text("verdict")] + columns, rows: rows)
  }

  /// The quantities that were compared in at least one case. Leaks get no column while nothing leaks.
  private var quantities: [Quantity] {
    Quantity.allCases.filter { quantity in
      comparison.cases.contains {
        $0.changes.contains {
          $0.quantity == quantity && (quantity.metric != .bytesLeaked || $0.base + $0.head > 0)
        }
      }
    }
  }

  private static func cells(for change: Change?, of quantity: Quantity) -> [Table.Cell] {
    guard let change else { return quantity == .time ? [.empty, .empty] : [.empty] }
    if let ratio = change.ratio {
      return [
        Table.Cell(change.phase.rawValue),
        Table.Cell(Format.fineRatio(ratio), emphasis: change.verdict.emphasis),
      ]
    }
    let added: Int = Int(change.head - change.base)
    return [
      added == 0
        ? Table.Cell("=", emphasis: .muted)
        : Table.Cell((added > 0 ? "+" : "") + Format.count(added), emphasis: change.verdict.emphasis)
    ]
  }
}

extension Verdict {
  var emphasis: Emphasis {
    switch self {
    case .failed, .regressed: .bad
    case .inconclusive, .vanished, .skipped: .warning
    case .improved: .good
    case .new, .unchanged: .plain
    }
  }
}

extension CaseVerdict {
  /// The sentences behind the verdict.
  var reasons: [String] {
    let moved: [String] = Quantity.allCases.compactMap { quantity in
      let texts: [String] = changes.filter { $0.quantity == quantity && $0.verdict == verdict }.map(
        \.explanation)
      let (subject, link): (String, String) =
        quantity.metric?.scope.endedPhase == nil
        ? (quantity.rawValue, "in") : (quantity.metric?.label ?? "", "after")
      return texts.isEmpty
        ? nil
        : "\(subject.prefix(1).uppercased())\(subject.dropFirst()) \(link) \(texts.joined(separator: "; \(link) "))."
    }
    let decided: [String] = changes.filter(\.isDecidedByInstructions).map(\.explanation)
    let unclear: String? =
      decided.isEmpty || verdict != .unchanged
      ? nil
      : "Instructions are level, which decides the unclear time in \(decided.joined(separator: "; in "))."
    let known: String? = knownFailure.map { "Known failure: \($0)".sentence }
    let mismatch: String? = verdict == .failed ? mismatch?.explanation : mismatch?.summary
    return [detail?.sentence].compactMap(\.self) + (verdict == .unchanged ? [] : moved)
      + [known, unclear, mismatch].compactMap(\.self)
  }

  /// The case with its first reason, or `nil` if the table says all.
  var note: Note? {
    guard let reason = reasons.first else { return nil }
    return Note(
      "\(name.text): \(reason)",
      emphasis: verdict == .improved ? .plain : verdict == .unchanged ? .warning : verdict.emphasis)
  }
}

extension Change {
  /// As in `layout: 12 → 212`.
  var explanation: String {
    guard let ratio else {
      let (before, after): (String, String) = (Format.count(Int(base)), Format.count(Int(head)))
      return isLimit ? "\(phase): \(after), over the limit of \(before)" : "\(phase): \(before) → \(after)"
    }
    return "\(phase): \(Format.time(base)) → \(Format.time(head)), \(Format.fineRatio(ratio))"
      + (part.map { ", most of all in \($0)" } ?? "")
  }
}

extension Estimate {
  /// The interval at the gate's own confidence.
  var gateInterval: ClosedRange<Double>? {
    // The bounds are clamped, because two samples that differ widely give an interval that overflows a Double.
    logarithm.interval(confidence: TimeRule.confidence).map {
      exp(max($0.lowerBound, -20))...exp(min($0.upperBound, 20))
    }
  }
}

extension Format {
  /// As in `1.052× (1.041–1.063)`. It has three decimals, because the third can decide a verdict.
  fileprivate static func fineRatio(_ ratio: Estimate) -> String {
    func text(_ value: Double) -> String { value < 10 ? String(format: "%.3f", value) : number(value) }
    return "\(text(ratio.value))×"
      + (ratio.gateInterval.map { " (\(text($0.lowerBound))–\(text($0.upperBound)))" } ?? "")
  }

  /// As a user would type it: `3%`, `0.25%`.
  static func typedPercent(_ share: Double) -> String { "\(plain(share * 100, places: 3))%" }
}
