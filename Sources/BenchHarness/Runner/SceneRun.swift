import BenchPlatform
import BenchResults
import BenchWorker

/// Takes one scene through a `run`: checks and counts every case, then times those that may be timed.
package struct SceneRun {
  /// Ten restarts give a usable interval. Under a tight budget, three still give one.
  private static let restarts: ClosedRange<Int> = 3...10
  /// Without a budget, each restart has three rounds, and a scene stops at about this many seconds.
  private static let defaultSeconds: Double = 12

  private let options: RunOptions
  private let preparedScene: PreparedScene
  private var scene: SceneResult
  /// The engines' cases, followed by the thread controls.
  private var cases: [Case] = []

  /// `scene` has the name, title and depth, and the rest is filled in. `progress` gets the share that is done.
  init(_ scene: SceneResult, plan: IterationPlan, options: RunOptions, progress: (Double) -> Void)
    throws
  {
    self.options = options
    self.preparedScene = try PreparedScene(
      plan: plan, text: options.text, timeout: options.timeout,
      progress: { progress($0 / 4) })
    // Any translation is made now, while the harness holds neither right frames nor a worker.
    for engine in options.engines {
      _ = try preparedScene.script(for: engine.record) { progress(0.25 + 0.75 * $0) }
    }
    self.scene = preparedScene.describing(scene)
  }

  /// What has been measured so far, or `nil` before any case has an outcome.
  package var result: SceneResult? {
    let isTimed: Bool = cases.contains { !$0.samples.isEmpty }
    guard isTimed || !cases.isEmpty && !cases.contains(where: options.mayTime) else { return nil }
    var result: SceneResult = scene
    for measured in cases.map(\.withoutDisturbedRestarts) where !measured.usesSeparateProcesses {
      if measured.result.engine == WorkerProtocol.controlName {
        guard let samples = measured.samples[Phase.layout.rawValue] else { continue }
        result.controls.append(ControlResult(threads: measured.result.threads, samples: samples))
      } else if !measured.engine.record.isFloor || measured.result.status != .unsupported {
        result.cases.append(finished(measured))
      }
    }
    return result
  }

  /// Checks and counts every case. `progress` gets the share that is done and what comes next.
  package mutating func check(progress: (Double, String) -> Void) throws {
    var checked: [Case] = Case.all(of: options.engines, threads: options.settings.threads)
    // Finding the right frames takes about as long as checking two cases.
    let finding: Double = 2 / Double(checked.count + 2)
    let checker: FrameChecker = try FrameChecker(preparedScene: preparedScene, referees: options.referees) {
      progress(finding * $0, "finding the right frames")
    }
    Jemalloc.returnFreeMemory()
    try checker.runAndCheck(&checked) { progress(finding + (1 - finding) * $0, "checking \($1)") }
    scene.referee = checker.referee
    scene.laterReferee = checker.laterReferee
    scene.drawings = try checker.drawings(of: checked)
    scene.describeViews(of: checked)
    cases = checked
  }

  /// Times the cases that passed, within about `budget` seconds, or without one within `share` of the usual time.
  package mutating func time(budget: Double?, share: Double = 1, progress: (Double, String) -> Void) throws {
    guard cases.contains(where: options.mayTime) else { return }
    for index in cases.indices where !options.mayTime(cases[index]) { cases[index].frames = nil }
    Jemalloc.returnFreeMemory()
    if options.settings.threads.count > 1 {
      cases += cases.compactMap(\.processControl)
      cases += try options.settings.threads.map {
        try Case.arithmeticControl(for: preparedScene, threads: $0)
      }
    }
    var samplerOptions: InterleavedSampler.Options = InterleavedSampler.Options()
    samplerOptions.probes = true
    samplerOptions.boundsMemory = true
    // A debug build's times mean nothing on an idle host either.
    samplerOptions.retakesDisturbed = !Machine.isDebugBuild
    if options.settings.isCold == true {
      samplerOptions.evictionPath = preparedScene.folder.newFile("eviction")
      try samplerOptions.evictionPath.map(CacheEviction.createFile)
    }
    var sampler: InterleavedSampler = InterleavedSampler(
      preparedScene: preparedScene, seed: options.settings.seed, options: samplerOptions)
    let limit: Double = budget ?? share * Self.defaultSeconds
    let (fewest, most): (Int, Int) = (Self.restarts.lowerBound, Self.restarts.upperBound)
    let start: Int = now()
    for number in 0..<most {
      let spent: Double = seconds(since: start)
      if number >= fewest, spent + spent / Double(number) > limit { break }
      // A restart gets a little less than its share of the time, since its last round runs past the end.
      try sampler.restart(
        &cases, number: number, rounds: budget == nil ? 3 : 40, seconds: 0.8 * limit / Double(most)
      ) {
        let done: Double = Double(number) + $0
        progress(
          max(done / Double(most), min(seconds(since: start) / limit, done / Double(fewest))), "timing")
      }
    }
  }

  /// A case's result, with its thread control and any reason not to rank it.
  private func finished(_ measured: Case) -> CaseResult {
    var result: CaseResult = measured.finished(phases: options.settings.phases)
    guard result.isTimed else { return result }
    let control: Case? = cases.lazy.map(\.withoutDisturbedRestarts).first {
      $0.usesSeparateProcesses && $0.result.engine == result.engine && $0.result.threads == result.threads
    }
    result.unrankedReason =
      measured.evidence.reasonNotToRank(samples: measured.samples)
      ?? (measured.metBusyHost ? CaseResult.busyHostReason : nil)
    for index in result.phases.indices {
      let phase: Phase = result.phases[index].phase
      result.phases[index].processSamples = control?.samples[phase.rawValue]
      guard phase == .layout else { continue }
      result.phases[index].unrankedReason = measured.evidence.reasonNotToRankLayout(
        samples: measured.samples, nodes: scene.nodes)
    }
    return result
  }
}
