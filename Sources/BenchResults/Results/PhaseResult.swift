/// Nanoseconds for one pass over the scene: one list for each restart of the worker, in the order they ran.
package typealias Samples = [[Double]]

/// The times and counts of one phase of a case.
package struct PhaseResult: Equatable, Sendable {
  package var phase: Phase
  var samples: Samples
  /// The thread control of a case with several threads: the times of the same work with each thread in a process
  /// of its own. Those share the machine's cores and caches but none of the engine's state.
  package var processSamples: Samples?
  /// False when no referee could say whether this phase's frames are right.
  package var isChecked: Bool = true
  /// Why this phase is not ranked although the case's other phases are, as a clause.
  package var unrankedReason: String?
  /// Whether the engine lacks this phase's edit, so that the harness had it rebuild the cells.
  package var rebuildsCells: Bool = false
  /// The metrics of one pass.
  package var counts: Counts = Counts()
  /// How long the phase's text measurements take when they are replayed without the engine; at 1 thread only.
  package var measureNanoseconds: Double?
  /// The time of each frame, for `scroll` and `replay`.
  package var frameTimes: FrameTimes?
  /// The times by kind of change, for `replay`.
  package var stepKinds: [StepKind]?
  /// A digest of the frames after this phase's steps. Only a gate or a baseline takes it.
  package var framesDigest: String?
  /// The cells whose frames are wrong after one of this phase's steps, if there are any. Only a gate or a baseline
  /// lists them.
  package var wrongCells: [Int]?
  /// By the metric's key, the lowest and the highest value of each count that was not the same in every process.
  /// The first layout also holds those of the whole case.
  package var countRanges: [String: ClosedRange<Int>]?

  package init(phase: Phase, samples: Samples) {
    self.phase = phase
    self.samples = samples
  }

  /// The samples of the restarts that took any.
  package var processes: Samples { samples.filter { !$0.isEmpty } }
}

extension PhaseResult: Codable {
  private enum CodingKeys: CodingKey {
    case phase, samples, processSamples, isChecked, unrankedReason, rebuildsCells, measureNanoseconds
    case frameTimes, stepKinds, framesDigest, wrongCells, countRanges
  }

  package init(from decoder: any Decoder) throws {
    let container: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
    phase = try container.decode(Phase.self, forKey: .phase)
    samples = try container.decode(Samples.self, forKey: .samples)
    processSamples = try container.decodeIfPresent(Samples.self, forKey: .processSamples)
    isChecked = try container.decode(Bool.self, forKey: .isChecked)
    unrankedReason = try container.decodeIfPresent(String.self, forKey: .unrankedReason)
    rebuildsCells = try container.decode(Bool.self, forKey: .rebuildsCells)
    measureNanoseconds = try container.decodeIfPresent(Double.self, forKey: .measureNanoseconds)
    frameTimes = try container.decodeIfPresent(FrameTimes.self, forKey: .frameTimes)
    stepKinds = try container.decodeIfPresent([StepKind].self, forKey: .stepKinds)
    framesDigest = try container.decodeIfPresent(String.self, forKey: .framesDigest)
    wrongCells = try container.decodeIfPresent([Int].self, forKey: .wrongCells)
    countRanges = try container.decodeIfPresent([String: ClosedRange<Int>].self, forKey: .countRanges)
    counts = try Counts(from: decoder)
  }

  package func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(phase, forKey: .phase)
    try container.encode(samples, forKey: .samples)
    try container.encodeIfPresent(processSamples, forKey: .processSamples)
    try container.encode(isChecked, forKey: .isChecked)
    try container.encodeIfPresent(unrankedReason, forKey: .unrankedReason)
    try container.encode(rebuildsCells, forKey: .rebuildsCells)
    try container.encodeIfPresent(measureNanoseconds, forKey: .measureNanoseconds)
    try container.encodeIfPresent(frameTimes, forKey: .frameTimes)
    try container.encodeIfPresent(stepKinds, forKey: .stepKinds)
    try container.encodeIfPresent(framesDigest, forKey: .framesDigest)
    try container.encodeIfPresent(wrongCells, forKey: .wrongCells)
    try container.encodeIfPresent(countRanges, forKey: .countRanges)
    try counts.encode(to: encoder)
  }
}
