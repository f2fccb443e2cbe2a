import BenchPlatform
import BenchResults

/// One scene as a gate sees it: the cases of the head and of the base, if there is one, on the same bytes.
final class GateScene {
  enum Side: CaseIterable {
    case base, head
  }

  /// The positions of a case on both sides.
  typealias Pair = (base: Int, head: Int)

  /// Short batches keep a pair of samples close in time, so that the machine's drift cancels in their ratio.
  /// On a loaded machine the workers take most of a restart to start, so a minimum of rounds is set.
  private static let samplerOptions: InterleavedSampler.Options = {
    var options: InterleavedSampler.Options = InterleavedSampler.Options()
    options.passesInBatch = 2
    options.leastRounds = 4
    return options
  }()
  /// A process can be slow from its start to its end. More rounds cannot average that out; only more restarts can.
  private static let mostRounds: Int = 30
  private static let secondsInRestart: Double = 0.08
  /// A count regresses only if it does so in this many processes of each side. Two values that are equally likely
  /// then raise a false alarm once in 4,096 times.
  private static let processesToConfirm: Int = 6

  private let options: RunOptions
  private let policy: Policy
  /// What stands in for a base that cannot be run.
  private let baseline: Baseline?
  private let preparedScene: PreparedScene
  private var sampler: InterleavedSampler
  private var scene: SceneResult
  private var bases: [GateCase]
  private var heads: [GateCase]
  /// The checks of all cases, and the restarts by the position of the head's case.
  private var secondsSpent: (checking: Double, timing: [Int: Double]) = (0, [:])

  /// The head's engines are those of `options`.
  init(
    _ scene: SceneResult, plan: IterationPlan, options: RunOptions, policy: Policy, base: [RegisteredEngine],
    baseline: Baseline?
  ) throws {
    (self.options, self.policy, self.baseline) = (options, policy, baseline)
    self.preparedScene = try PreparedScene(plan: plan, text: options.text, timeout: options.timeout)
    self.sampler = InterleavedSampler(
      preparedScene: preparedScene, seed: UInt64(now()), options: Self.samplerOptions)
    self.scene = preparedScene.describing(scene)
    self.bases = Case.all(
      of: preparedScene.givingSameCells(to: base, as: options.engines), threads: options.settings.threads
    ).map(GateCase.init)
    self.heads = Case.all(
      of: preparedScene.givingSameCells(to: options.engines, as: base), threads: options.settings.threads
    ).map(GateCase.init)
  }

  /// The cases that may be timed against each other.
  var pairs: [Pair] {
    heads.indices.filter { heads[$0].isUsable }.compactMap { head in base(of: head).map { ($0, head) } }
  }

  /// Checks the frames of both sides and takes their counts. `progress` gets the engine that comes next.
  func check(callgrind: Callgrind?, progress: (String) -> Void) throws {
    let start: Int = now()
    defer { secondsSpent.checking = seconds(since: start) }
    try checkFrames(progress: progress)
    // A text plugin's caches cannot be told from a leak, so leaks are counted with fixed text.
    let withFixedText: PreparedScene? =
      options.text.plugin == nil ? nil : try PreparedScene(plan: preparedScene.plan, timeout: options.timeout)
    for head in heads.indices where heads[head].isUsable {
      let counter: Callgrind? = heads[head].run.result.threads == 1 ? callgrind : nil
      progress(heads[head].run.result.engine + (counter == nil ? "" : " under valgrind"))
      try onBothSides(of: head) { own in
        if let withFixedText { try own.recount(on: withFixedText, keeping: .bytesLeaked) }
        if let counter { try own.countInstructions(in: phases, on: preparedScene, by: counter) }
      }
      try confirmCounts(of: head, instructionsIn: phases, by: counter, leaksOn: withFixedText)
    }
  }

