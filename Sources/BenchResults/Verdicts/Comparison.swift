/// The verdicts on a head against a base: everything that a gate reports.
package struct Comparison: Sendable {
  package var baseName: String
  package let policy: Policy
  /// The run that was judged, or `nil` when the comparison could not begin.
  package private(set) var head: RunResults?
  /// The most serious first.
  package var cases: [CaseVerdict] = []
  /// Why all or part of the comparison could not be made. Any one of them fails the gate.
  package var obstacles: [String] = []
  package var warnings: [String] = []

  /// A comparison that could not begin.
  package init(obstacle: String, baseName: String, policy: Policy) {
    self.baseName = baseName
    self.policy = policy
    self.obstacles = [obstacle]
  }

  /// Compares a run with a baseline. `refresh` is the command that writes the baseline anew.
  package init(baseline: Baseline, named name: String, head: RunResults, policy: Policy, refresh: String) {
    self.baseName = name
    self.head = head
    self.policy = policy
    let mismatches: [String] = baseline.mismatches(with: Baseline(head))
    var hasOtherFrames: Bool = false
    let otherScenes: [String] = judge(head, against: baseline, isComparable: mismatches.isEmpty) {
      judged, base, head, result in
      // A referee's verdict on the head's frames stands, whatever the baseline's were.
      let unrefereed: [Phase] =
        policy.acceptsFrames ? [] : result.phases.filter { !$0.isChecked }.map(\.phase)
      if let phase = head.phaseWithOtherFrames(than: base, among: unrefereed) {
        judged.fail(
          "after \(phase) its frames are not those of the baseline, and no referee says which are right. "
            + "If the change is meant, pass --accept-frames or run: \(refresh)")
      } else {
        hasOtherFrames = hasOtherFrames || head.phaseWithOtherFrames(than: base, among: Phase.allCases) != nil
      }
    }
    let reasons: [String] =
      mismatches
      + otherScenes.map {
        "it is of other cells, edits or widths on \($0), or of other translations to flexbox"
      }
    if !reasons.isEmpty {
      obstacles.append(
        "The baseline does not apply: \(reasons.joined(separator: "; ")). To refresh it, run: \(refresh)")
    }
    if hasOtherFrames || cases.contains(where: { [.improved, .new].contains($0.verdict) }) {
      warnings.append("The baseline lags behind. To record what is better or new, run: \(refresh)")
    }
    conclude()
  }

  /// Compares two runs: the two sides of a gate, or runs that were made apart.
  package init(base: RunResults, named name: String, head: RunResults, policy: Policy) {
    self.baseName = name
    self.head = head
    self.policy = policy
    let tookTurns: Bool = head.tookTurns(with: base)
    let earlier: [CaseName: CaseResult] = base.casesByName
    let later: [CaseName: CaseResult] = head.casesByName
    let methods: (base: MeasuringMethod, head: MeasuringMethod) = (
      base.settings.measuringMethod, head.settings.measuringMethod
    )
    let pairs: [CaseName: TimePair] = later.reduce(into: [:]) { pairs, item in
      guard let before = earlier[item.key], !before.phases.isEmpty, !item.value.phases.isEmpty else { return }
      var comparable: CaseResult = item.value
      comparable.phases.removeAll { !methods.base.times($0.phase, asDoes: methods.head) }
      pairs[item.key] = TimePair(base: before, head: comparable, policy: policy)
    }
    let times: Int = pairs.values.reduce(0) { $0 + $1.phases.count } * (head.settings.shard?.count ?? 1)
    let threshold: Double = policy.threshold(of: .time)
    let baseline: Baseline = Baseline(base)
    let mismatches: [String] = tookTurns ? [] : baseline.mismatches(with: Baseline(head))

    let otherScenes: [String] = judge(head, against: baseline) { judged, _, _, _ in
      if let before = earlier[judged.name], let after = later[judged.name],
        after.hasNewlyWrongFrames(since: before, comparedByNode: tookTurns)
      {
        return judged.fail("its frames are wrong, and are not those of the base")
      }
      if !mismatches.isEmpty { judged.changes.removeAll { !$0.isLimit } }
      if tookTurns {
        pairs[judged.name]?.judgeInTurns(&judged, rule: TimeRule(threshold: threshold, times: times))
      } else {
        pairs[judged.name]?.judgeApart(&judged, rule: TimeRule(threshold: threshold, timesReadOnce: times))
      }
    }
    for index in cases.indices where cases[index].verdict == .new {
      guard let before = earlier[cases[index].name], before.status != .unsupported else { continue }
      cases[index].verdict = .skipped
      cases[index].detail =
        before.status == .differs
        ? "the base's frames are wrong, so only --allow-mismatch would compare the two"
        : "the base has the status \(before.status)" + (before.detail.map { ": \($0)" } ?? "")
    }
    for index in cases.indices where cases[index].verdict == .failed && !head.settings.allowsMismatch {
      guard let before = earlier[cases[index].name], later[cases[index].name]?.fails(like: before) == true
      else { continue }
      cases[index].knownFailure = "the base fails in the same way, and --allow-mismatch would pass that"
    }
    if !tookTurns {
      warnings += Self.warnings(about: base.environment, head.environment, mismatches: mismatches)
    }
    if methods.base != methods.head {
      warnings.append(
        "The runs were measured by methods \(methods.base.rawValue) and \(methods.head.rawValue), so only the "
          + "times of total and its parts are compared.")
    }
    warnings += otherScenes.map {
      "\($0) has other cells, edits or widths in the base, or only one side was translated to flexbox, so it is left out."
    }
    conclude()
  }

  package func count(of verdict: Verdict) -> Int { cases.count { $0.verdict == verdict } }

  /// Gives a verdict to each case of either side, and returns the scenes that are not the same work on both.
  /// `complete` gets each case that both sides have, after its counts have been compared, and may add to it.
  private mutating func judge(
    _ run: RunResults, against baseline: Baseline, isComparable: Bool = true,
    complete: (inout CaseVerdict, _ base: CaseRecord, _ head: CaseRecord, CaseResult) -> Void
  ) -> [String] {
    let heads: [CaseRecord] = Baseline(run).cases
    let results: [CaseName: CaseResult] = run.casesByName
    var bases: [CaseName: CaseRecord] = Dictionary(baseline.cases.map { ($0.name, $0) }) { $1 }
    var otherScenes: Set<String> = []
    let faults: [FaultRecord] = baseline.faults ?? []
    for (name, result) in results
    where result.isFault(excusingMismatch: run.settings.allowsMismatch || run.settings.gate != nil) {
      bases[name] = nil
      let isKnown: Bool = FaultRecord(result, scene: name.scene).map(faults.contains) ?? false
      cases.append(CaseVerdict(name, fault: result, isExcused: isKnown && run.settings.allowsMismatch))
    }
    let faulty: Set<CaseName> = Set(cases.map(\.name))
    var leaking: Set<String> = []
    for head in heads where !faulty.contains(head.name) {
      var judged: CaseVerdict = CaseVerdict(name: head.name, verdict: .new)
      judged.changes = policy.limits.compactMap { $0.excess(in: head) }
      let base: CaseRecord? = bases.removeValue(forKey: head.name)
      if let base {
        judged.verdict = .skipped
        if base.sceneDigest != head.sceneDigest {
          otherScenes.insert(head.scene)
        } else if isComparable {
          judged.changes += head.changes(since: base, policy: policy)
          if let result = results[head.name] { complete(&judged, base, head, result) }
          if let reason = results[head.name]?.memoryUnavailableReason, base.hasAllocations {
            obstacles.append(
              "The memory of \(head.engine) on \(head.scene) can no longer be counted: \(reason).")
          }
          if base.bytesLeaked == nil, head.bytesLeaked ?? 0 > 0 { leaking.insert(head.engine) }
        }
      }
      if let result = results[head.name], result.status == .differs {
        judged.noteWrongFrames(of: result, isNew: base == nil)
      }
      if judged.verdict != .failed { judged.verdict = judged.changes.map(\.verdict).min() ?? judged.verdict }
      cases.append(judged)
    }
    for index in cases.indices { cases[index].seconds = results[cases[index].name]?.seconds ?? 0 }
    warnings += leaking.sorted().map {
      "\($0) leaks memory. The base has no count of leaks, so that is not judged. --limit '*/*/total/leaked=0' fails it."
    }
    cases += bases.keys.map { CaseVerdict(name: $0, verdict: .vanished, detail: results[$0]?.detail) }
    for limit in policy.limits where heads.allSatisfy({ limit.count(in: $0) == nil }) {
      obstacles.append("--limit \(limit.text) matches no count of any case.")
    }
    warnings += Self.warnings(aboutFramesOf: run)
    return otherScenes.sorted()
  }

  private mutating func conclude() {
    cases.sort { ($0.verdict, $0.name) < ($1.verdict, $1.name) }
    // A job matrix may have more shards than the suite has scenes.
    guard head?.settings.shard == nil || head?.scenes.isEmpty == false else { return }
    guard obstacles.isEmpty, !cases.contains(where: { $0.verdict.isCompared || $0.verdict == .failed }) else {
      return
    }
    obstacles.append(
      "Nothing was compared: "
        + (cases.isEmpty
          ? "none of these engines supports these scenes."
          : "the base and the head have no usable case in common."))
  }
}

extension RunResults {
  fileprivate var casesByName: [CaseName: CaseResult] {
    scenes.reduce(into: [:]) { byName, scene in
      for result in scene.cases {
        byName[CaseName(scene: scene.title, engine: result.engine, threads: result.threads)] = result
      }
    }
  }
}

extension CaseResult {
  /// A run that is no gate does not record how long a case took, so there it is the time on the clocks.
  fileprivate var seconds: Double {
    let parts: [Phase] = phases.contains { $0.phase == .total } ? Phase.total.parts : []
    return gateSeconds ?? phases.filter { !parts.contains($0.phase) }.flatMap(\.samples).joined().reduce(0, +)
      / 1e9
  }
}

extension RunResults {
  /// The thread counts that `compare` judges unless it is told others: the lowest, or all that a gate timed.
  package var threadsToCompare: [Int] {
    settings.pairing == nil ? Array(settings.threads.sorted().prefix(1)) : settings.threads
  }

  /// This run with only the cases at these thread counts.
  package func keeping(threads: [Int]) -> RunResults {
    var run: RunResults = self
    for index in scenes.indices { run.scenes[index].cases.removeAll { !threads.contains($0.threads) } }
    return run
  }
}
