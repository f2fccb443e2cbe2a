import BenchResults

/// One side's case in a gate, with the counts that only a gate takes.
struct GateCase {
  var run: Case
  /// By phase, the cells whose frames are wrong.
  var wrongCells: [Phase: [Int]] = [:]
  /// The counts of further processes, and the instructions.
  private var recounts: [CaseResult] = []

  init(_ run: Case) { self.run = run }

  /// Whether it may be timed and counted. A gate drops the frames of a case that may not.
  var isUsable: Bool { run.frames != nil }

  func result(in phases: [Phase]) -> CaseResult {
    var result: CaseResult = run.finished(phases: phases, excusesMismatch: true)
    for index in result.phases.indices {
      let phase: Phase = result.phases[index].phase
      result.phases[index].framesDigest = run.framesDigests[phase]
      result.phases[index].wrongCells = wrongCells[phase]
      if result.status == .unchecked { result.phases[index].isChecked = false }
    }
    for recount in recounts { result.addCounts(of: recount) }
    return result
  }

  /// Counts again, in a fresh process. With `metric`, only that count is kept.
  mutating func recount(on preparedScene: PreparedScene, keeping metric: CountedMetric? = nil) throws {
    var again: Case = Case(engine: run.engine, threads: run.result.threads)
    try again.runUntimed(on: preparedScene)
    if [.crashed, .timeout].contains(again.result.status) {
      return run.fail(WorkerFailure(status: again.result.status, detail: again.result.detail ?? ""))
    }
    var counted: CaseResult = again.finished(phases: metric == nil ? Phase.allCases : [])
    if let metric {
      counted.counts = Counts()
      counted.counts[metric] = again.result.counts[metric]
    }
    recounts.append(counted)
  }

  /// Counts the instructions of `phases` at 1 thread, in a fresh process.
  mutating func countInstructions(
    in phases: [Phase], on preparedScene: PreparedScene, by callgrind: Callgrind
  )
    throws
  {
    let counts: [String: Int] = try callgrind.count(run.engine, on: preparedScene)
    var counted: CaseResult = CaseResult(engine: run.result.engine, threads: 1, status: .ok)
    counted.phases = phases.map { phase in
      var result: PhaseResult = PhaseResult(phase: phase, samples: [])
      result.instructions = counts[phase.rawValue]
      return result
    }
    recounts.append(counted)
  }
}