  /// Counts the instructions of the phases whose time stayed unclear.
  func countInstructions(of pair: Pair, in unclear: [Phase], by callgrind: Callgrind) throws {
    try onBothSides(of: pair.head) { try $0.countInstructions(in: unclear, on: preparedScene, by: callgrind) }
    try confirmCounts(of: pair.head, instructionsIn: unclear, by: callgrind, leaksOn: nil)
  }

  /// Lets a fresh worker of each side take turns, and returns whether both can still be timed.
  func restart(_ pair: Pair, number: Int) throws -> Bool {
    let start: Int = now()
    defer { secondsSpent.timing[pair.head, default: 0] += seconds(since: start) }
    var both: [Case] = [bases[pair.base].run, heads[pair.head].run]
    // Batches of one length make the samples pair up.
    let secondsPerIteration: Double = max(both[0].secondsPerIteration, both[1].secondsPerIteration)
    for index in both.indices { both[index].secondsPerIteration = secondsPerIteration }
    try sampler.restart(&both, number: number, rounds: Self.mostRounds, seconds: Self.secondsInRestart)
    (bases[pair.base].run, heads[pair.head].run) = (both[0], both[1])
    return bases[pair.base].isUsable && heads[pair.head].isUsable
  }

  /// Both cases' times so far.
  func times(of pair: Pair) -> TimePair {
    TimePair(
      base: bases[pair.base].result(in: phases), head: heads[pair.head].result(in: phases), policy: policy)
  }

  /// Whether a count of the head has regressed, so that its time no longer decides anything.
  func hasRegressedInCounts(_ pair: Pair) -> Bool {
    movedCounts(of: pair.head)?.contains { $0.verdict == .regressed } == true
  }

  /// One side's results so far.
  func result(of side: Side) -> SceneResult {
    var result: SceneResult = scene
    for (index, measured) in (side == .base ? bases : heads).enumerated()
    where !measured.run.engine.record.isFloor || measured.run.result.status != .unsupported {
      var own: CaseResult = measured.result(in: phases)
      if side == .head {
        own.gateSeconds = secondsSpent.checking / Double(heads.count) + (secondsSpent.timing[index] ?? 0)
      }
      result.cases.append(own)
    }
    return result
  }

  /// `nil` if the head has no such engine.
  func causeFinder(for engine: String, changes: SourceChanges) -> CauseFinder? {
    func find(_ cases: [GateCase]) -> RegisteredEngine? {
      cases.first { $0.run.result.engine == engine }?.run.engine
    }
    return find(heads).map {
      CauseFinder(preparedScene: preparedScene, base: find(bases), head: $0, changes: changes)
    }
  }

  /// The parts of `total` are kept too, so that a report can say which of them changed.
  private var phases: [Phase] {
    let chosen: [Phase] = options.settings.phases
    return Phase.allCases.filter {
      chosen.contains($0) || $0 == .layout || chosen.contains(.total) && Phase.partsOfTotal.contains($0)
    }
  }

  /// No cell that was right may become wrong. Where there is no referee, the base's frames count as right.
  private func checkFrames(progress: (String) -> Void) throws {
    let checker: FrameChecker = try FrameChecker(preparedScene: preparedScene, referees: options.referees)
    func checked(_ cases: [GateCase]) throws -> [GateCase] {
      var runs: [Case] = cases.map(\.run)
      try checker.runAndCheck(&runs) { progress($1) }
      return try runs.map { run in
        var own: GateCase = GateCase(run)
        own.wrongCells = try checker.wrongCells(of: run)
        return own
      }
    }
    (heads, bases) = (try checked(heads), try checked(bases))
    for head in heads.indices where heads[head].isUsable {
      var passes: Bool = heads[head].run.result.status != .differs || options.settings.allowsMismatch
      if let earlier = record(before: head) {
        let digests: [Phase: String] = heads[head].run.framesDigests
        passes = try checker.accept(&heads[head].run) {
          earlier.isKnownToBeWrong(cell: $0, after: $1, digest: digests[$1])
        }
      }
      if passes, !policy.acceptsFrames, let base = base(of: head) {
        passes = try checker.accept(&heads[head].run, ifLike: bases[base].run)
      }
      if !passes { heads[head].run.frames = nil }
    }
    (scene.referee, scene.laterReferee) = (checker.referee, checker.laterReferee)
    scene.drawings = try checker.drawings(of: heads.map(\.run))
    scene.describeViews(of: heads.map(\.run))
  }

