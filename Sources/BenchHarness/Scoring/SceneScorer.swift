import BenchPlatform
import BenchResults
import BenchScenes
import LayoutEngine

/// Judges engines on one scene cell by cell, without timing them.
///
/// `run` gives a whole scene one status. Here an engine gets the cells that it supports, and a crash or a hang costs
/// only the cells that cause it, which are found by halving.
package struct SceneScorer {
  /// How long to go on halving for one engine. Each hang costs a whole timeout, so the search must end somewhere.
  private static let secondsToIsolate: Double = 60

  private let name: String
  private let plan: IterationPlan
  private let options: RunOptions
  private let needs: [CellNeeds]
  /// For each slot, the cells that it shows in turn.
  private let cellsOfSlots: [[Int]]
  private let right: RightFrames
  private let replayJudge: ReplayJudge?

  /// Asks the referees for the right frames.
  package init(name: String, plan: IterationPlan, options: RunOptions) throws {
    self.name = name
    self.plan = plan
    self.options = options
    let edits: [Int: [Edit]] = Dictionary(grouping: plan.script.steps.flatMap(\.edits), by: \.slot)
    cellsOfSlots = (0..<plan.script.slotCount).map { [$0] + edits[$0, default: []].map(\.cell) }
    needs = plan.benchmark?.inputs.map { _ in CellNeeds() } ?? Self.needsOfSlots(in: plan.script)
    right = try RightFrames(
      of: plan.script, referees: options.referees, text: options.text, timeout: options.timeout)
    replayJudge = try ReplayJudge(plan, referees: options.referees, text: options.text)
  }

  /// A cell is wrong if it is wrong at any of the thread counts, or after any step of its trace. `progress` gets how
  /// many of those steps are checked, and how many there are.
  package func score(_ engine: RegisteredEngine, progress: (Int, Int) -> Void = { _, _ in }) throws
    -> SceneScore
  {
    var cells: [CellScore?] = needs.indices.map { slot in
      let missing: [String] = features(ofSlot: slot, lackedBy: engine.record.namedFeatures)
      guard missing.isEmpty else {
        return CellScore(.unsupported, explanation: ["it lacks \(missing.joined(separator: ", "))"])
      }
      return right.textFailure.map {
        CellScore(.wrong, explanation: [$0.description], isFailureOfWorker: true)
      }
    }
    let supported: [Int] = cells.indices.filter { cells[$0] == nil }
    for threads in engine.record.isThreadSafe ? options.settings.threads : [1] where !supported.isEmpty {
      let scores: [Int: CellScore] = try score(
        supported, Case(engine: engine, threads: threads), since: now())
      for (slot, score) in scores where cells[slot]?.outcome != .wrong { cells[slot] = score }
    }
    if let replayJudge, let outcome = cells[0]?.outcome, [.right, .unchecked].contains(outcome) {
      cells[0] = try score(replayOf: engine, by: replayJudge, progress: progress) ?? cells[0]
    }
    return SceneScore(name: name, needs: needs, cells: cells.compactMap(\.self))
  }

  /// `nil` for a replay that is right.
  private func score(replayOf engine: RegisteredEngine, by judge: ReplayJudge, progress: (Int, Int) -> Void)
    throws
    -> CellScore?
  {
    let preparedScene: PreparedScene = try PreparedScene(
      plan: plan, text: options.text, timeout: options.timeout)
    let verdict: ReplayJudge.Verdict
    do {
      verdict = try judge.check(engine, on: preparedScene, progress: progress)
    } catch let failure as WorkerFailure {
      return failure.status == .unsupported
        ? CellScore(.unsupported, explanation: [failure.detail])
        : CellScore(.wrong, explanation: ["replay: \(failure)"], isFailureOfWorker: true)
    }
    if let fault = verdict.fault { return CellScore(.wrong, explanation: fault.lines) }
    return judge.hasReferee
      ? nil : CellScore(.unchecked, explanation: ["a trace needs Chromium, to referee a sample of its steps"])
  }

  /// Runs some slots in one worker, and in smaller groups if that fails.
  private func score(_ slots: [Int], _ newCase: Case, since start: Int) throws -> [Int: CellScore] {
    let part: PlanPart = PlanPart(slots, of: plan.withoutReplay)
    var run: Case = newCase
    try run.runUntimed(
      on: PreparedScene(plan: part.plan, text: options.text, timeout: options.timeout), counting: false)
    if let views = run.frames?.views, let golden = try GoldenJudge(of: run.engine, on: part.plan) {
      return Dictionary(uniqueKeysWithValues: zip(slots, golden.scores(of: views)))
    }
    if let frames = run.frames { return try judge(frames, of: part, engine: run.engine.record) }

    let isRefused: Bool = run.result.status == .unsupported
    let groups: [[Int]] =
      if isRefused {
        Array(Dictionary(grouping: slots) { needs[$0].features }.values)
      } else if slots.count > 1, seconds(since: start) < Self.secondsToIsolate {
        [Array(slots[..<(slots.count / 2)]), Array(slots[(slots.count / 2)...])]
      } else {
        [slots]
      }
    if groups.count > 1 {
      let scores: [Int: CellScore] = try groups.reduce(into: [:]) { scores, group in
        scores.merge(try score(group, newCase, since: start)) { first, _ in first }
      }
      // A failure that needs several cells at once must not vanish when they are run apart.
      if isRefused || scores.values.contains(where: \.isFailureOfWorker) { return scores }
    }
    let detail: String = run.result.detail ?? ""
    let company: String = slots.count > 1 ? " in a group of \(slots.count) cells" : ""
    let failure: CellScore =
      isRefused
      ? CellScore(.unsupported, explanation: [detail])
      : CellScore(.wrong, explanation: ["\(run.result.status)\(company): \(detail)"], isFailureOfWorker: true)
    return Dictionary(uniqueKeysWithValues: slots.map { ($0, failure) })
  }

  private func judge(_ frames: CheckedFrames, of part: PlanPart, engine: EngineRecord) throws -> [Int:
    CellScore]
  {
    let scene: Scene = plan.script.scene
    var scores: [Int: CellScore] = [:]
    try frames.forEachStep { step, states, stepFrames in
      var rest: ArraySlice<Frame> = stepFrames[...]
      for (index, state) in states.enumerated() {
        let cell: Int = part.cells[state.cell]
        let slot: Int = part.plan.script.steps[step].scrolls ? cell : part.slots[index]
        let actual: [Frame] = Array(rest.prefix(scene.nodeRange(ofCell: cell).count))
        rest = rest.dropFirst(actual.count)
        guard scores[slot]?.outcome != .wrong else { continue }
        let moment: String = "\(part.plan.stepPhases[step]) at width \(state.viewport.width.plain)"
        let expected: [Frame]? = right.expectation.answer(
          for: Script.SlotState(cell: cell, viewport: state.viewport), near: actual)
        if let expected,
          let node = WrongNode(
            inCell: cell, of: scene, slot: slot, expected: expected, actual: actual,
            adaptation: frames.script.adaptation)
        {
          scores[slot] = CellScore(
            .wrong, explanation: ["\(moment): \(node.lines[0])"] + node.lines.dropFirst())
        } else if let position = actual.firstIndex(where: { !$0.agrees(with: $0) }) {
          let place: String = scene.place(ofNode: position, inCell: cell, slot: slot)
          scores[slot] = CellScore(
            .wrong, explanation: ["\(moment): \(place) is \(actual[position].text), which is not finite."])
        } else if step == 0 {
          scores[slot] = Self.score(
            ofAgreeing: engine, isJudged: expected != nil, byBrowser: options.referees.browser != nil)
        }
      }
    }
    return scores
  }

  private static func score(ofAgreeing engine: EngineRecord, isJudged: Bool, byBrowser: Bool) -> CellScore {
    if engine.name == ReferenceEngine.name, !byBrowser {
      return CellScore(.unchecked, explanation: ["no engine referees itself; use --referee chromium"])
    }
    return isJudged
      ? CellScore(.right)
      : CellScore(.unchecked, explanation: ["CSS cells need --frames, or Chromium for --referee chromium"])
  }

  /// An engine does not lack what the harness can adapt for it.
  private func features(ofSlot slot: Int, lackedBy features: Set<Feature>) -> [String] {
    let lacked: Set<Feature> = Set(needs[slot].features.map(Feature.init)).lacked(by: features)
    guard !lacked.isEmpty else { return [] }
    guard plan.script.replay == nil else {
      return plan.script.features(lackedBy: features).map(\.rawValue).sorted()
    }
    let scene: Scene = plan.script.scene
    let alone: Scene = Scene(
      name: "", direction: scene.direction, cells: cellsOfSlots[slot].map(scene.element(ofCell:)))
    return Script(scene: alone).features(lackedBy: features).union(lacked.intersection([.viewportHeight]))
      .map(\.rawValue).sorted()
  }

  private static func needsOfSlots(in script: Script) -> [CellNeeds] {
    var needs: [CellNeeds] = Array(repeating: CellNeeds(), count: script.slotCount)
    func add(_ cell: Int, to slot: Int) {
      let alone: Scene = Scene(
        name: "", direction: script.scene.direction, cells: [script.scene.element(ofCell: cell)])
      needs[slot].features.formUnion(alone.features.map(\.rawValue))
      for node in alone.nodes where node.kind == .flex {
        needs[slot].properties.formUnion(alone.style(of: node).declarations.map(\.property))
      }
    }
    for slot in needs.indices { add(slot, to: slot) }
    for edit in script.steps.flatMap(\.edits) { add(edit.cell, to: edit.slot) }
    if script.replay != nil {
      needs[0].features.formUnion(script.features.map(\.rawValue))
      for style in script.scene.styles { needs[0].properties.formUnion(style.declarations.map(\.property)) }
    }
    script.forEachState { step, states in
      for slot in states.indices where !script.steps[step].scrolls && states[slot].viewport.height != nil {
        needs[slot].features.insert(Feature.viewportHeight.rawValue)
      }
    }
    return needs
  }
}

extension Float {
  fileprivate var plain: String { Int(exactly: self).map(String.init) ?? "\(self)" }
}
