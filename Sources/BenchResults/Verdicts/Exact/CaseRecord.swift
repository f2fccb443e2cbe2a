/// A case's counts and frame digests, which noise cannot move.
package struct CaseRecord: Decodable, Equatable, Sendable {
  let scene: String
  let engine: String
  let threads: Int
  let sceneDigest: String
  /// Digests, by phase.
  let frames: [String: String]
  /// By quantity, and then by phase.
  let counts: [String: [String: Int]]

  init(_ result: CaseResult, in scene: SceneResult) {
    func byPhase<Value>(_ value: (PhaseResult) -> Value?) -> [String: Value] {
      result.phases.reduce(into: [:]) { $0[$1.phase.rawValue] = value($1) }
    }
    self.scene = scene.title
    self.engine = result.engine
    self.threads = result.threads
    // Translated cells are other work than the scene's own.
    self.sceneDigest = scene.digest + (result.translatedBy == .harness ? " as flexbox" : "")
    self.frames = byPhase(\.framesDigest)
    self.counts = Quantity.counts.reduce(into: [:]) { counts, quantity in
      guard let metric = quantity.metric else { return }
      let values: [String: Int] =
        switch metric.scope {
        case .phase: byPhase { $0.counts[metric] }
        case .after(let phase): result.counts[metric].map { [phase.rawValue: $0] } ?? [:]
        }
      if !values.isEmpty { counts[quantity.rawValue] = values }
    }
  }

  package var name: CaseName { CaseName(scene: scene, engine: engine, threads: threads) }

  var hasAllocations: Bool { CountedMetric.allocations.gate.flatMap { counts[$0.name] } != nil }

  var bytesLeaked: Int? { Quantity(.bytesLeaked).flatMap { count(of: $0, in: .teardown) } }

  func count(of quantity: Quantity, in phase: Phase) -> Int? { counts[quantity.rawValue]?[phase.rawValue] }

  /// The first phase after which the frames are not those of `base`.
  func phaseWithOtherFrames(than base: CaseRecord) -> Phase? {
    Phase.allCases.first { phase in
      guard let own = frames[phase.rawValue], let earlier = base.frames[phase.rawValue] else { return false }
      return own != earlier
    }
  }

  /// One change for each count that both have.
  func changes(since base: CaseRecord, policy: Policy) -> [Change] {
    Quantity.counts.flatMap { quantity in
      // A leak can come from any phase, so it is judged whichever phases are named.
      Phase.allCases.filter { policy.counts($0) || quantity.metric == .bytesLeaked }.compactMap {
        change(in: quantity, $0, since: base, policy: policy)
      }
    }
  }

  private func change(in quantity: Quantity, _ phase: Phase, since base: CaseRecord, policy: Policy)
    -> Change?
  {
    guard let before = base.count(of: quantity, in: phase), let after = count(of: quantity, in: phase) else {
      return nil
    }
    let allowance: Double = max(
      Double(before) * policy.threshold(of: quantity), Double(quantity.metric?.gate?.slack ?? 0))
    var hasMoved: Bool = Double(abs(after - before)) > allowance
    // Work that only moved from one part of `total` to another is no change, unless `--phase` names that part.
    if Phase.partsOfTotal.contains(phase), policy.phases?.contains(phase) != true,
      let totalBefore = base.count(of: quantity, in: .total), let totalAfter = count(of: quantity, in: .total)
    {
      hasMoved = hasMoved && (totalAfter - totalBefore).signum() == (after - before).signum()
    }
    return Change(
      quantity: quantity, phase: phase,
      verdict: !hasMoved ? .unchanged : after > before ? .regressed : .improved,
      base: Double(before), head: Double(after))
  }
}
