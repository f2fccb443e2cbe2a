import Foundation
import Graphics
import Rankings
import Results
import Summaries
import TextFormatting

/// Each case's time in the head run as a multiple of its time in the base run.
struct CompareChart: ChartContent {
  private struct Change {
    let engine: String
    let scene: String
    let ratio: Estimate
    let isChecked: Bool

    var isSlower: Bool { isChecked && ratio.isClearlyAboveOne }
    var isFaster: Bool { isChecked && ratio.isClearlyBelowOne }
  }

  private static let mostRows: Int = 30

  private let base: RunResults
  private let head: RunSummary
  private let changes: [Change]

  init?(base: RunResults, head: RunSummary) {
    guard base.timesTheSame(head.phase, as: head.run) else { return nil }
    self.base = base
    self.head = head
    changes = head.run.scenes.flatMap { scene -> [Change] in
      guard let earlier = base.scene(like: scene) else { return [] }
      return scene.cases.filter { $0.threads == head.run.baseThreads }.compactMap { after in
        guard let before = earlier.result(of: after.engine, threads: after.threads),
          let old = before.usableTime(of: head.phase),
          let new = after.usableTime(of: head.phase)
        else { return nil }
        let isChecked: Bool = [before, after].allSatisfy { $0.status(of: head.phase) == .ok }
        let ratio: Estimate =
          head.run.tookTurns(with: base) ? new.ratio(inTurnsWith: old) : new.ratio(to: old)
        return Change(engine: after.engine, scene: scene.title, ratio: ratio, isChecked: isChecked)
      }
    }
    guard !changes.isEmpty else { return nil }
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    let shown: [Change] = changes.sorted { abs($0.ratio.logarithm.value) > abs($1.ratio.logarithm.value) }
      .prefix(Self.mostRows).sorted { $0.ratio.value > $1.ratio.value }
    var canvas: Canvas = Canvas(width: width, title: finding, subtitle: subtitle)
    let rows: [RowPlot.Row] = shown.map { change in
      let word: String =
        change.isSlower ? "slower · " : change.isFaster ? "faster · " : change.isChecked ? "" : "unchecked · "
      return RowPlot.Row(
        name: "\(change.engine) on \(change.scene)", style: palette[change.engine],
        figure: word + Format.ratio(change.ratio.value),
        figureColor: change.isSlower ? .bad : change.isFaster ? .text : .muted
      ) {
        $0.errorBar(change.ratio.interval, .text) + [
          palette[change.engine].shape(at: Point($0.x(change.ratio.value), $0.y))
        ]
      }
    }
    let extent: [Double] = [0.95, 1.05] + shown.flatMap { $0.ratio.value.extent(with: $0.ratio.interval) }
    RowPlot(rows: rows, trackHeight: 14, reference: 1, tickLabel: Format.ratio) {
      .logarithmic(covering: extent, gap: $0)
    }
    .draw(on: &canvas)
    return canvas
  }

  private var finding: String {
    let slower: Int = changes.count(where: \.isSlower)
    let faster: Int = changes.count(where: \.isFaster)
    let cases: String = Format.count(changes.count, "case")
    return slower + faster == 0
      ? "No clear change in \(cases)" : "Head is slower in \(slower) and faster in \(faster) of \(cases)"
  }

  private var subtitle: String {
    let uncompared: Int =
      head.scenes.flatMap(\.ranking.entries).count { $0.status != .unsupported } - changes.count
    return
      "Time for \(head.phase) at \(Format.count(head.run.baseThreads, "thread")) in head (\(head.run.label)) ÷ base (\(base.label)), "
      + "with 95% intervals, on a log scale. " + Explanations.drift(among: [base, head.run])
      + (changes.count > Self.mostRows ? " The \(Self.mostRows) largest changes are shown." : "")
      + (uncompared > 0 ? " Not comparable: \(Format.count(uncompared, "case"))." : "")
  }
}
