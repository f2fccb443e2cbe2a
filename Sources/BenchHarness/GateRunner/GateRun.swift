import BenchPlatform
import BenchResults
import BenchSupport
import Foundation

/// The measuring that a gate or a baseline needs: check and count, then time each case against the base's.
package struct GateRun {
  /// A case that both sides have.
  private struct PairedCase {
    let scene: GateScene
    let pair: GateScene.Pair
    var restarts: Int = 0
    var test: SequentialTest
  }

  var suite: Suite
  /// Without a base, frames are checked and counts taken, but nothing is timed.
  var base: Build?
  /// What the head is held to when there is no base.
  package var baseline: Baseline?
  /// Whether the cases that both sides have are timed.
  package var isTimed: Bool = true
  var policy: Policy
  /// Counts the instructions of every case.
  var callgrind: Callgrind?
  /// Counts the instructions of the cases whose time stays unclear.
  package var tieBreaker: Callgrind?
  /// Where the head's source differs from the base's.
  package var changes: SourceChanges = SourceChanges()
  /// The seconds for timing, instead of `defaultBudget`.
  var budget: Double?
  var progress: ProgressLine?

  package init(
    suite: Suite, base: Build? = nil, policy: Policy = Policy(), callgrind: Callgrind? = nil,
    budget: Double? = nil, progress: ProgressLine? = ProgressLine()
  ) {
    self.suite = suite.separatingInputs(notInAllOf: suite.options.engines + (base?.engines ?? []))
    self.base = base
    self.policy = policy
    self.callgrind = callgrind
    self.budget = budget
    self.progress = progress
  }

  /// The seconds for timing. A gate stops sooner unless some cases stay unclear.
  package static func defaultBudget(cases: Int) -> Double { 6.5 + 3 * Double(cases) }

  /// How far a likely regression may go past the default budget. On a noisy machine, confirming one takes far more
  /// restarts than the budget of a few cases pays for.
  private static let secondsToConfirm: Double = 60

  /// Without a base, the base's results have no cases.
  package func measure() throws -> (base: RunResults, head: RunResults) {
    defer { progress?.clear() }
    try suite.checkLimits()
    var head: RunResults = RunResults(
      environment: .current(), settings: suite.options.settings,
      engines: suite.options.engines.map(\.record),
      scenes: [])
    head.environment.instructionCounter = (callgrind ?? tieBreaker)?.description
    head.settings.pairing = UUID().uuidString
    head.settings.gate = policy.saved
    var earlier: RunResults = base?.describing(head) ?? head
    func record(_ scene: GateScene) {
      earlier.scenes.append(scene.result(of: .base))
      head.scenes.append(scene.result(of: .head))
    }

    var waiting: [GateScene] = []
    let shareOfChecks: Double = base == nil ? 1 : 0.15
    for (index, choice) in suite.scenes.enumerated() {
      let scene: GateScene = try prepare(choice)
      try scene.check(callgrind: callgrind) {
        progress?.show(
          shareOfChecks * Double(index) / Double(suite.scenes.count), subject: choice.title,
          activity: "checking \($0)")
      }
      if base == nil || !isTimed { record(scene) } else { waiting.append(scene) }
    }
    try time(waiting) {
      progress?.show(shareOfChecks + $0 * (1 - shareOfChecks), subject: "timing", activity: $1)
    }
    waiting.forEach(record)
    return (earlier, head)
  }

  /// Measures both sides, and judges the head. `base` must be set.
  package func compare() throws -> Comparison {
    let sides: (base: RunResults, head: RunResults) = try measure()
    return Comparison(base: sides.base, named: base?.name ?? "", head: sides.head, policy: policy)
  }

  /// Names the functions behind each case that regressed. No other case is run again.
  package func addCauses(to comparison: inout Comparison, countingInstructions: Bool = true) throws {
    defer { progress?.clear() }
    let regressed: [Int] = comparison.cases.indices.filter { comparison.cases[$0].verdict == .regressed }
    var done: Int = 0
    for choice in suite.scenes {
      let own: [Int] = regressed.filter { comparison.cases[$0].name.scene == choice.title }
      guard !own.isEmpty else { continue }
      let scene: GateScene = try prepare(choice)
      for index in own {
        let name: CaseName = comparison.cases[index].name
        progress?.show(Double(done) / Double(regressed.count), subject: "finding causes", activity: name.text)
        try scene.causeFinder(for: name.engine, changes: changes)?
          .addCauses(to: &comparison.cases[index], countingInstructions: countingInstructions)
        done += 1
      }
    }
  }

  private func prepare(_ choice: SceneChoice) throws -> GateScene {
    try GateScene(
      choice.emptyResult, plan: suite.plan(for: choice), options: suite.options.narrowed(to: choice),
      policy: policy,
      base: (base?.engines ?? []).filter { $0.takesPart(in: choice.benchmark) }, baseline: baseline)
  }

  /// Gives each undecided case one restart in turn. Each case's samples so spread over the whole time, and the
  /// budget goes to the cases that stay unclear.
  private func time(_ scenes: [GateScene], progress: (Double, String) -> Void) throws {
    let pairs: [(scene: GateScene, pair: GateScene.Pair)] = scenes.flatMap { scene in
      scene.pairs.map { (scene, $0) }
    }
    let rule: TimeRule = TimeRule(
      threshold: policy.threshold(of: .time),
      times: pairs.reduce(0) { $0 + $1.scene.times(of: $1.pair).phases.count }
        * (suite.options.settings.shard?.count ?? 1))
    var open: [PairedCase] = pairs.map {
      PairedCase(scene: $0, pair: $1, test: $0.times(of: $1).sequentialTest(rule: rule))
    }
    let limit: Double = budget ?? Self.defaultBudget(cases: pairs.count)
    let limitForSuspects: Double = max(1.5 * limit, budget == nil ? limit + Self.secondsToConfirm : 0)
    let start: Int = now()
    var done: Int = 0
    while !open.isEmpty {
      var pairedCase: PairedCase = open.removeFirst()
      // A short budget may leave a case unclear, but must not let an obvious regression through. A case that
      // seems slower gets more time, to confirm the regression.
      let allowed: Double =
        pairedCase.test.awaitsFirstCheckpoint
        ? .infinity : pairedCase.test.isSuspect ? limitForSuspects : limit
      guard let wanted = pairedCase.test.restartsWanted, seconds(since: start) < allowed else { continue }
      let left: Int = ([pairedCase] + open).reduce(0) {
        $0 + ($1.test.restartsWanted ?? $1.restarts) - $1.restarts
      }
      progress(Double(done) / Double(done + left), "\(open.count + 1) of \(pairs.count) cases open")
      guard try pairedCase.scene.restart(pairedCase.pair, number: pairedCase.restarts) else { continue }
      done += 1
      pairedCase.restarts += 1
      if pairedCase.restarts == wanted {
        pairedCase.test = pairedCase.scene.times(of: pairedCase.pair).sequentialTest(rule: rule)
      }
      open.append(pairedCase)
    }
    guard let tieBreaker else { return }
    for (scene, pair) in pairs
    where scene.pairs.contains(where: { $0 == pair }) && !scene.hasRegressedInCounts(pair) {
      let unclear: [Phase] = scene.times(of: pair).sequentialTest(rule: rule).phasesLeftToDecide
      guard !unclear.isEmpty else { continue }
      progress(1, "counting the instructions of an unclear case")
      // The case then stays inconclusive, which fails the gate.
      do { try scene.countInstructions(of: pair, in: unclear, by: tieBreaker) } catch let error as UserError {
        Console.warn("\(error)")
      }
    }
  }
}

extension Suite {
  /// This suite with only one of its cases.
  package func narrowed(to name: CaseName) -> Suite {
    var single: Suite = self
    single.scenes.removeAll { $0.title != name.scene }
    single.options.engines.removeAll { $0.record.name != name.engine }
    single.options.settings.threads = [name.threads]
    return single
  }
}
