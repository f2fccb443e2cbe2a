import LayoutScene

/// Counts allocations, bytes and text measurements in a life that no clock sees.
struct CountPass: LifeObserver {
  private struct Reading {
    /// Of the whole process, read by the first lane.
    var allocations: Int = 0
    var allocatedBytes: Int = 0
    var freedBytes: Int = 0
    var measureCalls: Int = 0
  }

  private let lane: Lane
  /// Before and after each segment. The first is empty, and shows what reading costs in a debug build.
  private var readings: [Reading] = []

  static func run(on crew: Crew, phases: [String]) throws -> WorkerProtocol.Reply {
    let canCount: Bool = Jemalloc.description != nil
    let lanes: [[Reading]] = try crew.run { lane in
      var pass: CountPass = CountPass(lane: lane)
      // The first life pays for what a process sets up once, such as type metadata.
      for _ in 0..<2 {
        pass.readings.removeAll(keepingCapacity: true)
        pass.begin()
        pass.end()
        lane.live(&pass, measurer: lane.measurer)
      }
      return pass.readings
    }
    func bySegment(_ counter: (Reading) -> Int) -> [Int] {
      let changes: [Int] = (0...phases.count).map { segment in
        lanes.reduce(0) { $0 + counter($1[2 * segment + 1]) - counter($1[2 * segment]) }
      }
      return changes.dropFirst().map { $0 - changes[0] }
    }
    // Rounded up, so that a single allocation in a phase of several passes still shows.
    func byPhase(_ counter: (Reading) -> Int) -> [String: Int] {
      meanByPhase(bySegment(counter).map(Double.init), phases: phases).mapValues { Int($0.rounded(.up)) }
    }
    let allocations: [String: Int] = canCount ? byPhase(\.allocations) : [:]
    let bytes: [String: Int] = canCount ? byPhase(\.allocatedBytes) : [:]
    let textTimes: [String: Double] = lanes.count == 1 ? try TextReplay.run(on: crew, phases: phases) : [:]
    var counts: [String: WorkerProtocol.Counts] = [:]
    for (phase, calls) in byPhase(\.measureCalls) {
      counts[phase] = WorkerProtocol.Counts(
        allocations: allocations[phase], allocatedBytes: bytes[phase], measureCalls: calls,
        measureNanoseconds: textTimes[phase]?.rounded())
    }
    let heldAfterLayout: Int = bySegment { $0.allocatedBytes - $0.freedBytes }.prefix(2).reduce(0, +)
    return WorkerProtocol.Reply(counts: counts, bytesHeld: canCount ? max(0, heldAfterLayout) : nil)
  }

  mutating func begin() { read() }

  mutating func end() { read() }

  func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>) {}

  private mutating func read() {
    Jemalloc.flushThread()
    lane.barrier.wait()
    let (allocated, freed): (Int, Int) = Jemalloc.threadBytes()
    readings.append(
      Reading(
        allocations: lane.index == 0 ? Jemalloc.allocationCount() : 0, allocatedBytes: allocated,
        freedBytes: freed,
        measureCalls: lane.measurer.callCount))
    lane.barrier.wait()
  }
}
