import CPlatform
import Dispatch
import LayoutScene

/// The threads of a worker, each of which owns one `Lane` for as long as the process lives.
///
/// Each has a serial queue of its own: the global queue and `concurrentPerform` do not promise that many
/// threads at once, and a barrier would hang.
final class Crew: Sendable {
  private static let secondsToStart: Double = 5
  private let jobs: [Handover<@Sendable (Lane) -> Void>]

  /// Lanes are made on their own threads, which keeps their memory apart.
  init(size: Int, firstCore: Int, makeLane: @escaping @Sendable (Int) -> Lane) throws {
    let started: DispatchSemaphore = DispatchSemaphore(value: 0)
    let ready: DispatchSemaphore = DispatchSemaphore(value: 0)
    jobs = (0..<size).map { _ in Handover() }
    let cores: [Int32] = Machine.cores
    for index in 0..<size {
      // Dispatch has at most 255 threads for each quality of service.
      DispatchQueue(label: "lane \(index)", qos: index < 255 ? .unspecified : .userInitiated).async {
        [self] in
        started.signal()
        if size <= cores.count { platform_pin_thread(cores[(firstCore + index) % cores.count]) }
        let lane: Lane = makeLane(index)
        ready.signal()
        while true { jobs[index].take()(lane) }
      }
    }
    // Dispatch waits for ever for a thread that the system refuses, which would pass for the engine's hang.
    for count in 0..<size where started.wait(timeout: .now() + Self.secondsToStart) == .timedOut {
      throw UserError("the system started only \(count) of \(size) threads; see 'ulimit -a'")
    }
    for _ in jobs { ready.wait() }
  }

  /// Runs `body` on every thread at once, and returns the results in the order of the lanes.
  func run<Output: Sendable>(_ body: @escaping @Sendable (Lane) throws -> Output) throws -> [Output] {
    let outputs: [Handover<Result<Output, any Error>>] = jobs.map { _ in Handover() }
    // Made first, since this thread must not allocate while the lanes count allocations.
    var results: [Result<Output, any Error>] = []
    results.reserveCapacity(jobs.count)
    for (job, output) in zip(jobs, outputs) { job.put { lane in output.put(Result { try body(lane) }) } }
    for output in outputs { results.append(output.take()) }
    return try results.map { try $0.get() }
  }
}
