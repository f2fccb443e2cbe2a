import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker
import LayoutEngine

/// One engine at one thread count, on its way through checking, counting and timing.
package struct Case {
  let engine: RegisteredEngine
  package var result: CaseResult
  /// What the check pass gave, which every timed iteration must give again. A case without frames is not timed.
  package var frames: CheckedFrames?
  /// The same for the frames of a replay.
  private(set) var replayDigest: String?
  /// What a `ReplayJudge` found. It comes before `runUntimed`.
  var replayVerdict: ReplayJudge.Verdict?
  /// How long the check pass took.
  var secondsPerIteration: Double = 0
  /// The times so far, by phase.
  var samples: [String: Samples] = [:]
  /// For each restart, whether other programs interrupted all of its passes.
  var isRestartDisturbed: [Bool] = []
  /// A digest of the frames after each phase's steps.
  private(set) var framesDigests: [Phase: String] = [:]

  /// Whether this is a thread control: a copy of a case that runs each thread in a process of its own.
  var usesSeparateProcesses: Bool = false
  /// The memory that one worker of this case needs.
  private(set) var workerBytes: Int = 0
  var uncheckedPhases: Set<Phase> = []
  var evidence: ShortcutEvidence = ShortcutEvidence()
  private var counts: [String: WorkerProtocol.PhaseCounts] = [:]
  private var allocatingSteps: [Int]?

  /// A case is `unchecked` until a `FrameChecker` has seen its frames.
  package init(engine: RegisteredEngine, threads: Int) {
    self.engine = engine
    self.result = CaseResult(engine: engine.record.name, threads: threads, status: .unchecked)
  }

  /// A case for each engine at each thread count. An engine that is not thread-safe gets a case at 1 as well.
  static func all(of engines: [RegisteredEngine], threads: [Int]) -> [Case] {
    engines.flatMap { engine in
      let needsOne: Bool = !engine.record.isThreadSafe && !threads.contains(1)
      return (needsOne ? [1] + threads : threads).map { Case(engine: engine, threads: $0) }
    }
  }

  /// Collects the frames and, when `counting`, the counts and digests, from a worker of their own.
  /// `progress` gets about the share that is done.
  package mutating func runUntimed(
    on preparedScene: PreparedScene, counting: Bool = true, progress: (Double) -> Void = { _ in }
  ) throws {
    if let obstacle = try preparedScene.obstacle(for: engine.record, threads: result.threads) {
      return fail(WorkerFailure(status: .unsupported, detail: obstacle))
    }
    do {
      try runWorker(on: preparedScene, counting: counting, progress: progress)
    } catch let failure as WorkerFailure {
      return fail(failure)
    }
    guard counting, let digests = try frames?.digests() else { return }
    (result.framesDigest, framesDigests) = digests
    guard let replayDigest else { return }
    var all: Digest = Digest()
    all.add(bytes: Array((digests.all + replayDigest).utf8))
    (result.framesDigest, framesDigests[.replay]) = (all.text, replayDigest)
  }

  /// Ends the case, and drops any times that it has.
  mutating func fail(_ failure: WorkerFailure) {
    result.status = failure.status
    result.detail = failure.detail
    frames = nil
    samples = [:]
  }

  /// The result with the times and counts of `phases`, if there are any.
  func finished(phases: [Phase], excusesMismatch: Bool = false) -> CaseResult {
    var finished: CaseResult = result
    finished.isMismatchExcused = result.status == .differs && engine.isMismatchExcused
    guard let frames, result.status != .differs || !samples.isEmpty || excusesMismatch else {
      return finished
    }
    finished.phases = phases.compactMap { phase in
      guard let counted = counts[phase.rawValue] else { return nil }
      var measured: PhaseResult = PhaseResult(phase: phase, samples: samples[phase.rawValue] ?? [])
      measured.isChecked = !uncheckedPhases.contains(phase)
      measured.rebuildsCells = frames.script.rebuildsCells(in: phase, for: engine.record)
      measured.counts = counted.counts
      measured.measureNanoseconds = counted.measureNanoseconds
      if phase == .scroll {
        measured.frameTimes = FrameTimes(
          Array((samples[WorkerProtocol.scrollFrames] ?? []).joined()),
          working: Array((samples[WorkerProtocol.workingScrollFrames] ?? []).joined()))
      }
      if phase == .replay, let replay = frames.script.plan.script.replay {
        addSteps(of: replay, to: &measured)
      }
      return measured
    }
    return finished
  }

  /// A step is the same work in every pass, so its time is its median. The worst step is then the engine's own, and
  /// not the one that the system interrupted.
  private func addSteps(of replay: Replay, to measured: inout PhaseResult) {
    let all: [Double] = Array((samples[WorkerProtocol.replaySteps] ?? []).joined())
    let times: [Double] = replay.steps.indices.compactMap { step in
      Statistics.median(stride(from: step, to: all.count, by: replay.steps.count).map { all[$0] })
    }
    guard !times.isEmpty else { return }
    measured.frameTimes = FrameTimes(times)
    measured.stepKinds = StepKind.all(
      kinds: replay.steps.indices.map(replay.kind(ofStep:)), times: times, allocating: allocatingSteps)
  }

  private mutating func runWorker(on preparedScene: PreparedScene, counting: Bool, progress: (Double) -> Void)
    throws
  {
    let worker: WorkerProcess = try preparedScene.startWorker(for: engine, threads: result.threads)
    progress(0.2)
    result.translatedBy = preparedScene.translator(for: engine.record)
    let start: Int = now()
    let (checked, first): (CheckedFrames, WorkerProtocol.Reply) = try preparedScene.runCheckPass(
      in: worker, script: preparedScene.script(for: engine.record))
    secondsPerIteration = seconds(since: start)
    frames = checked
    evidence.firstMeasureCalls = first.measureCalls ?? [:]
    replayDigest = first.replayDigests?.first
    guard replayVerdict?.digest.map({ $0 == replayDigest }) != false else {
      throw WorkerFailure(
        status: .differs, detail: "a second replay gave other frames than the one that was checked")
    }
    workerBytes = worker.peakPrivateBytes ?? 0
    progress(0.4)
    guard counting else { return }
    // Two iterations for the counts, and one more whose text queries are replayed three times.
    let reply: WorkerProtocol.Reply = try worker.request(.count, timeout: 6 * preparedScene.timeout)
    progress(0.9)
    (counts, allocatingSteps) = (reply.counts ?? [:], reply.allocatingSteps)
    result.counts = reply.caseCounts ?? Counts()
    result.memoryUnavailableReason = reply.memoryUnavailableReason
  }
}
