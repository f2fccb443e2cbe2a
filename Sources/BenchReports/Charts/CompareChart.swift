import BenchResults
import BenchSupport
import Foundation

/// Each case's time in the head run as a multiple of its time in the base run, with the verdict that `gate` or
/// `compare` gives it.
struct CompareChart: ChartContent {
  private struct Row {
    let judged: CaseVerdict
    /// The change in time that weighs most in the verdict.
    let time: Change
    let ratio: Estimate
    let isChecked: Bool

    /// The count that decided the verdict, if time did not.
    var decidingCount: Quantity? {
      time.verdict == judged.verdict ? nil : judged.changes.first { $0.verdict == judged.verdict }?.quantity
    }
  }

  private static let mostRows: Int = 30

  private let base: RunResults
  private let head: RunResults
  private let comparison: Comparison
  private let rows: [Row]

  /// With a `phase`, only that one is judged. The sides of a gate are judged by the gate's own thresholds.
  init?(base: RunResults, head: RunResults, phase: Phase?) {
    var policy: Policy = head.settings.gate.map(Policy.init) ?? Policy()
    policy.phases = phase.map { [$0] } ?? policy.phases
    let threads: [Int] = head.threadsToCompare
    self.base = base
    self.head = head
    comparison = Comparison(
      base: base.keeping(threads: threads), named: base.label, head: head.keeping(threads: threads),
      policy: policy)
    rows = comparison.cases.compactMap { judged in
      guard let time = judged.leadingChange(in: .time), let ratio = time.ratio else { return nil }
      let statuses: [Status?] = [base, head].map { run in
        run.scenes.first { $0.title == judged.name.scene }?
          .result(of: judged.name.engine, threads: judged.name.threads)?.status(of: time.phase)
      }
      return Row(judged: judged, time: time, ratio: ratio, isChecked: statuses == [.ok, .ok])
    }
    guard !rows.isEmpty else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let shown: [Row] = rows.sorted {
      ($0.judged.verdict, abs($1.ratio.logarithm.value)) < ($1.judged.verdict, abs($0.ratio.logarithm.value))
    }.prefix(Self.mostRows).sorted { $0.ratio.value > $1.ratio.value }
    var canvas: Canvas = Canvas(width: width, title: finding, subtitle: subtitle)
    let plotted: [RowPlot.Row] = shown.map { row in
      let (verdict, style): (Verdict, SeriesStyle) = (row.judged.verdict, palette[row.judged.name.engine])
      return RowPlot.Row(
        name: row.judged.name.text + (phases.count > 1 ? ", \(row.time.phase)" : ""), style: style,
        figure: (Self.words(for: row) + [Format.ratio(row.ratio.value)]).joined(separator: " · "),
        figureColor: verdict == .regressed ? .bad : verdict == .improved ? .text : .muted
      ) { $0.errorBar(row.ratio.interval, .text) + [style.shape(at: Point($0.x(row.ratio.value), $0.y))] }
    }
    let extent: [Double] = [0.95, 1.05] + shown.flatMap { $0.ratio.value.extent(with: $0.ratio.interval) }
    RowPlot(rows: plotted, trackHeight: 14, reference: 1, tickLabel: Format.ratio) {
      .logarithmic(covering: extent, gap: $0)
    }
    .draw(on: &canvas)
    return canvas
  }

  private var phases: Set<Phase> { Set(rows.map(\.time.phase)) }

  private static func words(for row: Row) -> [String] {
    let verdict: String? =
      switch row.judged.verdict {
      case .regressed: row.decidingCount.map { "\($0) grew" } ?? "slower"
      case .improved: row.decidingCount.map { "\($0) fell" } ?? "faster"
      case .inconclusive: "inconclusive"
      default: nil
      }
    return [verdict, row.isChecked ? nil : "unchecked"].compactMap(\.self)
  }

  private var finding: String {
    let (worse, better): (Int, Int) = (comparison.count(of: .regressed), comparison.count(of: .improved))
    let failed: Int = comparison.count(of: .failed)
    let cases: String = Format.count(comparison.cases.count(where: \.verdict.isCompared), "case")
    let isAllTime: Bool = rows.allSatisfy { $0.decidingCount == nil }
    let change: String =
      worse + better == 0
      ? "No clear change in \(cases)"
      : "Head is \(isAllTime ? "slower" : "worse") in \(worse) and \(isAllTime ? "faster" : "better") in \(better) of \(cases)"
    return change + (failed > 0 ? "; \(failed) more failed" : "")
  }

  private var subtitle: String {
    let uncompared: Int = comparison.cases.count - rows.count
    let phase: String = phases.count == 1 ? "\(rows[0].time.phase)" : "the phase named"
    let threshold: String = Format.plain(100 * comparison.policy.threshold(of: .time), places: 3)
    return
      "Time for \(phase) in head (\(head.label)) ÷ base (\(base.label)), with 95% intervals, on a log scale. "
      + "The verdicts are the gate's, at a threshold of \(threshold)%. "
      + Explanations.drift(among: [base, head])
      + (rows.count > Self.mostRows ? " The \(Self.mostRows) most serious changes are shown." : "")
      + (uncompared > 0 ? " Not comparable: \(Format.count(uncompared, "case"))." : "")
  }
}
