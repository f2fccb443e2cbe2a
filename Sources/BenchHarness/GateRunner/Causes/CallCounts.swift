import BenchPlatform
import BenchResults
import BenchSupport

/// How often an engine's functions call each other, on one side of a gate.
///
/// Most regressions are extra calls of a function that did not change. Everything below that call then grows alike,
/// and only the caller makes more calls each time that it runs. An extra call can also change what the compiler
/// inlines, so calls are counted as the source has them.
struct CallCounts {
  private struct Call: Hashable {
    let caller: String
    let callee: String
  }

  /// One inlined copy of a function: the function of the symbol table that holds it, and the calls that lead to it.
  private struct InlinedCopy: Hashable {
    let holder: CallgrindDump.Function
    let callers: ArraySlice<EngineCode.Site>
    let callee: String
  }

  /// By the caller's line.
  private var counts: [Call: [SourceLine?: Int]] = [:]
  /// What ran inside the calls.
  private var instructions: [Call: Int] = [:]
  /// How often each function was called.
  private var runs: [String: Int] = [:]

  init(of costs: [CallgrindDump.Cost], in code: EngineCode) {
    let names: [CallgrindDump.Function: String] = costs.reduce(into: [:]) { names, cost in
      names[cost.function] =
        names[cost.function] ?? code.outermostSite(at: cost.address, in: cost.function.path)?.function
    }
    var firstInstructions: [InlinedCopy: (address: UInt, runs: Int)] = [:]
    for cost in costs {
      let sites: [EngineCode.Site] = code.sites(at: cost.address, in: cost.function.path)
      if let callee = cost.callee.map({ names[$0] ?? $0.symbol }) {
        add(cost.calls, of: callee, at: sites.last, instructions: cost.instructions)
      }
      for depth in sites.indices.dropFirst() {
        add(0, of: sites[depth].function, at: sites[depth - 1], instructions: cost.instructions)
        let copy: InlinedCopy = InlinedCopy(
          holder: cost.function, callers: sites[..<depth], callee: sites[depth].function)
        let first: (address: UInt, runs: Int) = firstInstructions[copy] ?? (.max, 0)
        guard cost.callee == nil, cost.address <= first.address else { continue }
        firstInstructions[copy] = (
          cost.address, cost.instructions + (cost.address == first.address ? first.runs : 0)
        )
      }
    }
    // An inlined function is called as often as its first instruction runs.
    for (copy, first) in firstInstructions {
      add(first.runs, of: copy.callee, at: copy.callers.last, instructions: 0)
    }
  }

  /// The callers that make more calls than their own extra runs explain, if those cost more than `slack` instructions.
  func callers(since base: CallCounts, in phase: Phase, passes: Int, slack: Int, changes: SourceChanges)
    -> Cause?
  {
    var sides: (base: Cause.Shares, head: Cause.Shares) = ([:], [:])
    var weights: [String: Int] = [:]
    for (call, lines) in counts {
      // For a function that is new, its own caller is the one to name.
      guard let runsBefore = base.runs[call.caller], runsBefore > 0 else { continue }
      let moreRuns: Double = max(1, Double(runs[call.caller] ?? 0) / Double(runsBefore))
      let earlier: [SourceLine?: Int] = base.counts[call] ?? [:]
      let count: Double = Double(lines.values.reduce(0, +))
      let extra: Double = count - moreRuns * Double(earlier.values.reduce(0, +))
      let weight: Int = Int(extra / max(1, count) * Double(instructions[call] ?? 0)) / passes
      guard weight > slack else { continue }
      weights[call.caller, default: 0] += weight
      sides.base[call.caller, default: [:]].merge(earlier.mapValues { $0 / passes }, uniquingKeysWith: +)
      sides.head[call.caller, default: [:]].merge(
        lines.mapValues { ($0 + passes - 1) / passes }, uniquingKeysWith: +)
    }
    return Cause(nil, in: phase, base: sides.base, head: sides.head, changes: changes, weights: weights)
  }

  /// `site` is `nil` for a call from code that is not the engine's.
  private mutating func add(
    _ calls: Int, of callee: String, at site: EngineCode.Site?, instructions cost: Int
  ) {
    runs[callee, default: 0] += calls
    guard let site else { return }
    let call: Call = Call(caller: site.function, callee: callee)
    counts[call, default: [:]][site.line, default: 0] += calls
    instructions[call, default: 0] += cost
  }
}
