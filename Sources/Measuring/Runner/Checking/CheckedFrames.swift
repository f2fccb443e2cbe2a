import LayoutScene
import Platform
import Results
import WireProtocol

/// The frames that a worker's check pass gave. Their scratch file is removed when this object is released.
package final class CheckedFrames {
  let script: ScriptFile
  /// The file against which workers compare their timed iterations.
  let path: String
  private let log: FrameLog

  /// Takes over the file that a worker has written.
  init(path: String, script: ScriptFile, method: MeasuringMethod) throws {
    self.script = script
    self.path = path
    self.log = try FrameLog(path: path, offsets: script.offsets, method: method)
  }

  deinit { ScratchFile.remove(path) }

  /// Calls `body` with the frames after each step, and what each slot shows then.
  package func forEachStep(_ body: (Int, [Script.SlotState], [Frame]) throws -> Void) throws {
    try script.plan.script.forEachState { step, slots in
      try Interruption.check()
      try body(step, slots, ownFrames(after: step, slots: slots))
    }
  }

  /// The frames of the scene's own nodes after a step. Those of a translation are mapped back.
  package func frames(after step: Int) throws -> [Frame] {
    try Interruption.check()
    guard script.translation != nil else { return log.frames(after: step) }
    var frames: [Frame] = []
    script.plan.script.forEachState { if $0 == step { frames = ownFrames(after: step, slots: $1) } }
    return frames
  }

  /// Digests of the frames after all steps, and after the steps of each phase. They are coarse enough that a sum
  /// taken in another order seldom changes them.
  func digests() throws -> (all: String, byPhase: [Phase: String]) {
    var all: Digest = Digest()
    var byPhase: [Phase: Digest] = [:]
    try forEachStep { step, _, frames in
      let phase: Phase = script.plan.stepPhases[step]
      var own: Digest = byPhase[phase] ?? Digest()
      func add(_ number: Float) {
        // Sixteenths of a point, cut off at an odd place so that round numbers never lie on a cut.
        let bits: UInt64 = UInt64((number * 16 + 0.387).rounded(.down).bitPattern)
        all.add(bits)
        own.add(bits)
      }
      for frame in frames {
        add(frame.x)
        add(frame.y)
        add(frame.width)
        add(frame.height)
      }
      byPhase[phase] = own
    }
    return (all.text, byPhase.mapValues(\.text))
  }

  /// Whether the two differ by rounding at most, so that one file can serve both cases.
  func isInterchangeable(with other: CheckedFrames) -> Bool {
    script === other.script && log.isInterchangeable(with: other.log)
  }

  private func ownFrames(after step: Int, slots: [Script.SlotState]) -> [Frame] {
    let frames: [Frame] = log.frames(after: step)
    return script.translation?.originalFrames(frames, ofCells: slots.lazy.map(\.cell)) ?? frames
  }
}
