import Foundation
import Results
import TextFormatting
import Verdicts

/// What every format says about a comparison.
struct GateSummary {
  let comparison: Comparison

  /// As in `Against main: 1 regressed, 20 unchanged`.
  var headline: Note {
    let counts: [String] = Verdict.allCases.filter { comparison.count(of: $0) > 0 }.map {
      "\(Format.count(comparison.count(of: $0))) \($0)"
    }
    let gravest: Verdict? = comparison.cases.first?.verdict
    return Note(
      "Against \(comparison.baseName): \(counts.isEmpty ? "nothing was compared" : counts.joined(separator: ", "))",
      emphasis: gravest?.emphasis == .bad || !comparison.obstacles.isEmpty ? .bad : .strong)
  }

  var obstacles: [Note] { comparison.obstacles.map { Note($0, emphasis: .bad) } }

  var warnings: [Note] { comparison.warnings.map { Note($0, emphasis: .warning) } }

  var legend: Note? {
    guard !quantities.isEmpty else { return nil }
    let thresholds: [String] = quantities.map {
      "\($0) \(Format.typedPercent(comparison.policy.threshold(of: $0)))"
    }
    let time: String =
      "Time is head ÷ base in the phase shown, with its \(Format.percent(TimeRule.confidence)) interval. "
    return Note(
      (quantities.contains(.time) ? time : "")
        + "A count is of total or of the phase that moved; bytes are held after layout. "
        + "Thresholds: \(thresholds.joined(separator: ", ")).", emphasis: .muted)
  }

  /// The reasons that the table has no room for.
  func notes(on cases: [CaseVerdict]) -> [Note] {
    cases.filter { $0.verdict != .unchanged && $0.verdict != .inconclusive && !$0.reasons.isEmpty }.map {
      Note(
        "\($0.name.text): \($0.reasons.joined(separator: " "))",
        emphasis: $0.verdict == .improved ? .plain : $0.verdict.emphasis)
    }
  }

  func table(of cases: [CaseVerdict]) -> Table? {
    guard !cases.isEmpty else { return nil }
    let quantities: [Quantity] = quantities
    let columns: [Table.Column] = quantities.flatMap {
      $0 == .time
        ? [.text("phase"), .text("time")]
        : [Table.Column.number($0 == .allocations ? "allocs" : $0 == .measurements ? "meas" : $0.rawValue)]
    }
    let rows: [[Table.Cell]] = cases.map { judged in
      [Table.Cell(judged.name.text), Table.Cell("\(judged.verdict)", emphasis: judged.verdict.emphasis)]
        + quantities.flatMap { Self.cells(for: judged.leadingChange(in: $0), of: $0) }
    }
    return Table(columns: [.text("case"), .text("verdict")] + columns, rows: rows)
  }

  /// Those that any case has.
  private var quantities: [Quantity] {
    Quantity.allCases.filter { quantity in
      comparison.cases.contains { $0.changes.contains { $0.quantity == quantity } }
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

extension CaseName {
  var text: String { "\(engine) on \(scene)" + (threads > 1 ? ", \(threads) threads" : "") }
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
      let stories: [String] = changes.filter { $0.quantity == quantity && $0.verdict == verdict }.map(\.story)
      return stories.isEmpty
        ? nil : "\(quantity.rawValue.capitalized) in \(stories.joined(separator: "; in "))."
    }
    return [detail?.sentence, mismatch?.story].compactMap(\.self) + moved
  }
}

extension Change {
  /// As in `layout: 12 → 212`.
  fileprivate var story: String {
    guard let ratio else {
      let (before, after): (String, String) = (Format.count(Int(base)), Format.count(Int(head)))
      return isLimit ? "\(phase): \(after), over the limit of \(before)" : "\(phase): \(before) → \(after)"
    }
    return "\(phase): \(Format.time(base)) → \(Format.time(head)), \(Format.fineRatio(ratio))"
      + (part.map { ", most of all in \($0)" } ?? "")
  }
}

extension Estimate {
  var gateInterval: ClosedRange<Double>? {
    // Two samples that differ widely give an interval past what a number can hold.
    logarithm.interval(confidence: TimeRule.confidence).map {
      exp(max($0.lowerBound, -20))...exp(min($0.upperBound, 20))
    }
  }
}

extension Format {
  /// As in `1.052× (1.041–1.063)`: a gate turns on the third decimal.
  fileprivate static func fineRatio(_ ratio: Estimate) -> String {
    func text(_ value: Double) -> String { value < 10 ? String(format: "%.3f", value) : number(value) }
    return "\(text(ratio.value))×"
      + (ratio.gateInterval.map { " (\(text($0.lowerBound))–\(text($0.upperBound)))" } ?? "")
  }

  /// As a user would type it: `3%`, `0.25%`.
  static func typedPercent(_ share: Double) -> String { "\(plain(share * 100, places: 3))%" }
}
