import BenchPlatform
import BenchScenes
import BenchSupport
import LayoutEngine

/// Checks a replay piece by piece, so that the harness can show progress and tell a long check from a hang.
enum ReplayCheckPass {
  private static let secondsInPiece: Double = 0.25

  /// The pool must have one thread.
  static func run(_ piece: WorkerProtocol.ReplayPiece, on threadPool: ThreadPool) throws
    -> WorkerProtocol.Reply
  {
    var reply: WorkerProtocol.Reply = WorkerProtocol.Reply()
    reply.replayProgress = try threadPool.run { try run(piece, on: $0) }[0]
    return reply
  }

  private static func run(_ piece: WorkerProtocol.ReplayPiece, on thread: BenchmarkThread) throws
    -> WorkerProtocol.ReplayProgress
  {
    guard let replay = thread.partition.replay else { throw HarnessFault("the worker's case has no replay") }
    var check: ReplayCheck =
      thread.replayCheck.take()
      ?? ReplayCheck(replay, of: thread.scene, engine: thread.engine, measurer: thread.measurer)
    defer { thread.replayCheck = check }
    var progress: WorkerProtocol.ReplayProgress = WorkerProtocol.ReplayProgress()
    var fault: ReplayCheck.Fault?
    let start: Int = now()
    repeat {
      fault = check.checkStep(knowing: piece.freshDigests.dropFirst(progress.digests.count).first)
      Plugin.keepOnly(thread.scene, for: thread.engine)
      if fault == nil { progress.digests.append(check.player.shown.digest) }
    } while fault == nil && check.player.done < piece.end && seconds(since: start) < secondsInPiece
    progress.history = check.player.shown.history.text
    switch fault {
    case .broken(let rule): progress.brokenRule = rule
    case .stale(let fresh):
      progress.isStale = true
      try ScratchFile(creating: piece.framesPath).write(check.frames + fresh)
    case nil where check.player.done == piece.end:
      try ScratchFile(creating: piece.framesPath).write(check.frames)
    case nil: break
    }
    return progress
  }
}
