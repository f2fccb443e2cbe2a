import CPlatform
import Dispatch
import LayoutScene
import Synchronization

/// The threads of a worker, each of which owns one `Lane` for as long as the process lives.
///
/// Each has a serial queue of its own: the global queue and `concurrentPerform` do not promise that many
/// threads at once, and a barrier would hang.
final class Crew: Sendable {
  private static let secondsToStart: Double = 5
  private let job: Mutex<(@Sendable (Lane) -> Void)?> = Mutex(nil)
  private let starts: [DispatchSemaphore]
  private let finished: DispatchSemaphore = DispatchSemaphore(value: 0)

  /// Lanes are made on their own threads, which keeps their memory apart.
  init(size: Int, firstCore: Int, makeLane: @escaping @Sendable (Int) -> Lane) throws {
    let started: DispatchSemaphore = DispatchSemaphore(value: 0)
    starts = (0..<size).map { _ in DispatchSemaphore(value: 0) }
    let cores: [Int32] = Machine.cores
    for index in 0..<size {
      // Dispatch has at most 255 threads for each quality of service.
      DispatchQueue(label: "lane \(index)", qos: index < 255 ? .unspecified : .userInitiated).async {
        [self] in
        started.signal()
        if size <= cores.count { platform_pin_thread(cores[(firstCore + index) % cores.count]) }
        let lane: Lane = makeLane(index)
        while true {
          finished.signal()
          starts[index].wait()
          job.withLock { $0 }?(lane)
        }
      }
    }
    // Dispatch waits for ever for a thread that the system refuses, which would pass for the engine's hang.
    for count in 0..<size where started.wait(timeout: .now() + Self.secondsToStart) == .timedOut {
      throw UserError("the system started only \(count) of \(size) threads; see 'ulimit -a'")
    }
    for _ in starts { finished.wait() }
  }

  /// Runs `body` on every thread at once, and returns the results in the order of the lanes.
  func run<Output: Sendable>(_ body: @escaping @Sendable (Lane) throws -> Output) throws -> [Output] {
    let outputs: Outputs<Output> = Outputs()
    job.withLock {
      $0 = { lane in
        let output: Result<Output, any Error> = Result { try body(lane) }
        outputs.byLane.withLock { $0[lane.index] = output }
      }
    }
    for start in starts { start.signal() }
    for _ in starts { finished.wait() }
    return try outputs.byLane.withLock { $0 }.sorted { $0.key < $1.key }.map { try $0.value.get() }
  }

  private final class Outputs<Output: Sendable>: Sendable {
    let byLane: Mutex<[Int: Result<Output, any Error>]> = Mutex([:])
  }
}
