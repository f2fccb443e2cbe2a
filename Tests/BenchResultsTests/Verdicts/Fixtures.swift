import BenchTestSupport
import Foundation

@testable import BenchResults

extension CaseResult {
  /// A case with these allocations and no times. `total` is the sum of its parts.
  init(_ engine: String, allocations: [Phase: Int], frames: String = "f", instructions: Int? = nil) {
    self.init(engine: engine, threads: 1, status: .ok)
    bytesHeld = 4096
    phases = Phase.standard.map { phase in
      var result = PhaseResult(phase: phase, samples: [])
      result.allocations = (phase == .total ? Phase.partsOfTotal : [phase]).reduce(0) {
        $0 + (allocations[$1] ?? 0)
      }
      result.measureCalls = 10
      result.instructions = instructions
      result.framesDigest = phase == .layout ? "first" : phase == .edit ? frames : nil
      return result
    }
  }

  /// A case that took exactly these nanoseconds in each of 24 restarts.
  init(_ engine: String, times: [Phase: Double]) {
    self.init(engine, allocations: [:])
    for index in phases.indices {
      let parts = phases[index].phase == .total ? Phase.partsOfTotal : [phases[index].phase]
      phases[index].samples = Array(repeating: [parts.reduce(0) { $0 + (times[$1] ?? 0) }], count: 24)
    }
  }
}

func run(_ cases: CaseResult..., inTurns: Bool = true) -> RunResults {
  var results = RunResults([SceneResult("social", cases)])
  results.settings.pairing = inTurns ? "one gate" : nil
  return results
}

func policy(_ thresholds: String = "3%", limits: [String] = [], phases: [Phase]? = nil) throws -> Policy {
  var policy = Policy()
  try policy.setThresholds(thresholds, unnamed: [.time])
  policy.limits = try limits.map(Limit.init)
  policy.phases = phases
  return policy
}

func compare(_ base: RunResults, _ head: RunResults, _ policy: Policy = Policy()) -> Comparison {
  Comparison(base: base, named: "base", head: head, policy: policy)
}

func gate(_ base: RunResults, _ head: RunResults, _ policy: Policy = Policy()) -> Comparison {
  Comparison(baseline: Baseline(base), named: "base", head: head, policy: policy, refresh: "REFRESH")
}

extension Comparison {
  var verdicts: [Verdict] { cases.map(\.verdict) }

  /// As in `allocations layout`.
  var regressions: [String] {
    cases.flatMap(\.changes).filter { $0.verdict == .regressed }.map { "\($0.quantity) \($0.phase)" }
  }
}
