import BenchSupport

private func require(_ holds: Bool, _ place: String, _ problem: @autoclosure () -> String)
  throws(FileFault)
{
  if !holds { throw FileFault(place: place, problem: problem()) }
}

private func require<Value: Comparable>(_ value: Value?, in range: ClosedRange<Value>, _ place: String)
  throws(FileFault)
{
  guard let value else { return }
  try require(range.contains(value), place, "is \(value), outside \(range.lowerBound) to \(range.upperBound)")
}

private func requireUnique(_ keys: [some Hashable], _ place: String, _ what: String) throws(FileFault) {
  try require(Set(keys).count == keys.count, place, "has \(what) twice")
}

private func within(_ place: @autoclosure () -> String, _ check: () throws -> Void) throws {
  do {
    try check()
  } catch var fault as FileFault {
    fault.place = "\(place()).\(fault.place)"
    throw fault
  }
}

private func checkEach<Item>(of items: [Item], _ place: String, _ check: (Item) throws -> Void) throws {
  for (index, item) in items.enumerated() { try within("\(place)[\(index)]") { try check(item) } }
}

private let wholeNumbers: ClosedRange<Int> = 0...(1 << 53)
private let threadCounts: ClosedRange<Int> = 1...Limits.threads
/// Up to eleven days.
private let nanoseconds: ClosedRange<Double> = 0...1e15
private let lengths: ClosedRange<Double> = 0...Double(Float.greatestFiniteMagnitude)

private func check(_ samples: Samples) throws {
  for process in samples {
    try require(process.first { !nanoseconds.contains($0) }, in: nanoseconds, "samples")
  }
}

private func check(_ counts: Counts) throws {
  for metric in CountedMetric.all { try require(counts[metric], in: wholeNumbers, metric.key) }
}

private func check(frame: [Double], _ place: String) throws {
  try require(
    frame.count == 4 && frame.allSatisfy { lengths.contains(abs($0)) }, place, "is not [x, y, width, height]")
}

extension RunResults {
  /// Checks all that reports rely on.
  package func validate() throws {
    try require(environment.cores, in: 1...wholeNumbers.upperBound, "environment.cores")
    try require(environment.cpuQuota, in: 0...1e15, "environment.cpuQuota")
    for share in (settings.gate?.thresholds ?? [:]).values {
      try require(share, in: 0...100, "settings.gate.thresholds")
    }
    for threads in settings.threads { try require(threads, in: threadCounts, "settings.threads") }
    try require(settings.measuringMethod.rawValue, in: 1...wholeNumbers.upperBound, "settings.method")
    if let shard = settings.shard {
      try require(shard.index, in: 1...max(1, shard.count), "settings.shard.index")
      try require(shard.count, in: 1...wholeNumbers.upperBound, "settings.shard.count")
    }
    try requireUnique(engines.map(\.name), "engines", "a name")
    try requireUnique(scenes.map(\.title), "scenes", "a title")
    let names: Set<String> = Set(engines.map(\.name))
    try checkEach(of: scenes, "scenes") { try $0.validate(engines: names) }
    try checkEach(of: furtherTexts ?? [], "furtherTexts") { try $0.validate() }
  }
}

extension SceneResult {
  fileprivate func validate(engines: Set<String>) throws {
    for (place, count) in [("cells", cells), ("nodes", nodes), ("texts", texts), ("depth", depth ?? 0)] {
      try require(count, in: wholeNumbers, place)
    }
    try require(width, in: lengths, "width")
    try requireUnique(cases.map { "\($0.threads) \($0.engine)" }, "cases", "an engine and thread count")
    try requireUnique(controls.map(\.threads), "controls", "a thread count")
    try checkEach(of: drawings, "drawings") { try $0.validate() }
    try checkEach(of: controls, "controls") { control in
      try require(control.threads, in: threadCounts, "threads")
      try check(control.samples)
    }
    try checkEach(of: cases, "cases") { result in
      try require(engines.contains(result.engine), "engine", "is not among the engines")
      try result.validate()
    }
  }
}

extension CaseResult {
  fileprivate func validate() throws {
    try require(threads, in: threadCounts, "threads")
    try check(counts)
    try require(gateSeconds, in: 0...1e9, "gateSeconds")
    try requireUnique(phases.map(\.phase), "phases", "a phase")
    try checkEach(of: phases, "phases") { phase in
      try check(phase.samples)
      try check(phase.processSamples ?? [])
      try check(phase.counts)
      try require(phase.measureNanoseconds, in: nanoseconds, "measureNanoseconds")
      try checkEach(of: phase.stepKinds ?? [], "stepKinds") { kind in
        try require(kind.steps, in: wholeNumbers, "steps")
        try require(kind.allocatingSteps, in: 0...kind.steps, "allocatingSteps")
        try require(kind.p50, in: nanoseconds, "p50")
        try require(kind.total, in: nanoseconds, "total")
      }
      guard let frames = phase.frameTimes else { return }
      try require(frames.count, in: wholeNumbers, "frameTimes.count")
      for time in [frames.p50, frames.p99, frames.worst] { try require(time, in: nanoseconds, "frameTimes") }
      for share in [frames.lateAt120Hz, frames.lateAt60Hz] { try require(share, in: 0...1, "frameTimes") }
    }
    guard let mismatch else { return }
    try require(status != .ok, "status", "is ok although the frames differ")
    try within("mismatch") {
      try require(mismatch.comparedNodes, in: wholeNumbers, "comparedNodes")
      try require(mismatch.differingNodes, in: 0...mismatch.comparedNodes, "differingNodes")
      try within("drawing") { try mismatch.drawing.validate() }
      for frame in mismatch.actualFrames { try check(frame: frame, "actualFrames") }
    }
  }
}

extension CellDrawing {
  fileprivate func validate() throws {
    try checkEach(of: Array(boxes.enumerated()), "boxes") { index, box in
      try require(box.parent.map((0..<index).contains) ?? true, "parent", "is not an earlier box")
      try check(frame: box.frame, "frame")
      try require(box.fontSize, in: lengths, "fontSize")
      try require(box.lineHeight, in: lengths, "lineHeight")
    }
  }
}
