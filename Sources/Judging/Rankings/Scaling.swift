import Results

/// How one phase of an engine, or the control, gains from threads.
package struct Scaling: Sendable {
  package struct Step: Sendable {
    package let threads: Int
    package let status: Status
    package let time: Estimate
    /// The time at the run's lowest thread count divided by this one; `nil` at that count, or without it.
    package let speedUp: Estimate?
    /// The speed-up as a share of the ideal.
    package let efficiency: Double?
  }

  /// By rising thread count.
  package let steps: [Step]

  package init(of engine: String, in scene: SceneResult, phase: Phase, baseThreads: Int) {
    let cases: [CaseResult] = scene.cases.filter { $0.engine == engine }
    self.init(
      cases.compactMap { own in own.time(of: phase).map { (own.threads, own.status(of: phase), $0) } },
      baseThreads)
  }

  package init(ofControlIn scene: SceneResult, baseThreads: Int) {
    self.init(
      scene.controls.compactMap { own in Estimate(own.samples).map { (own.threads, .ok, $0) } }, baseThreads)
  }

  private init(_ times: [(threads: Int, status: Status, time: Estimate)], _ baseThreads: Int) {
    let base: Estimate? = times.first { $0.threads == baseThreads }?.time
    steps = times.sorted { $0.threads < $1.threads }.map { threads, status, time in
      let speedUp: Estimate? = threads == baseThreads ? nil : base?.ratio(inTurnsWith: time)
      let efficiency: Double? = speedUp.map { $0.value * Double(baseThreads) / Double(threads) }
      return Step(threads: threads, status: status, time: time, speedUp: speedUp, efficiency: efficiency)
    }
  }

  package subscript(threads threads: Int) -> Step? { steps.first { $0.threads == threads } }
}
