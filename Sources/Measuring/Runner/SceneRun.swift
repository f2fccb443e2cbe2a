import Platform
import Results
import WireProtocol

/// What to run on every scene.
package struct RunOptions {
  package var engines: [RegisteredEngine]
  package var settings: Settings
  package var text: TextChoice = .fixed
  package var referees: Referees = Referees()
  /// The seconds that one iteration may take, instead of a limit that grows with the scene.
  package var timeout: Double?

  package init(engines: [RegisteredEngine], settings: Settings) {
    self.engines = engines
    self.settings = settings
  }

  package func mayTime(_ candidate: Case) -> Bool {
    candidate.frames != nil && (candidate.result.status != .differs || settings.allowsMismatch)
  }
}

/// Takes one scene through the measuring rules: check, count, then time what may be timed.
package struct SceneRun {
  /// Ten restarts give a usable interval; under a tight budget three still give one.
  private static let restarts: ClosedRange<Int> = 3...10
  /// Without a budget, a scene stops after three rounds a restart or at this many seconds.
  private static let defaultSeconds: Double = 12

  private let options: RunOptions
  private let preparedScene: PreparedScene
  private var scene: SceneResult
  private var cases: [Case] = []

  /// `scene` has the name, title and depth; the rest is filled in.
  package init(_ scene: SceneResult, plan: IterationPlan, options: RunOptions) throws {
    self.options = options
    self.preparedScene = try PreparedScene(plan: plan, text: options.text, timeout: options.timeout)
    self.scene = preparedScene.describing(scene)
  }

  /// What has been measured so far, or `nil` before any case has an outcome.
  package var result: SceneResult? {
    let isTimed: Bool = cases.contains { !$0.samples.isEmpty }
    guard isTimed || !cases.isEmpty && !cases.contains(where: options.mayTime) else { return nil }
    return measured
  }

  /// The cases as they stand, with counts but perhaps without times.
  package var measured: SceneResult {
    var result: SceneResult = scene
    for finished in cases {
      if finished.result.engine == WorkerProtocol.controlName {
        guard let samples = finished.samples[Phase.layout.rawValue] else { continue }
        result.controls.append(ControlResult(threads: finished.result.threads, samples: samples))
      } else if !finished.engine.record.isFloor || finished.result.status != .unsupported {
        result.cases.append(finished.finished(phases: options.settings.phases, plan: preparedScene.plan))
      }
    }
    return result
  }

  /// Checks and counts every case. `progress` gets the share that is done and what comes next.
  package mutating func check(progress: (Double, String) -> Void) throws {
    var checked: [Case] = Case.all(of: options.engines, threads: options.settings.threads)
    Jemalloc.returnFreeMemory()
    for index in checked.indices {
      progress(Double(index) / Double(checked.count), "checking \(checked[index].result.engine)")
      try checked[index].runUntimed(on: preparedScene)
    }
    // Only now, so that the right frames of a large scene are never in memory beside a worker.
    progress(1, "finding the right frames")
    var checker: FrameChecker = try FrameChecker(preparedScene: preparedScene, referees: options.referees)
    try checker.check(&checked)
    scene.referee = checker.referee
    scene.drawings = try checker.drawings(of: checked)
    cases = checked
  }

  /// Times the cases that passed, within about `budget` seconds.
  package mutating func time(budget: Double?, progress: (Double, String) -> Void) throws {
    guard cases.contains(where: options.mayTime) else { return }
    Jemalloc.returnFreeMemory()
    if options.settings.threads.count > 1 { try addControls() }
    for index in cases.indices where !options.mayTime(cases[index]) { cases[index].frames = nil }
    let limit: Double = budget ?? Self.defaultSeconds
    let most: Int = Self.restarts.upperBound
    var sampler: InterleavedSampler = InterleavedSampler(
      preparedScene: preparedScene, seed: options.settings.seed)
    let start: Int = now()
    for number in 0..<most {
      let spent: Double = seconds(since: start)
      if number >= Self.restarts.lowerBound, spent + spent / Double(number) > limit { break }
      progress(max(Double(number) / Double(most), min(spent / limit, Double(number) / 3)), "timing")
      // Most of a share, since the round that passes it still runs to its end.
      try sampler.restart(
        &cases, number: number, rounds: budget == nil ? 3 : 40, seconds: 0.8 * limit / Double(most))
    }
  }

  private mutating func addControls() throws {
    var control: RegisteredEngine = RegisteredEngine(record: EngineRecord(name: WorkerProtocol.controlName))
    control.record.features = options.engines.flatMap(\.record.features)
    for threads in options.settings.threads {
      var controlCase: Case = Case(engine: control, threads: threads)
      try controlCase.runUntimed(on: preparedScene, counting: false)
      cases.append(controlCase)
    }
  }
}
