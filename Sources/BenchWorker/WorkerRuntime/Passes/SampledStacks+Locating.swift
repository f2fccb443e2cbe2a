import BenchPlatform
import BenchSupport

extension SampledStacks {
  init(locating counts: [[UInt]: Int]) { self.init(counts.map { ($0, [], $1) }) }

  init(folded counts: [FoldedCalls<UInt>: Int]) { self.init(counts.map { ($0.path, $0.skipped, $1) }) }

  /// Addresses mean nothing outside this process, so each becomes a place in a file.
  private init(_ sampled: [(path: [UInt], skipped: Set<UInt>, samples: Int)]) {
    self.init()
    var indices: [UInt: Int] = [:]
    for (path, skipped, samples) in sampled {
      for address in path + skipped where indices[address] == nil {
        indices[address] = locations.count
        let place: (path: String, address: UInt) = StackSampler.locate(address) ?? ("unknown", 0)
        locations.append(Location(path: place.path, address: place.address))
      }
      stacks.append(
        Stack(
          frames: path.compactMap { indices[$0] }, skipped: skipped.compactMap { indices[$0] },
          samples: samples))
    }
  }
}
