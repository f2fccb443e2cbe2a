import Platform
import WireProtocol

/// Samples the call stack inside the segments of some phases, and nowhere else.
struct ProfilePass: IterationObserver {
  private let sampler: StackSampler
  /// For each segment of an iteration, whether to sample it.
  private let isSampled: [Bool]
  private var segment: Int = 0

  /// The pool must have one thread.
  static func run(on threadPool: ThreadPool, isSampled: [Bool], seconds limit: Double) throws -> SampledStacks
  {
    let counts: [[[UInt]: Int]] = try threadPool.run { thread in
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
    return located(counts[0])
  }

  mutating func begin() {
    let samplesThis: Bool = isSampled[segment]
    segment = (segment + 1) % isSampled.count
    if samplesThis { sampler.resume() }
  }

  func end() { sampler.pause() }

  /// Addresses mean nothing outside this process, so each becomes a place in a file.
  private static func located(_ counts: [[UInt]: Int]) -> SampledStacks {
    var result: SampledStacks = SampledStacks()
    var indices: [UInt: Int] = [:]
    for (addresses, samples) in counts {
      for address in addresses where indices[address] == nil {
        indices[address] = result.locations.count
        let place: (path: String, address: UInt) = StackSampler.locate(address) ?? ("unknown", 0)
        result.locations.append(SampledStacks.Location(path: place.path, address: place.address))
      }
      result.stacks.append(
        SampledStacks.Stack(frames: addresses.compactMap { indices[$0] }, samples: samples))
    }
    return result
  }
}
