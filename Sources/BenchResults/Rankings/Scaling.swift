/// How much faster one phase of an engine, or the arithmetic control, gets with more threads.
package struct Scaling: Sendable {
  package struct Step: Sendable {
    package let threads: Int
    package let status: Status
    package let time: Estimate
    /// The time at the run's lowest thread count divided by this one; `nil` at that count, or if it has no time.
    package let speedUp: Estimate?
    /// The speed-up as a share of the ideal.
    package let efficiency: Double?
    /// The speed-up of the same work with each thread in a process of its own, which is what the machine can give.
    package let processSpeedUp: Estimate?
  }

  private typealias Times = (threads: Int, status: Status, time: Estimate, inProcesses: Estimate?)

  /// By rising thread count.
  package let steps: [Step]

  package init(of engine: String, in scene: SceneResult, phase: Phase, baseThreads: Int) {
    let times: [Times] = scene.cases.filter { $0.engine == engine }.compactMap { own in
      own.time(of: phase).map {
        (own.threads, own.status(of: phase), $0, own[phase]?.processSamples.flatMap { Estimate($0) })
      }
    }
    self.init(times, baseThreads)
  }

  /// The scaling of pure arithmetic. It is empty if the scene has the better control, separate processes.
  package init(ofArithmeticIn scene: SceneResult, baseThreads: Int) {
    let controls: [ControlResult] = scene.hasProcessControl ? [] : scene.controls
    self.init(
      controls.compactMap { own in Estimate(own.samples).map { (own.threads, .ok, $0, nil) } }, baseThreads)
  }

  private init(_ times: [Times], _ baseThreads: Int) {
    let base: Estimate? = times.first { $0.threads == baseThreads }?.time
    steps = times.sorted { $0.threads < $1.threads }.map { threads, status, time, inProcesses in
      let speedUp: Estimate? = threads == baseThreads ? nil : base?.ratio(inTurnsWith: time)
      let efficiency: Double? = speedUp.map { $0.value * Double(baseThreads) / Double(threads) }
      return Step(
        threads: threads, status: status, time: time, speedUp: speedUp, efficiency: efficiency,
        processSpeedUp: inProcesses.flatMap { base?.ratio(inTurnsWith: $0) })
    }
  }

  package subscript(threads threads: Int) -> Step? { steps.first { $0.threads == threads } }
}

extension SceneResult {
  /// Whether any case was also timed with each thread in a process of its own.
  package var hasProcessControl: Bool {
    cases.contains { $0.phases.contains { $0.processSamples?.contains { !$0.isEmpty } == true } }
  }
}
