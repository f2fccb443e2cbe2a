import BenchPlatform

extension SampledStacks {
  /// Addresses mean nothing outside this process, so each becomes a place in a file.
  init(locating counts: [[UInt]: Int]) {
    self.init()
    var indices: [UInt: Int] = [:]
    for (addresses, samples) in counts {
      for address in addresses where indices[address] == nil {
        indices[address] = locations.count
        let place: (path: String, address: UInt) = StackSampler.locate(address) ?? ("unknown", 0)
        locations.append(Location(path: place.path, address: place.address))
      }
      stacks.append(Stack(frames: addresses.compactMap { indices[$0] }, samples: samples))
    }
  }
}
