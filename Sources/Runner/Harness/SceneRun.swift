import LayoutScene
import Results

/// What to run on every scene.
package struct RunOptions {
  package var entrants: [Entrant]
  package var settings: Settings
  package var text: TextChoice = .fixed
  package var referees: Referees = Referees()
  /// The seconds that one life may take, instead of a limit that grows with the scene.
  package var timeout: Double?

  package init(entrants: [Entrant], settings: Settings) {
    self.entrants = entrants
    self.settings = settings
  }

  func mayTime(_ candidate: Case) -> Bool {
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
  private let stage: Stage
  private var scene: SceneResult
  private var cases: [Case] = []

  /// `scene` has the name, title and depth; the rest is filled in.
  package init(_ scene: SceneResult, plan: LifePlan, options: RunOptions) throws {
    self.options = options
    self.stage = try Stage(plan: plan, text: options.text, timeout: options.timeout)
    self.scene = stage.describing(scene)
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
      if finished.result.engine == ArithmeticControl.name {
        guard let samples = finished.samples[Phase.layout.rawValue] else { continue }
        result.controls.append(ControlResult(threads: finished.result.threads, samples: samples))
      } else if !finished.entrant.record.isFloor || finished.result.status != .unsupported {
        result.cases.append(finished.finished(phases: options.settings.phases, plan: stage.plan))
      }
    }
    return result
  }

  /// Checks and counts every case. `progress` gets the share that is done and what comes next.
  package mutating func check(progress: (Double, String) -> Void) throws {
    var checked: [Case] = Case.all(of: options.entrants, threads: options.settings.threads)
    Jemalloc.returnFreeMemory()
    for index in checked.indices {
      progress(Double(index) / Double(checked.count), "checking \(checked[index].result.engine)")
      try checked[index].rehearse(on: stage)
    }
    // Only now, so that the right frames of a large scene are never in memory beside a worker.
    progress(1, "finding the right frames")
    var judge: Judge = try Judge(stage: stage, referees: options.referees)
    try judge.judge(&checked)
    scene.referee = judge.referee
    scene.drawings = try judge.drawings(of: checked)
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
    var turns: Turns = Turns(stage: stage, seed: options.settings.seed)
    let start: Int = now()
    for number in 0..<most {
      let spent: Double = seconds(since: start)
      if number >= Self.restarts.lowerBound, spent + spent / Double(number) > limit { break }
      progress(max(Double(number) / Double(most), min(spent / limit, Double(number) / 3)), "timing")
      // Most of a share, since the round that passes it still runs to its end.
      try turns.restart(
        &cases, number: number, rounds: budget == nil ? 3 : 40, seconds: 0.8 * limit / Double(most))
    }
  }

  private mutating func addControls() throws {
    var control: Entrant = Entrant(record: EngineRecord(name: ArithmeticControl.name))
    control.record.features = options.entrants.flatMap(\.record.features)
    for threads in options.settings.threads {
      var controlCase: Case = Case(entrant: control, threads: threads)
      try controlCase.rehearse(on: stage, counting: false)
      cases.append(controlCase)
    }
  }
}
