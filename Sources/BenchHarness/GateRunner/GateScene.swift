import BenchPlatform
import BenchResults

/// One scene as a gate sees it: the cases of the head and of the base, if there is one, on the same bytes.
final class GateScene {
  enum Side: CaseIterable {
    case base, head
  }

  /// Short batches keep a pair of samples close in time, so that the machine's drift cancels in their ratio.
  /// On a loaded machine the workers take most of a restart to start, so a minimum of rounds is set.
  private static let samplerOptions: InterleavedSampler.Options = {
    var options: InterleavedSampler.Options = InterleavedSampler.Options()
    options.passesInBatch = 2
    options.leastRounds = 8
    return options
  }()
  /// A process can be slow from its start to its end. More rounds cannot average that out; only more restarts can.
  private static let mostRounds: Int = 40
  private static let secondsInRestart: Double = 0.13

  private let options: RunOptions
  private let preparedScene: PreparedScene
  private var sampler: InterleavedSampler
  private var scene: SceneResult
  private var bases: [Case]
  private var heads: [Case]
  /// By side, then in the order of the cases, then by phase.
  private var instructions: [Side: [[String: Int]]] = [:]
  /// The checks of all cases, and the restarts by the position of the head's case.
  private var secondsSpent: (checking: Double, timing: [Int: Double]) = (0, [:])

  /// The head's engines are those of `options`.
  init(_ scene: SceneResult, plan: IterationPlan, options: RunOptions, base: [RegisteredEngine])
    throws
  {
    self.options = options
    self.preparedScene = try PreparedScene(
      plan: plan, text: options.text, timeout: options.timeout)
    self.sampler = InterleavedSampler(
      preparedScene: preparedScene, seed: UInt64(now()), options: Self.samplerOptions)
    self.scene = preparedScene.describing(scene)
    self.bases = Case.all(
      of: preparedScene.givingSameCells(to: base, as: options.engines), threads: options.settings.threads)
    self.heads = Case.all(
      of: preparedScene.givingSameCells(to: options.engines, as: base), threads: options.settings.threads)
  }

  /// The positions of the cases that may be timed against each other.
  var pairs: [(base: Int, head: Int)] {
    heads.indices.compactMap { head in
      let own: CaseResult = heads[head].result
      guard
        let base = bases.firstIndex(where: {
          $0.result.engine == own.engine && $0.result.threads == own.threads
        }),
        options.mayTime(bases[base]), options.mayTime(heads[head])
      else { return nil }
      return (base, head)
    }
  }

  /// Checks the frames of both sides and takes their counts. `progress` gets the engine that comes next.
  func check(callgrind: Callgrind?, progress: (String) -> Void) throws {
    let start: Int = now()
    defer { secondsSpent.checking = seconds(since: start) }
    var checker: FrameChecker = try FrameChecker(preparedScene: preparedScene, referees: options.referees)
    var baseChecker: FrameChecker = checker
    let names: (heads: [String], bases: [String]) = (heads.map(\.result.engine), bases.map(\.result.engine))
    try checker.runAndCheck(&heads) { progress(names.heads[$0]) }
    try baseChecker.runAndCheck(&bases) { progress(names.bases[$0]) }
    for pair in pairs {
      if !options.settings.allowsMismatch {
        try checker.compare(&heads[pair.head], with: bases[pair.base])
      } else if try checker.rejectNewlyWrongFrames(of: &heads[pair.head], base: bases[pair.base]) {
        // Without frames the case is not timed, and so is not excused.
        heads[pair.head].frames = nil
      }
    }
    (scene.referee, scene.laterReferee) = (checker.referee, checker.laterReferee)
    scene.drawings = try checker.drawings(of: heads)
    guard let callgrind else { return }
    for side in Side.allCases {
      instructions[side] = try cases(of: side).map { counted in
        guard options.mayTime(counted), counted.result.threads == 1 else { return [:] }
        progress("\(counted.result.engine) under valgrind")
        return try callgrind.count(counted.engine, on: preparedScene)
      }
    }
  }

  /// Lets a fresh worker of each side take turns, and returns whether both can still be timed.
  func restart(_ pair: (base: Int, head: Int), number: Int) throws -> Bool {
    let start: Int = now()
    defer { secondsSpent.timing[pair.head, default: 0] += seconds(since: start) }
    var both: [Case] = [bases[pair.base], heads[pair.head]]
    // Batches of one length make the samples pair up.
    let secondsPerIteration: Double = max(both[0].secondsPerIteration, both[1].secondsPerIteration)
    for index in both.indices { both[index].secondsPerIteration = secondsPerIteration }
    try sampler.restart(
      &both, number: number, rounds: Self.mostRounds,
      seconds: Self.secondsInRestart)
    (bases[pair.base], heads[pair.head]) = (both[0], both[1])
    return both.allSatisfy(options.mayTime)
  }

  /// Both cases, with their samples so far.
  func results(of pair: (base: Int, head: Int)) -> (base: CaseResult, head: CaseResult) {
    (finished(bases[pair.base]), finished(heads[pair.head]))
  }

  /// One side's results so far.
  func result(of side: Side) -> SceneResult {
    var result: SceneResult = scene
    for (index, measured) in cases(of: side).enumerated()
    where !measured.engine.record.isFloor || measured.result.status != .unsupported {
      var own: CaseResult = finished(measured)
      for position in own.phases.indices {
        let phase: Phase = own.phases[position].phase
        own.phases[position].instructions = instructions[side]?[index][phase.rawValue]
        own.phases[position].framesDigest = measured.framesDigests[phase]
      }
      if side == .head {
        own.gateSeconds = secondsSpent.checking / Double(heads.count) + (secondsSpent.timing[index] ?? 0)
      }
      result.cases.append(own)
    }
    return result
  }

  /// `nil` if the head has no such engine.
  func causeFinder(for engine: String) -> CauseFinder? {
    func find(_ cases: [Case]) -> RegisteredEngine? { cases.first { $0.result.engine == engine }?.engine }
    return find(heads).map { CauseFinder(preparedScene: preparedScene, base: find(bases), head: $0) }
  }

  private func cases(of side: Side) -> [Case] { side == .base ? bases : heads }

  /// The parts of `total` are kept too, so that a report can say which of them changed.
  private func finished(_ measured: Case) -> CaseResult {
    let chosen: [Phase] = options.settings.phases
    let phases: [Phase] = Phase.allCases.filter {
      chosen.contains($0) || $0 == .layout || chosen.contains(.total) && Phase.partsOfTotal.contains($0)
    }
    return measured.finished(
      phases: phases, excusesMismatch: options.settings.allowsMismatch)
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
