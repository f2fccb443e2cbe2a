import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// The frames that a worker's check pass gave. Their scratch file is removed when this object is released.
package final class CheckedFrames {
  let script: ScriptFile
  /// The file against which workers compare their timed iterations.
  let path: String
  /// For a benchmark, the views whose digests the frames are.
  package let views: ViewLog.Views?

  /// Takes over the file that a worker has written.
  init(path: String, script: ScriptFile) throws {
    self.script = script
    self.path = path
    self.views = script.plan.benchmark == nil ? nil : try ViewLog.take(beside: path)
    _ = try openLog()
  }

  deinit { ScratchFile.remove(path) }

  /// Calls `body` with the frames after each step, and what each slot shows then.
  func forEachStep(_ body: (Int, [Script.SlotState], [Frame]) throws -> Void) throws {
    let log: FrameLog = try openLog()
    try script.plan.script.forEachState { step, slots in
      try Interruption.check()
      try body(step, slots, ownFrames(in: log, after: step, slots: slots))
    }
  }

  /// The frames of the scene's own nodes after a step. Those of a translation are mapped back.
  package func frames(after step: Int) throws -> [Frame] { try reader()(step) }

  /// Like `frames(after:)`, for many steps. The file stays open as long as the returned function lives.
  func reader() throws -> (_ step: Int) throws -> [Frame] {
    let log: FrameLog = try openLog()
    return { [self] step in
      try Interruption.check()
      guard script.mapping != nil else { return log.frames(after: step) }
      var frames: [Frame] = []
      script.plan.script.forEachState {
        if $0 == step { frames = ownFrames(in: log, after: step, slots: $1) }
      }
      return frames
    }
  }

  /// Digests of the frames after all steps, and after the steps of each phase. They are coarse enough that a sum
  /// taken in another order seldom changes them.
  func digests() throws -> (all: String, byPhase: [Phase: String]) {
    var all: Digest = Digest()
    var byPhase: [Phase: Digest] = [:]
    try forEachStep { step, _, frames in
      let phase: Phase = script.plan.stepPhases[step]
      var own: Digest = byPhase[phase] ?? Digest()
      Digest.addCoarsely(frames, to: &all, &own)
      byPhase[phase] = own
    }
    return (all.text, byPhase.mapValues(\.text))
  }

  /// Whether the two differ by rounding at most, so that one file can serve both cases.
  func isInterchangeable(with other: CheckedFrames) throws -> Bool {
    try script === other.script && openLog().isInterchangeable(with: other.openLog())
  }

  /// The file is mapped only while it is read, so that it does not count as the harness's memory beside the workers'.
  private func openLog() throws -> FrameLog {
    try FrameLog(path: path, offsets: script.offsets)
  }

  private func ownFrames(in log: FrameLog, after step: Int, slots: [Script.SlotState]) -> [Frame] {
    let frames: [Frame] = log.frames(after: step)
    return script.mapping?.originalFrames(frames, ofCells: slots.map(\.cell)) ?? frames
  }
}

extension Digest {
  /// Adds frames to two digests in one pass, which takes little longer than adding them to one.
  fileprivate static func addCoarsely(_ frames: [Frame], to first: inout Digest, _ second: inout Digest) {
    for frame in frames {
      let numbers: SIMD4<Float> = frame.coarseNumbers
      for index in 0..<4 {
        let bits: UInt64 = UInt64(numbers[index].bitPattern)
        first.add(bits)
        second.add(bits)
      }
    }
  }
}
