import Foundation
import Platform
import Results
import Runner
import Terminal
import Verdicts

/// The measuring that a gate or a baseline needs: check and count, then time each case against the base's.
package struct GateRun {
  /// A case that both sides have.
  private struct PairedCase {
    let scene: GateScene
    let pair: (base: Int, head: Int)
    var restarts: Int = 0
    var test: SequentialTest
  }

  let suite: Suite
  /// Without a base, frames are checked and counts taken, but nothing is timed.
  package var base: Base?
  var policy: Policy
  var callgrind: Callgrind?
  /// The seconds for timing, instead of `defaultBudget`.
  var budget: Double?
  var progress: ProgressLine?

  package init(
    suite: Suite, base: Base? = nil, policy: Policy = Policy(), callgrind: Callgrind? = nil,
    budget: Double? = nil, progress: ProgressLine? = ProgressLine()
  ) {
    self.suite = suite
    self.base = base
    self.policy = policy
    self.callgrind = callgrind
    self.budget = budget
    self.progress = progress
  }

  /// The seconds for timing. A gate stops sooner unless some cases stay unclear.
  package static func defaultBudget(cases: Int) -> Double { 6.5 + 3 * Double(cases) }

  /// Without a base, the base's results have no cases.
  package func measure() throws -> (base: RunResults, head: RunResults) {
    defer { progress?.clear() }
    try suite.checkLimits()
    var options: RunOptions = suite.options
    // An older base cannot follow newer rules, so the head follows the base's.
    options.settings.measuringMethod = min(options.settings.measuringMethod, base?.method ?? .current)
    var head: RunResults = RunResults(
      environment: .current(), settings: options.settings,
      engines: suite.options.engines.map(\.record),
      scenes: [])
    head.environment.instructionCounter = callgrind?.description
    head.settings.pairing = UUID().uuidString
    var earlier: RunResults = base?.describing(head) ?? head
    func record(_ scene: GateScene) {
      earlier.scenes.append(scene.result(of: .base))
      head.scenes.append(scene.result(of: .head))
    }

    var waiting: [GateScene] = []
    let shareOfChecks: Double = base == nil ? 1 : 0.15
    for (index, choice) in suite.scenes.enumerated() {
      let scene: GateScene = try GateScene(
        choice.emptyResult, plan: suite.plan(for: choice), options: options, base: base?.engines ?? [])
      try scene.check(callgrind: callgrind) {
        progress?.show(
          shareOfChecks * Double(index) / Double(suite.scenes.count), subject: choice.title,
          activity: "checking \($0)")
      }
      if base == nil { record(scene) } else { waiting.append(scene) }
    }
    try time(waiting) {
      progress?.show(shareOfChecks + $0 * (1 - shareOfChecks), subject: "timing", activity: $1)
    }
    waiting.forEach(record)
    return (earlier, head)
  }

  /// Gives each undecided case one restart in turn. Each case's samples so spread over the whole time, and the
  /// budget goes to the cases that stay unclear.
  private func time(_ scenes: [GateScene], progress: (Double, String) -> Void) throws {
    let pairs: [(scene: GateScene, pair: (base: Int, head: Int))] = scenes.flatMap { scene in
      scene.pairs.map { (scene, $0) }
    }
    func times(_ scene: GateScene, _ pair: (base: Int, head: Int)) -> TimePair {
      let sides: (base: CaseResult, head: CaseResult) = scene.results(of: pair)
      return TimePair(base: sides.base, head: sides.head, policy: policy)
    }
    let rule: TimeRule = TimeRule(
      threshold: policy.threshold(of: .time),
      times: pairs.reduce(0) { $0 + times($1.scene, $1.pair).phases.count })
    var open: [PairedCase] = pairs.map {
      PairedCase(scene: $0, pair: $1, test: times($0, $1).sequentialTest(rule: rule))
    }
    let limit: Double = budget ?? Self.defaultBudget(cases: pairs.count)
    let start: Int = now()
    var done: Int = 0
    while !open.isEmpty {
      var pairedCase: PairedCase = open.removeFirst()
      // A short budget may leave a case unclear, but must not let an obvious regression through. A case that
      // seems slower may use up to 1.5 × the budget, to confirm the regression.
      let allowed: Double =
        pairedCase.test.awaitsFirstCheckpoint ? .infinity : pairedCase.test.isSuspect ? 1.5 * limit : limit
      guard let wanted = pairedCase.test.restartsWanted, seconds(since: start) < allowed else { continue }
      let left: Int = ([pairedCase] + open).reduce(0) {
        $0 + ($1.test.restartsWanted ?? $1.restarts) - $1.restarts
      }
      progress(Double(done) / Double(done + left), "\(open.count + 1) of \(pairs.count) cases open")
      guard try pairedCase.scene.restart(pairedCase.pair, number: pairedCase.restarts) else { continue }
      done += 1
      pairedCase.restarts += 1
      if pairedCase.restarts == wanted {
        pairedCase.test = times(pairedCase.scene, pairedCase.pair).sequentialTest(rule: rule)
      }
      open.append(pairedCase)
    }
  }
}
