import LayoutScene
import Platform
import Results
import Verification
import WireProtocol

/// Reads the clock around every segment, and holds each iteration to the frames that were checked.
struct TimePass: IterationObserver {
  private let barrier: Barrier
  /// The checked frames after the first and the last step, and after the first of each motion.
  private let checked: [Int: [Frame]]
  /// For each segment, the share of its time to spin for. Empty unless a gate is being calibrated.
  private let extraWork: [Double]
  /// The start and the end of each segment, iteration after iteration.
  private var readings: [Int] = []
  private var frameTimes: [Double] = []
  private var framesChanged: Bool = false

  static func run(
    on threadPool: ThreadPool, warmUps: Int, passes: Int, phases: [String], checked log: FrameLog,
    extraWork: Double?
  ) throws -> WorkerProtocol.Reply {
    // Later steps lie two segments on, behind build and read.
    let motionStarts: [Int] = Phase.allCases.filter { !Phase.standard.contains($0) }
      .compactMap { phases.firstIndex(of: $0.rawValue).map { $0 - 2 } }
    let checked: [[Int: [Frame]]] = try threadPool.run { thread in
      try Set([0, log.stepCount - 1] + motionStarts).reduce(into: [:]) {
        $0[$1] = try log.frames(after: $1, in: thread.partition.frameRanges[$1])
      }
    }
    let shares: [Double] =
      extraWork.map { share in phases.map { Phase.partsOfTotal.map(\.rawValue).contains($0) ? share : 0 } }
      ?? []
    let threads: [TimePass] = try threadPool.run { thread in
      var pass: TimePass = TimePass(
        barrier: thread.barrier, checked: checked[thread.index], extraWork: shares)
      pass.readings.reserveCapacity(2 * phases.count * (warmUps + passes))
      for iteration in 0..<warmUps + passes {
        thread.runIteration(&pass, measurer: thread.measurer)
        if iteration >= warmUps { pass.frameTimes += thread.frameTimes }
      }
      return pass
    }
    var samples: [String: [Double]] = [:]
    if !threads[0].frameTimes.isEmpty { samples[WorkerProtocol.scrollFrames] = threads[0].frameTimes }
    for iteration in warmUps..<warmUps + passes {
      // Wall time runs from the first thread's start to the last one's end.
      let times: [Double] = phases.indices.map { segment in
        let reading: Int = 2 * (iteration * phases.count + segment)
        return Double(
          (threads.map { $0.readings[reading + 1] }.max() ?? 0)
            - (threads.map { $0.readings[reading] }.min() ?? 0))
      }
      for (phase, time) in Segments.meanByPhase(times, phases: phases) {
        samples[phase, default: []].append(time.rounded())
      }
    }
    return WorkerProtocol.Reply(samples: samples, framesChanged: threads.contains { $0.framesChanged })
  }

  mutating func begin() {
    barrier.wait()
    readings.append(now())
  }

  mutating func end() {
    var time: Int = now()
    if !extraWork.isEmpty, let start = readings.last {
      let due: Int = time + Int(Double(time - start) * extraWork[readings.count / 2 % extraWork.count])
      while time < due { time = now() }
    }
    readings.append(time)
  }

  mutating func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>) {
    guard let expected = checked[step] else { return }
    // Comparing must not compete with a thread that is still on the clock.
    barrier.wait()
    let isSame: Bool = frames().elementsEqual(expected) {
      $0 == $1 || $0.agrees(with: $1) || !$1.agrees(with: $1)
    }
    framesChanged = framesChanged || !isSame
  }
}
