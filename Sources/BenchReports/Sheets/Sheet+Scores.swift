import BenchResults
import BenchSupport

extension Sheet {
  /// Each engine's score on a scene comes from the last file that has it.
  init(_ files: [ScoresFile], options: ReportOptions) throws {
    let all: [ScoresFile.Score] = files.flatMap(\.engines)
    let engines: [String] = try options.engines(among: all.map(\.name).uniqued())
    let scenes: [String] = try options.scenes(among: all.flatMap { $0.scenes ?? [] }.map(\.name).uniqued())
    guard !engines.isEmpty, !scenes.isEmpty else { throw UserError("there are no scores to show.") }
    func counts(_ engine: String, _ list: KeyPath<ScoresFile.Score, [ScoresFile.Score]?>, _ name: String)
      -> [Int]?
    {
      all.filter { $0.name == engine }.flatMap { $0[keyPath: list] ?? [] }.last { $0.name == name }?.counts
    }
    func table(_ column: String, _ list: KeyPath<ScoresFile.Score, [ScoresFile.Score]?>, _ names: [String])
      -> Table
    {
      Table(
        columns: [.text(column)] + engines.map { .number($0.brief) },
        rows: names.map { name in
          [Table.Cell(name)]
            + engines.map { engine in
              guard let own = counts(engine, list, name) else { return .empty }
              return Table.Cell(
                ScoresChart.figure(own), emphasis: own[1] > 0 ? .bad : .plain, value: Double(own[0]))
            }
        })
    }
    let chart: ScoresChart = ScoresChart(
      engines: engines.map { engine in
        let own: [[Int]] = scenes.compactMap { counts(engine, \.scenes, $0) }
        return (engine, CellOutcome.allCases.indices.map { outcome in own.reduce(0) { $0 + $1[outcome] } })
      })
    let totals: Table = Table(
      columns: [.text("engine")] + CellOutcome.allCases.map { .number($0.rawValue) },
      rows: chart.engines.map { name, counts in
        [Table.Cell(name)] + counts.map { Table.Cell(Format.count($0), value: Double($0)) }
      })
    var tables: [(title: String, table: Table)] = [
      ("Cells by outcome", totals), ("Right cells on each scene", table("scene", \.scenes, scenes)),
    ]
    // A file has its features' scores only as sums over all of its scenes.
    if files.count == 1, options.scenes == nil, options.skippedScenes == nil {
      let features: [String] = Set(all.flatMap { $0.features ?? [] }.map(\.name)).sorted()
      tables.append(("Right cells among those that use a feature", table("feature", \.features, features)))
    }
    let footer: String =
      "Scores that layoutbench check gave on \(Format.list(scenes.map(\.brief), limit: 8))."
    let palette: Palette = Palette(all.map { EngineRecord(name: $0.name) })
    self.init(
      title: options.title, headline: chart.finding, tables: tables,
      charts: [
        Chart(
          kind: .scores, name: "scores", scene: nil, conditions: nil, title: options.title, footer: footer
        ) {
          chart.draw(width: $0, palette: palette)
        }
      ], footer: footer)
  }
}
