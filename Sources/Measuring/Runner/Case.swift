import LayoutEngine
import Platform
import Results
import WireProtocol

/// One engine at one thread count, on its way through checking, counting and timing.
package struct Case {
  package let engine: RegisteredEngine
  package var result: CaseResult
  /// What the check pass gave, which every timed iteration must give again.
  package var frames: FrameLog?
  /// How long that pass took.
  package var secondsPerIteration: Double = 0
  package var counts: [String: WorkerProtocol.Counts] = [:]
  var uncheckedPhases: Set<Phase> = []
  /// By phase.
  package var samples: [String: Samples] = [:]

  /// Starts `unchecked`, until a `FrameChecker` has seen its frames.
  package init(engine: RegisteredEngine, threads: Int) {
    self.engine = engine
    self.result = CaseResult(engine: engine.record.name, threads: threads, status: .unchecked)
  }

  /// A case for each engine at each thread count. One that is not thread-safe gets a case at 1 as well.
  package static func all(of engines: [RegisteredEngine], threads: [Int]) -> [Case] {
    engines.flatMap { engine in
      let needsOne: Bool = !engine.record.isThreadSafe && !threads.contains(1)
      return (needsOne ? [1] + threads : threads).map { Case(engine: engine, threads: $0) }
    }
  }

  /// Collects the frames and the counts, from a worker of their own.
  package mutating func runUntimed(on preparedScene: PreparedScene, counting: Bool = true) throws {
    if let obstacle = preparedScene.obstacle(for: engine.record, threads: result.threads) {
      return fail(WorkerFailure(status: .unsupported, detail: obstacle))
    }
    do {
      let worker: WorkerProcess = try preparedScene.startWorker(for: engine, threads: result.threads)
      let start: Int = now()
      frames = try preparedScene.collectFrames(from: worker)
      secondsPerIteration = seconds(since: start)
      guard counting else { return }
      result.framesDigest = try frames?.digest()
      // Two counted iterations, and one more whose text queries are replayed three times.
      let reply: WorkerProtocol.Reply = try worker.request(.count, timeout: 6 * preparedScene.timeout)
      counts = reply.counts ?? [:]
      result.bytesHeld = reply.bytesHeld
    } catch let failure as WorkerFailure {
      fail(failure)
    }
  }

  /// Ends the case. Times that it has are dropped.
  package mutating func fail(_ failure: WorkerFailure) {
    result.status = failure.status
    result.detail = failure.detail
    frames = nil
    samples = [:]
  }

  /// The result with the times and counts of `phases`, if there are any.
  package func finished(phases: [Phase], plan: IterationPlan, excusesMismatch: Bool = false) -> CaseResult {
    var finished: CaseResult = result
    guard frames != nil, result.status != .differs || !samples.isEmpty || excusesMismatch else {
      return finished
    }
    finished.phases = phases.compactMap { phase in
      guard let counted = counts[phase.rawValue] else { return nil }
      var measured: PhaseResult = PhaseResult(phase: phase, samples: samples[phase.rawValue] ?? [])
      measured.isChecked = !uncheckedPhases.contains(phase)
      measured.rebuildsCells = zip(plan.script.steps, plan.stepPhases).contains { step, stepPhase in
        stepPhase == phase
          && step.edits.contains { edit in
            edit.feature.map { !engine.record.features.contains($0.rawValue) } ?? false
          }
      }
      if phase == .scroll {
        measured.rebuildsCells = !engine.record.features.contains(Feature.rebind.rawValue)
        measured.frameTimes = FrameTimes(Array((samples[WorkerProtocol.scrollFrames] ?? []).joined()))
      }
      measured.allocations = counted.allocations
      measured.allocatedBytes = counted.allocatedBytes
      measured.measureCalls = counted.measureCalls
      measured.measureNanoseconds = counted.measureNanoseconds
      return measured
    }
    return finished
  }
}
