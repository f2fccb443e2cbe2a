import BenchPlatform
import BenchResults
import BenchWorker

/// The worker that times a case during one restart. For a thread control it is one process for each thread.
final class TimedWorker {
  /// How many batches and how many probes it has run.
  var batchCount: Int = 0
  var probeCount: Int = 0

  private let processes: [WorkerProcess]
  private let assignments: [WorkerProtocol.Assignment]
  private let frames: CheckedFrames
  private let timeout: Double
  private let segments: Segments
  let secondsPerIteration: Double

  /// Starts the processes, which are not ready before `prepare()` and `awaitPreparation()`.
  ///
  /// `turn` is the number of the restart. An older build puts threads on neighbouring cores, so unless all cases
  /// are of one build, they all do.
  init(
    _ timed: Case, frames: CheckedFrames, on preparedScene: PreparedScene, turn: Int, isOneBuild: Bool,
    evictionPath: String?
  ) throws {
    var assignment: WorkerProtocol.Assignment = preparedScene.assignment(
      of: timed.engine, threads: timed.result.threads, script: frames.script)
    let cores: [Int32]? = ProcessorTopology.current.cores(forThreads: timed.result.threads, turn: turn)
    assignment.firstCore = cores?.first.flatMap(Machine.cores.firstIndex) ?? 0
    assignment.cores = isOneBuild ? cores : nil
    assignment.evictionPath = evictionPath
    self.frames = frames
    self.timeout = preparedScene.timeout
    self.segments = preparedScene.segments
    self.secondsPerIteration =
      timed.secondsPerIteration
      + (evictionPath == nil ? 0 : CacheEviction.seconds * Double(segments.count - 1))
    guard timed.usesSeparateProcesses else {
      assignments = [assignment]
      processes = [try preparedScene.launch(timed.engine)]
      return
    }
    let barrierPath: String = preparedScene.folder.newFile("barrier")
    try SharedCounter.createFile(at: barrierPath)
    assignments = (0..<timed.result.threads).map { thread in
      assignment.part = WorkerProtocol.Assignment.Part(thread: thread, barrierPath: barrierPath)
      return assignment
    }
    // The harness waits for one process at a time. Another that filled a pipe would hold them all up at the barrier.
    processes = try assignments.map { _ in
      try WorkerProcess(command: timed.engine.command, output: .discarded)
    }
  }

  func prepare() throws {
    for (process, assignment) in zip(processes, assignments) { try process.send(.prepare(assignment)) }
  }

  func awaitPreparation() throws {
    for process in processes { try process.reply(timeout: timeout) }
  }

  func time(warmUps: Int, passes: Int, widthOffset: Float? = nil) throws -> WorkerProtocol.Reply {
    for process in processes {
      try process.send(
        .time(warmUps: warmUps, passes: passes, framesPath: frames.path, widthOffset: widthOffset))
    }
    let replies: [WorkerProtocol.Reply] = try processes.map {
      try $0.reply(timeout: timeout + 2 * secondsPerIteration * Double(passes))
    }
    guard replies.count > 1 else { return replies[0] }
    var joined: WorkerProtocol.Reply = WorkerProtocol.Reply()
    joined.samples = segments.samples(
      fromReadings: replies.map { $0.clockReadings ?? [] })
    // The threads of a scroll hand frames to each other, which separate processes cannot do.
    joined.samples?[Phase.scroll.rawValue] = nil
    joined.disturbed = (0..<passes).map { pass in replies.contains { $0.disturbed?[pass] == true } }
    joined.framesChanged = replies.contains { $0.framesChanged == true }
    joined.replayDigests = replies.flatMap { $0.replayDigests ?? [] }
    return joined
  }
}
