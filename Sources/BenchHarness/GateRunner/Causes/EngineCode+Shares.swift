import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker

/// Divides a count among the engine's own functions.
extension EngineCode {
  /// How many calls deep the cost of other code is followed.
  private static let deepestOtherCalls: Int = 30

  /// Each function gets its own instructions, and those of the other code that it calls.
  func shares(of costs: [CallgrindDump.Cost], passes: Int) -> Cause.Shares {
    let ownFunctions: Set<CallgrindDump.Function> = Set(
      costs.filter { site(at: $0.address, in: $0.function.path) != nil }.map(\.function))
    let outside: [CallgrindDump.Function: Double] = Self.sharesSpentInOtherCode(
      costs.filter { !ownFunctions.contains($0.function) })
    var sums: [Site: Double] = [:]
    for cost in costs where ownFunctions.contains(cost.function) {
      let path: String = cost.function.path
      guard let site = site(at: cost.address, in: path) ?? outermostSite(at: cost.address, in: path) else {
        continue
      }
      sums[site, default: 0] += Double(cost.instructions) * (cost.callee.map { outside[$0] ?? 0 } ?? 1)
    }
    return Self.shares(sums, passes: passes)
  }

  /// Each stack is charged to the innermost function of the engine's own.
  func shares(of traced: SampledStacks, passes: Int) -> Cause.Shares {
    var sums: [Site: Double] = [:]
    for stack in traced.stacks {
      // The frames from the allocator inwards are those of the tracing.
      let callers: [SampledStacks.Location] = stack.frames.map { traced.locations[$0] }
        .prefix { !$0.path.lastPathPart.hasPrefix("libjemalloc") }.reversed()
      let site: Site? =
        callers.lazy.compactMap { self.site(at: $0.address, in: $0.path) }.first
        ?? callers.lazy.compactMap { outermostSite(at: $0.address, in: $0.path) }.first
      if let site { sums[site, default: 0] += Double(stack.samples) }
    }
    return Self.shares(sums, passes: passes)
  }

  /// Other code may call back into the engine, as a sort does, and the engine's functions are charged for
  /// themselves. So this gives, for each other function, the share of its cost that stays in other code.
  private static func sharesSpentInOtherCode(_ costs: [CallgrindDump.Cost]) -> [CallgrindDump.Function:
    Double]
  {
    var byCallee: [CallgrindDump.Function: [CallgrindDump.Function?: Double]] = [:]
    for cost in costs {
      byCallee[cost.function, default: [:]][cost.callee, default: 0] += Double(cost.instructions)
    }
    var shares: [CallgrindDump.Function: Double] = byCallee.mapValues { _ in 1 }
    for _ in 0..<deepestOtherCalls {
      shares = byCallee.mapValues { callees in
        let staying: Double = callees.reduce(0) { $0 + $1.value * ($1.key.map { shares[$0] ?? 0 } ?? 1) }
        return staying / max(1, callees.values.reduce(0, +))
      }
    }
    return shares
  }

  private static func shares(_ sums: [Site: Double], passes: Int) -> Cause.Shares {
    // Rounded up, as the counts are, so that one allocation in a phase of several passes still shows.
    sums.reduce(into: [:]) {
      $0[$1.key.function, default: [:]][$1.key.line] = Int(($1.value / Double(passes)).rounded(.up))
    }
  }
}
