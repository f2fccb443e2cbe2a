import BenchResults
import BenchSupport

/// The scores for a terminal: tables by scene and by feature, then each engine's first failures and its total.
struct ScoreText {
  private static let failuresShown: Int = 3
  private static let propertiesShown: Int = 5

  let scores: [EngineScore]
  let width: Int
  let color: Bool

  var text: String {
    let byScene: [[String: Tally]] = scores.map { engine in
      Dictionary(engine.scenes.map { ($0.name, $0.tally) }) { first, _ in first }
    }
    let byFeature: [[String: Tally]] = scores.map { $0.tallies(by: \.features) }
    let parts: [[String]] =
      [
        table("Scene", rows: scores.flatMap(\.scenes).map(\.name).uniqued(), tallies: byScene),
        table("Feature", rows: byFeature.first?.keys.sorted() ?? [], tallies: byFeature),
        [
          "Each entry is the right cells out of those that were judged. A dash means that the engine supports none."
        ]
        .flatMap { TextMetrics.terminal.wrap($0, to: Double(width)) }.map {
          Emphasis.muted.paint($0, color: color)
        },
      ] + scores.map(failures) + [scores.map(total) + advice]
    return parts.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
  }

  /// `tallies` has one dictionary for each engine. A row in which no engine ran a cell is left out.
  private func table(_ title: String, rows: [String], tallies: [[String: Tally]]) -> [String] {
    let shown: [String] = rows.filter { row in
      title == "Scene" || tallies.contains { $0[row]?.cells != $0[row]?[.unsupported] }
    }
    guard !shown.isEmpty else { return [] }
    return Table(
      columns: [.text(title), .number("Cells")] + scores.map { .number($0.name) },
      rows: shown.map { row in
        [Table.Cell(row), Table.Cell(Format.count(tallies.compactMap { $0[row]?.cells }.first ?? 0))]
          + tallies.map { entry($0[row] ?? Tally()) }
      }
    ).terminalLines(width: width, color: color)
  }

  private func entry(_ tally: Tally) -> Table.Cell {
    guard tally.judged > 0 else {
      return tally[.unchecked] > 0
        ? Table.Cell("unchecked", emphasis: .warning) : Table.Cell("-", emphasis: .muted)
    }
    return Table.Cell("\(tally[.right])/\(tally.judged)", emphasis: tally[.wrong] > 0 ? .bad : .good)
  }

  private func failures(of engine: EngineScore) -> [String] {
    let failing: [(scene: String, index: Int, cell: CellScore)] = engine.scenes.flatMap { scene in
      scene.cells.enumerated().filter { $1.fails }.map { (scene.name, $0, $1) }
    }
    var lines: [String] = failing.prefix(Self.failuresShown).flatMap { scene, index, cell in
      [Emphasis.bad.paint("\(engine.name), \(scene), cell \(index): \(cell.outcome)".printable, color: color)]
        + cell.explanation.map { "  " + $0.printable }
    }
    if failing.count > Self.failuresShown {
      lines.append(
        "--format json lists all \(Format.count(failing.count)) failures of \(engine.name.printable).")
    }
    let weakest: [String] = engine.tallies(by: \.properties).filter { $1[.wrong] > 0 }
      .sorted { (Self.wrongShare($1.value), $0.key) < (Self.wrongShare($0.value), $1.key) }
      .prefix(Self.propertiesShown).map { "\($0) \($1[.right])/\($1.judged)" }
    if !failing.isEmpty, !weakest.isEmpty {
      lines.append("Its lowest scores by CSS property: \(weakest.joined(separator: ", ")).")
    }
    return lines
  }

  /// Two right cells are added, so that a property that one wrong cell happens to have does not come first.
  private static func wrongShare(_ tally: Tally) -> Double {
    Double(tally[.wrong]) / Double(tally.judged + 2)
  }

  private func total(of engine: EngineScore) -> String {
    let (tally, cells): (Tally, [CellScore]) = (engine.tally, engine.cells)
    let counts: [String] = CellOutcome.allCases.filter { tally[$0] > 0 || $0 == .right || $0 == .wrong }.map {
      "\(Format.count(tally[$0])) \($0)"
    }
    let (failing, fixed): (Int, Int) = (cells.count(where: \.fails), cells.count(where: \.isFixed))
    var line: String = "\(engine.name): \(counts.joined(separator: ", "))"
    if cells.contains(where: { $0.expectedOutcome != nil }) {
      line += "; \(Format.count(failing, "unexpected failure"))"
    }
    if fixed > 0 { line += ", \(Format.count(fixed)) fixed" }
    return (failing > 0 ? Emphasis.bad : .strong).paint(line.printable, color: color)
  }

  private var advice: [String] {
    let cells: [CellScore] = scores.flatMap(\.cells)
    let causes: [String] = cells.filter { $0.outcome == .unchecked }.flatMap(\.explanation).uniqued()
    let unrecorded: [String] = causes.filter { $0.contains("--record") }
    let sentences: [(applies: Bool, text: String)] =
      unrecorded.map { (true, $0.printable + ".") } + [
        (
          causes.count > unrecorded.count,
          "No referee knows the frames of the unchecked cells. Add --referee chromium."
        ),
        (
          cells.contains(where: \.isFixed),
          "Some expected failures are right now. --update-expected records that."
        ),
      ]
    return sentences.filter(\.applies).map { Emphasis.warning.paint($0.text, color: color) }
  }
}
