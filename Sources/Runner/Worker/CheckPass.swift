import LayoutScene

/// Writes the frames after every step, for the harness to judge. Threads run side by side, as when timed.
struct CheckPass: LifeObserver {
  private let lane: Lane
  private let log: FrameLog
  private var failure: (any Error)?

  static func run(on crew: Crew, writingTo log: FrameLog) throws {
    _ = try crew.run { lane in
      var pass: CheckPass = CheckPass(lane: lane, log: log)
      lane.live(&pass, measurer: lane.measurer)
      if let failure = pass.failure { throw failure }
    }
  }

  func begin() { lane.barrier.wait() }

  func end() {}

  mutating func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>) {
    do { try log.write(frames(), after: step, from: lane.share.frameRanges[step].lowerBound) } catch {
      failure = error
    }
  }
}
