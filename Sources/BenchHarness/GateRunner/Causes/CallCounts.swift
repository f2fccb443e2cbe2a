import BenchPlatform
import BenchResults

/// How many calls each of an engine's functions makes, on one side of a gate.
///
/// Most regressions are extra calls of a function that did not change. Everything below that call then grows alike,
/// and only the caller makes more calls each time that it runs.
struct CallCounts {
  private(set) var made: Cause.Shares = [:]
  /// How often each function ran. For one that was inlined, how often the functions that hold it did.
  private var runs: [String: Int] = [:]
  private let functions: Set<String>

  init(of costs: [CallgrindDump.Cost], in code: EngineCode, passes: Int) {
    functions = Set(costs.flatMap { code.sites(at: $0.address, in: $0.function.path) }.map(\.function))
    var received: [CallgrindDump.Function: Int] = [:]
    var holders: [String: Set<CallgrindDump.Function>] = [:]
    for cost in costs {
      guard let callee = cost.callee else { continue }
      received[callee, default: 0] += cost.calls
      // Where the called function was inlined, its own calls stand for the call of it.
      for site in code.sites(at: cost.address, in: cost.function.path) {
        made[site.function, default: [:]][site.line, default: 0] += cost.calls
        holders[site.function, default: []].insert(cost.function)
      }
    }
    made = made.mapValues { $0.mapValues { ($0 + passes - 1) / passes } }
    runs = holders.mapValues { $0.reduce(0) { $0 + (received[$1] ?? 0) } }
  }

  /// By function, the growth of its calls that is left once its own extra runs are allowed for. It is 0 for a
  /// function that the base does not have, whose caller is the one to name.
  func unexplainedGrowth(since base: CallCounts) -> [String: Int] {
    made.reduce(into: [:]) { growth, own in
      guard
        let before = base.made[own.key]?.values.reduce(0, +) ?? (base.functions.contains(own.key) ? 0 : nil)
      else {
        growth[own.key] = 0
        return
      }
      let moreRuns: Double = max(1, Double(runs[own.key] ?? 0) / Double(max(1, base.runs[own.key] ?? .max)))
      growth[own.key] = own.value.values.reduce(0, +) - Int(Double(before) * moreRuns)
    }
  }
}
