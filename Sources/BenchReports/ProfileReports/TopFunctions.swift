import BenchResults
import BenchSupport

extension Profile {
  /// A call of a library function is listed if it takes this share of all samples.
  private static let smallestListedCall: Double = 0.01
  private static let mostListedCalls: Int = 3

  /// The functions with the most time of their own, as lines for a terminal. Names come last and are never cut.
  /// Below a library function stand the engine's functions that it mostly worked for.
  package func topFunctions(limit: Int) -> String {
    func column(_ text: String) -> String { String(repeating: " ", count: max(0, 6 - text.count)) + text }
    let count: Int = sampleCount
    func share(_ samples: Int) -> String { column(Format.percent(Double(samples) / Double(count))) }
    let calls: [SourceFunction: [LibraryCall: Int]] = libraryCalls
    let rows: [String] = costs.prefix(limit).filter { $0.own > 0 }.flatMap { cost in
      let place: String = cost.hottestLine?.description ?? cost.function.library
      let callers: [String] = calls[cost.function, default: [:]]
        .filter { Double($0.value) >= Self.smallestListedCall * Double(count) }
        .sorted {
          ($1.value, $0.key.caller.name, $0.key.entry.name) < (
            $0.value, $1.key.caller.name, $1.key.entry.name
          )
        }
        .prefix(Self.mostListedCalls).map { call, samples in
          let entry: String = call.entry == cost.function ? "" : "in \(call.entry.name), "
          return "\(column(""))  \(column(""))  \(share(samples)) \(entry)called by \(call.caller.name)"
        }
      return ["\(share(cost.own))  \(share(cost.total))  \(cost.function.name)  (\(place))"] + callers
    }
    let heading: [String] = [
      "\(title): \(Format.count(count, "sample"))", "\(column("Self"))  \(column("Total"))  Function",
    ]
    return (heading + rows).map(\.printable).joined(separator: "\n")
  }
}
