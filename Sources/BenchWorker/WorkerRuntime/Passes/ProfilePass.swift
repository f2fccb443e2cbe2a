import BenchPlatform
import BenchSupport

/// Samples the call stack inside the segments of some phases, and nowhere else.
struct ProfilePass: IterationObserver {
  private let sampler: StackSampler
  /// For each segment of an iteration, whether to sample it.
  private let isSampled: [Bool]
  private var segment: Int = 0
  private var samplesThis: Bool = false

  /// The pool must have one thread.
  static func run(on threadPool: ThreadPool, isSampled: [Bool], seconds limit: Double) throws -> SampledStacks
  {
    let counts: [[FoldedCalls<UInt>: Int]] = try threadPool.run { thread in
      let sampler: StackSampler = try StackSampler()
      // The first iteration pays for what a process sets up once, so it is not sampled.
      var warmUp: ProfilePass = ProfilePass(sampler: sampler, isSampled: [false])
      thread.runIteration(&warmUp)
      var pass: ProfilePass = ProfilePass(sampler: sampler, isSampled: isSampled)
      let start: Int = now()
      repeat {
        thread.runIteration(&pass)
        sampler.collect()
      } while seconds(since: start) < limit
      return sampler.counts
    }
    return SampledStacks(folded: counts[0])
  }

  mutating func begin() {
    samplesThis = isSampled[segment]
    segment = (segment + 1) % isSampled.count
    if samplesThis { sampler.resume() }
  }

  func end() { sampler.pause() }

  func aside(_ work: () -> Void) {
    sampler.pause()
    work()
    if samplesThis { sampler.resume() }
  }
}
