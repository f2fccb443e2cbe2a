import BenchPlatform
import BenchResults

/// Finds the call stacks behind the memory metrics: allocations, bytes held after layout, and bytes leaked.
struct TracePass: IterationObserver {
  /// The build and the first layout.
  private static let segmentsBeforeBytesHeld: Int = 2

  private let tracer: AllocationTracer
  /// For each segment of an iteration, whether its allocations are counted.
  private let isCounted: [Bool]
  private var segment: Int = 0
  private var bytesHeld: [AllocationTracer.Stack: Int] = [:]

  /// The stacks by the metric's key. The pool must have one thread.
  static func run(on threadPool: ThreadPool, isCounted: [Bool]) throws -> [String: SampledStacks] {
    let threads: [[String: [AllocationTracer.Stack: Int]]] = try threadPool.run { thread in
      // The third iteration is traced, because it is the one that the count pass counts.
      var warmUp: MarkPass = MarkPass()
      for _ in 0..<2 { thread.runIteration(&warmUp) }
      var pass: TracePass = TracePass(tracer: try AllocationTracer(), isCounted: isCounted)
      thread.runIteration(&pass)
      let (counts, kept): ([AllocationTracer.Stack: Int], [AllocationTracer.Stack: Int]) = (
        pass.tracer.counts, pass.tracer.bytesInUse
      )
      // A block that the next iteration frees is no leak, so the leak is what one more iteration adds.
      var next: TracePass = TracePass(tracer: pass.tracer, isCounted: isCounted)
      thread.runIteration(&next)
      pass.tracer.stop()
      return [
        CountedMetric.allocations.key: counts, CountedMetric.bytesHeld.key: pass.bytesHeld,
        CountedMetric.bytesLeaked.key: pass.tracer.bytesInUse.merging(kept.mapValues(-), uniquingKeysWith: +),
      ]
    }
    return threads[0].mapValues(SampledStacks.init(locating:))
  }

  func begin() { (tracer.isCounting, tracer.isRecording) = (isCounted[segment], true) }

  func aside(_ work: () -> Void) {
    tracer.isRecording = false
    work()
    tracer.isRecording = true
  }

  mutating func end() {
    tracer.isRecording = false
    segment += 1
    if segment == Self.segmentsBeforeBytesHeld { bytesHeld = tracer.bytesInUse }
  }
}
