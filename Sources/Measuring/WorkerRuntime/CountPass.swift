import LayoutScene
import Platform
import WireProtocol

/// Counts allocations, bytes and text measurements in an iteration that no clock sees.
struct CountPass: IterationObserver {
  private struct Reading {
    /// Of the whole process, read by the first thread.
    var allocations: Int = 0
    var allocatedBytes: Int = 0
    var freedBytes: Int = 0
    var measureCalls: Int = 0
  }

  private let thread: BenchmarkThread
  /// Before and after each segment. The first is empty, and shows what reading costs in a debug build.
  private var readings: [Reading] = []

  static func run(on threadPool: ThreadPool, phases: [String]) throws -> WorkerProtocol.Reply {
    let canCount: Bool = Jemalloc.description != nil
    let threads: [[Reading]] = try threadPool.run { thread in
      var pass: CountPass = CountPass(thread: thread)
      // The first iteration pays for what a process sets up once, such as type metadata.
      for _ in 0..<2 {
        pass.readings.removeAll(keepingCapacity: true)
        pass.begin()
        pass.end()
        thread.runIteration(&pass, measurer: thread.measurer)
      }
      return pass.readings
    }
    func bySegment(_ counter: (Reading) -> Int) -> [Int] {
      let changes: [Int] = (0...phases.count).map { segment in
        threads.reduce(0) { $0 + counter($1[2 * segment + 1]) - counter($1[2 * segment]) }
      }
      return changes.dropFirst().map { $0 - changes[0] }
    }
    // Rounded up, so that a single allocation in a phase of several passes still shows.
    func byPhase(_ counter: (Reading) -> Int) -> [String: Int] {
      Segments.meanByPhase(bySegment(counter).map(Double.init), phases: phases).mapValues {
        Int($0.rounded(.up))
      }
    }
    let allocations: [String: Int] = canCount ? byPhase(\.allocations) : [:]
    let bytes: [String: Int] = canCount ? byPhase(\.allocatedBytes) : [:]
    let textTimes: [String: Double] =
      threads.count == 1 ? try TextReplay.run(on: threadPool, phases: phases) : [:]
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
    thread.barrier.wait()
    let (allocated, freed): (Int, Int) = Jemalloc.threadBytes()
    readings.append(
      Reading(
        allocations: thread.index == 0 ? Jemalloc.allocationCount() : 0, allocatedBytes: allocated,
        freedBytes: freed,
        measureCalls: thread.measurer.callCount))
    thread.barrier.wait()
  }
}
