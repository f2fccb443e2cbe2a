import BenchPlatform
import BenchSupport
import Dispatch

/// The threads of a worker. Each owns one `BenchmarkThread` until the process ends.
///
/// Each has a serial queue of its own: the global queue and `concurrentPerform` do not promise that many
/// threads at once, and a barrier would hang.
final class ThreadPool: Sendable {
  private static let secondsToStart: Double = 5
  private let jobs: [SingleValueChannel<@Sendable (BenchmarkThread) -> Void>]

  /// Each `BenchmarkThread` is made on the thread that uses it, so that the allocator keeps their memory apart.
  /// `cores` has each thread's core, or `nil` for a thread that may run on any.
  init(cores: [Int32?], makeThread: @escaping @Sendable (Int) -> BenchmarkThread) throws {
    let size: Int = cores.count
    let started: DispatchSemaphore = DispatchSemaphore(value: 0)
    let ready: DispatchSemaphore = DispatchSemaphore(value: 0)
    jobs = (0..<size).map { _ in SingleValueChannel() }
    for index in 0..<size {
      // Dispatch has at most 255 threads for each quality of service.
      DispatchQueue(label: "benchmark thread \(index)", qos: index < 255 ? .unspecified : .userInitiated)
        .async {
          [self] in
          started.signal()
          if let core = cores[index] { ThisThread.pin(to: core) }
          let thread: BenchmarkThread = makeThread(index)
          ready.signal()
          while true { jobs[index].take()(thread) }
        }
    }
    // Dispatch waits for ever for a thread that the system refuses, which would look like a hang of the engine.
    for count in 0..<size where started.wait(timeout: .now() + Self.secondsToStart) == .timedOut {
      throw HarnessFault("the system started only \(count) of \(size) threads. See 'ulimit -a'.")
    }
    for _ in jobs { ready.wait() }
  }

  /// Runs `body` on every thread at once, and returns the results in the order of the threads.
  func run<Output: Sendable>(_ body: @escaping @Sendable (BenchmarkThread) throws -> Output) throws
    -> [Output]
  {
    let outputs: [SingleValueChannel<Result<Output, any Error>>] = jobs.map { _ in SingleValueChannel() }
    // The array is made first, since this thread must not allocate while the threads count allocations.
    var results: [Result<Output, any Error>] = []
    results.reserveCapacity(jobs.count)
    for (job, output) in zip(jobs, outputs) { job.put { thread in output.put(Result { try body(thread) }) } }
    for output in outputs { results.append(output.take()) }
    return try results.map { try $0.get() }
  }
}
