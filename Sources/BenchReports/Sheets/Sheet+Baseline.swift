import BenchResults
import BenchSupport

extension Sheet {
  /// The counts of one phase at each case's lowest thread count. A case comes from the last file that has it.
  init(_ files: [Baseline], options: ReportOptions) throws {
    guard files.allSatisfy({ $0.conditions == files[0].conditions }) else {
      throw UserError(
        "the baselines differ in toolchain, build or text, so their counts do not compare. Give one.")
    }
    let all: [CaseRecord] = files.flatMap(\.cases)
    let engines: [String] = try options.engines(among: all.map(\.name.engine).uniqued())
    let scenes: [String] = try options.scenes(among: all.map(\.name.scene).uniqued())
    let counted: [Phase] = Phase.allCases.filter { phase in
      all.contains { record in Quantity.counts.contains { record.count(of: $0, in: phase) != nil } }
    }
    let phase: Phase = options.phase ?? counted.headline
    let groups: [[String]: [CaseRecord]] = Dictionary(grouping: all.reversed()) {
      [$0.name.scene, $0.name.engine]
    }
    func count(_ quantity: Quantity, _ scene: String, _ engine: String) -> Int? {
      groups[[scene, engine]]?.min { $0.name.threads < $1.name.threads }?.count(of: quantity, in: phase)
    }
    let conditions: [String] = files[0].conditions.sorted { $0.key < $1.key }.map {
      "\($0.key) \($0.value)"
    }
    let footer: String = "Counts that layoutbench baseline took, with \(conditions.joined(separator: " · "))."
    let text: String =
      files[0].conditions["text measurer"]?.prefix { $0 != ":" }.description.brief ?? "unknown"
    let palette: Palette = Palette(all.map { EngineRecord(name: $0.name.engine) })
    var (tables, charts, findings): ([(title: String, table: Table)], [Chart], [String]) = ([], [], [])
    // Instructions say most about speed, so they lead where they were counted.
    for quantity in (Quantity.counts.filter { $0.metric == .instructions } + Quantity.counts).uniqued() {
      let panels: [(title: String, counts: [(engine: String, count: Int)])] = scenes.map { scene in
        (scene, engines.compactMap { engine in count(quantity, scene, engine).map { (engine, $0) } })
      }.filter { !$0.counts.isEmpty }
      guard !panels.isEmpty else { continue }
      let label: String = quantity.metric?.label ?? quantity.rawValue
      let chart: CountsChart = CountsChart(
        finding: Self.fewest(label, in: panels.map(\.counts)),
        subtitle: "Exact \(label) in \(phase), with \(text) text; less is better.", scenes: panels)
      let rows: [[Table.Cell]] = panels.map { panel in
        [Table.Cell(panel.title)]
          + engines.map {
            Table.Cell(metric: count(quantity, panel.title, $0).map(Double.init)) { Format.count(Int($0)) }
          }
      }
      findings.append(chart.finding)
      tables.append(
        (chart.subtitle, Table(columns: [.text("scene")] + engines.map { .number($0.brief) }, rows: rows)))
      charts.append(
        Chart(
          kind: .counts, name: "counts-\(quantity.rawValue.slug)", scene: nil, conditions: nil,
          title: options.title,
          footer: footer
        ) { chart.draw(width: $0, palette: palette) })
    }
    guard let headline = findings.first else {
      throw UserError("the baseline has no counts of '\(phase)' for the chosen engines and scenes.")
    }
    self.init(title: options.title, headline: headline, tables: tables, charts: charts, footer: footer)
  }

  /// Who alone has the lowest count on the most scenes.
  private static func fewest(_ label: String, in scenes: [[(engine: String, count: Int)]]) -> String {
    let winners: [String] = scenes.filter { $0.count > 1 }.compactMap { counts in
      counts.first { own in counts.count { $0.count <= own.count } == 1 }?.engine
    }
    guard let best = winners.max(by: { a, b in winners.count { $0 == a } < winners.count { $0 == b } }) else {
      return "Exact \(label) on \(Format.count(scenes.count, "scene"))"
    }
    return
      "\(best.brief) has the fewest \(label) on \(winners.count { $0 == best }) of \(Format.count(scenes.count, "scene"))"
  }
}
