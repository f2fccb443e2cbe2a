import BenchResults
import BenchSupport

/// The engines' times over all shared scenes, as multiples of the fastest engine's or of the reference's. Each of
/// the conditions has a panel, with the same axis and the engines in the same order.
struct OverallChart: ChartContent {
  let answer: Answer

  func draw(width: Double, palette: Palette) -> Canvas {
    let first: RunSummary = answer.parts[0]
    let isAlone: Bool = answer.parts.count == 1
    var canvas: Canvas = Canvas(
      width: width, title: isAlone ? Self.finding(on: first) : spread,
      subtitle: isAlone && first.ranking.ranked.isEmpty
        ? first.evidence
        : "Time for \(first.phase) at \(Format.count(first.run.baseThreads, "thread")) as a multiple of "
          + "\(first.reference?.engine.brief ?? "the fastest engine")'s, with 95% intervals; less is better.")
    for part in answer.parts {
      let magnitudes: Magnitudes = Magnitudes(
        items: items(of: part, palette), others: answer.parts.flatMap { items(of: $0, palette) })
      let heading: String =
        part.data.conditions.title + (isAlone ? "" : ": \(part.headline)")
        + (part.ranking.ranked.isEmpty ? "" : ", over \(part.sceneCount)\(magnitudes.scaleNote)")
      canvas.paragraph(heading, .strong, .text)
      canvas.describe(heading)
      canvas.y += 4
      magnitudes.plot(tickLabel: Format.ratio).draw(on: &canvas)
      canvas.y += 4
    }
    for note in answer.collect(\.notesOnMeans) { canvas.note(note.text, color: .warning) }
    return canvas
  }

  /// How far the engines are apart under each of the conditions.
  private var spread: String {
    let clauses: [String] = answer.parts.compactMap { part in
      guard let best = part.ranking.ranked.first, let last = part.ranking.ranked.dropFirst().last else {
        return nil
      }
      return "\(Format.ratio(last.ratio(to: best).value)) with \(part.data.conditions.phrase)"
    }
    return clauses.isEmpty ? answer.opening : "The engines differ by up to \(Format.list(clauses))"
  }

  private static func finding(on part: RunSummary) -> String {
    guard part.ranking.winners.count == 1, let next = part.runnerUp else { return part.headline }
    let ratio: String = Format.ratio(next.ratio(to: part.ranking.ranked[0]).value)
    return "\(part.headline); \(next.engine.brief) takes \(ratio) as long"
  }

  /// An engine that has no mean gets a row of text, which says why.
  private func items(of part: RunSummary, _ palette: Palette) -> [Magnitudes.Item] {
    let present: [String] = answer.engines.map(\.name).filter(part.run.engines.map(\.name).contains)
    return (present + part.ranking.floors.map(\.engine)).map { name in
      guard let entry = part.ranking[name], let baseline = part.reference ?? part.ranking.ranked.first else {
        return Magnitudes.Item(
          name: name, style: palette[name], value: nil, figure: part.absence(of: name), unrankedColor: .muted)
      }
      let ratio: Estimate = name == baseline.engine ? .one : entry.ratio(to: baseline)
      return Magnitudes.Item(
        name: name, style: palette[name], value: ratio.value, interval: ratio.interval,
        figure: (entry.rank == nil ? "limit · " : "") + part.comparison(of: entry),
        unrankedColor: entry.rank == nil ? .muted : nil)
    }
  }
}
