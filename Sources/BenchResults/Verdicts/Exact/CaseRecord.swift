/// A case's counts and frame digests, which a busy machine cannot move.
package struct CaseRecord: Decodable, Equatable, Sendable {
  let scene: String
  let engine: String
  let threads: Int
  let sceneDigest: String
  /// Digests, by phase.
  let frames: [String: String]
  /// By quantity, and then by phase.
  let counts: [String: [String: Int]]
  /// Like `counts`, the range of each that was not the same in every process.
  let ranges: [String: [String: ClosedRange<Int>]]?
  /// By phase, the cells whose frames are wrong, if there are any.
  let wrongCells: [String: [Int]]?

  package init(_ result: CaseResult, in scene: SceneResult) {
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
    var ranges: [String: [String: ClosedRange<Int>]] = [:]
    for quantity in Quantity.counts {
      guard let metric = quantity.metric else { continue }
      for own in result.phases {
        guard let range = own.countRanges?[metric.key] else { continue }
        ranges[quantity.rawValue, default: [:]][(metric.scope.endedPhase ?? own.phase).rawValue] = range
      }
    }
    self.ranges = ranges.isEmpty ? nil : ranges
    self.wrongCells = result.phases.contains { $0.wrongCells != nil } ? byPhase(\.wrongCells) : nil
  }

  package var name: CaseName { CaseName(scene: scene, engine: engine, threads: threads) }

  var hasAllocations: Bool { CountedMetric.allocations.gate.flatMap { counts[$0.name] } != nil }

  var bytesLeaked: Int? { Quantity(.bytesLeaked).flatMap { count(of: $0, in: .teardown) } }

  package func count(of quantity: Quantity, in phase: Phase) -> Int? {
    counts[quantity.rawValue]?[phase.rawValue]
  }

  /// Whether a cell was wrong after a phase. `digest` is that of frames which are wrong now. A baseline of release 0.2.0
  /// does not list wrong cells, so there they count as known only while the frames are the same.
  package func isKnownToBeWrong(cell: Int, after phase: Phase, digest: String?) -> Bool {
    wrongCells.map { $0[phase.rawValue]?.contains(cell) == true } ?? (frames[phase.rawValue] == digest)
  }

  /// The first of `phases` after which the frames are not those of `base`.
  func phaseWithOtherFrames(than base: CaseRecord, among phases: [Phase]) -> Phase? {
    phases.first { phase in
      guard let own = frames[phase.rawValue], let earlier = base.frames[phase.rawValue] else { return false }
      return own != earlier
    }
  }

  /// Whether a count differs from one process to the next by more than a gate allows.
  package func varies(_ quantity: Quantity, policy: Policy) -> Bool {
    (ranges?[quantity.rawValue] ?? [:]).values.contains {
      Double($0.count - 1) > policy.allowance(for: quantity, of: $0.lowerBound)
    }
  }

  /// One change for each count that both have.
  package func changes(since base: CaseRecord, policy: Policy) -> [Change] {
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
    // Counts that vary have moved only if the gap between their ranges is wider than either range.
    let sides: [ClosedRange<Int>] = [(base, before), (self, after)].map {
      $0.ranges?[quantity.rawValue]?[phase.rawValue] ?? $1...$1
    }
    let gap: Int = max(sides[1].lowerBound - sides[0].upperBound, sides[0].lowerBound - sides[1].upperBound)
    let spread: Int = max(sides[0].count, sides[1].count) - 1
    var hasMoved: Bool = Double(gap - spread) > policy.allowance(for: quantity, of: before)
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
