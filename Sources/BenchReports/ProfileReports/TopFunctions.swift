import BenchResults
import BenchSupport

extension Profile {
  /// The functions with the most time of their own, as lines for a terminal. Names come last and are never cut.
  package func topFunctions(limit: Int) -> String {
    func column(_ text: String) -> String { String(repeating: " ", count: max(0, 6 - text.count)) + text }
    let count: Int = sampleCount
    let rows: [String] = costs.prefix(limit).filter { $0.own > 0 }.map { cost in
      let shares: [String] = [cost.own, cost.total].map { column(Format.percent(Double($0) / Double(count))) }
      let place: String = cost.hottestLine?.description ?? cost.function.library
      return "\(shares.joined(separator: "  "))  \(cost.function.name)  (\(place))"
    }
    let heading: [String] = [
      "\(title): \(Format.count(count, "sample"))", "\(column("Self"))  \(column("Total"))  Function",
    ]
    return (heading + rows).map(\.printable).joined(separator: "\n")
  }
}