  /// Counts again in fresh processes while a count seems to have moved, since counts can be random. A case that
  /// goes into a new baseline is counted until its range is known.
  private func confirmCounts(
    of head: Int, instructionsIn counted: [Phase], by callgrind: Callgrind?,
    leaksOn withFixedText: PreparedScene?
  ) throws {
    for done in 1..<Self.processesToConfirm where heads[head].isUsable {
      let sides: [CaseRecord] = [record(of: heads[head])] + [record(before: head)].compactMap(\.self)
      let moved: [Change]? = movedCounts(of: head)
      let open: [Quantity] = Quantity.counts.filter { quantity in
        let own: [Verdict]? = moved?.filter { $0.quantity == quantity }.map(\.verdict)
        guard own.map({ !$0.isEmpty }) ?? (bases.isEmpty && baseline == nil) else { return false }
        // Instructions take long to count, and random ones practically never repeat.
        let mayRepeatByChance: Bool = quantity.metric != .instructions && own?.contains(.regressed) != false
        return done == 1 || mayRepeatByChance || sides.contains { $0.varies(quantity, policy: policy) }
      }
      try onBothSides(of: head) { own in
        if open.contains(where: { $0.metric != .instructions }) { try own.recount(on: preparedScene) }
        if let withFixedText, open.contains(where: { $0.metric == .bytesLeaked }) {
          try own.recount(on: withFixedText, keeping: .bytesLeaked)
        }
        if let callgrind, open.contains(where: { $0.metric == .instructions }) {
          try own.countInstructions(in: counted, on: preparedScene, by: callgrind)
        }
      }
    }
  }

  /// `nil` if there is nothing to compare with.
  private func movedCounts(of head: Int) -> [Change]? {
    record(before: head).map { record(of: heads[head]).changes(since: $0, policy: policy) }?
      .filter { $0.verdict != .unchanged }
  }

  private func onBothSides(of head: Int, _ body: (inout GateCase) throws -> Void) rethrows {
    if let base = base(of: head) { try body(&bases[base]) }
    try body(&heads[head])
  }

  /// The position of the base's case that goes with one of the head's, if it is usable.
  private func base(of head: Int) -> Int? {
    let own: CaseResult = heads[head].run.result
    return bases.firstIndex {
      $0.isUsable && $0.run.result.engine == own.engine && $0.run.result.threads == own.threads
    }
  }

  private func record(of measured: GateCase) -> CaseRecord {
    CaseRecord(measured.result(in: phases), in: scene)
  }

  /// What the base or the baseline has for one of the head's cases.
  private func record(before head: Int) -> CaseRecord? {
    let name: CaseName = record(of: heads[head]).name
    return base(of: head).map { record(of: bases[$0]) } ?? baseline?.cases.first { $0.name == name }
  }
}

extension PreparedScene {
  /// One side's engines, changed so that each gets the translation to flexbox if its namesake on the other side
  /// needs it. Otherwise an engine that has gained or lost the core kinds would be compared on other work.
  fileprivate func givingSameCells(to engines: [RegisteredEngine], as others: [RegisteredEngine])
    -> [RegisteredEngine]
  {
    engines.map { engine in
      var flexboxOnly: RegisteredEngine = engine
      flexboxOnly.record.features.removeAll(where: Self.translatedFeatures.contains)
      let namesake: RegisteredEngine? = others.first { $0.record.name == engine.record.name }
      let translatesBoth: Bool = [namesake, flexboxOnly].allSatisfy {
        $0.flatMap { translator(for: $0.record) } == .harness
      }
      return translatesBoth ? flexboxOnly : engine
    }
  }
}
