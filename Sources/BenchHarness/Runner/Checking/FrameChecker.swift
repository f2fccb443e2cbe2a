import BenchPlatform
import BenchResults
import BenchScenes
import LayoutEngine

/// Gives each case of a scene its status, from the frames of its check pass.
struct FrameChecker {
  private let preparedScene: PreparedScene
  private let right: RightFrames
  private let replayJudge: ReplayJudge?
  /// The phases with a step whose right frames no referee knows.
  private let phasesWithoutReferee: Set<Phase>

  package var referee: SceneResult.Referee { right.referee }
  package var laterReferee: SceneResult.Referee? { right.laterReferee }

  private var plan: IterationPlan { preparedScene.plan }

  /// Finds the right frames. `progress` gets the share that is done.
  init(preparedScene: PreparedScene, referees: Referees, progress: (Double) -> Void = { _ in }) throws {
    self.preparedScene = preparedScene
    right = try RightFrames(
      of: preparedScene.plan.script, referees: referees, text: preparedScene.text,
      timeout: preparedScene.timeout,
      progress: progress)
    replayJudge = try ReplayJudge(preparedScene.plan, referees: referees, text: preparedScene.text)
    phasesWithoutReferee = Set(right.expectation.stepsWithoutAnswer.map { preparedScene.plan.stepPhases[$0] })
      .union(replayJudge?.hasReferee == false ? [.replay] : [])
  }

  /// Runs each case's untimed passes and judges its frames. `progress` gets the share that is done, and the name of
  /// the engine, with the step that it has reached in a replay.
  func runAndCheck(_ cases: inout [Case], progress: (Double, String) -> Void) throws {
    let count: Int = cases.count
    // Most of a case's time goes to the check of its replay, if it has one.
    let replayShare: Double = replayJudge == nil ? 0 : 0.7
    for index in cases.indices {
      let engine: RegisteredEngine = cases[index].engine
      func show(_ done: Double, _ place: String = "") {
        progress((Double(index) + 0.9 * done) / Double(count), engine.record.name + place)
      }
      show(0)
      if let textFailure = right.textFailure,
        try preparedScene.obstacle(for: cases[index].engine.record, threads: 1) == nil
      {
        cases[index].fail(textFailure)
        continue
      }
      do {
        cases[index].replayVerdict = try replayJudge?.check(engine, on: preparedScene) {
          show(replayShare * Double($0) / Double($1), ", step \($0 + 1) of \($1)")
        }
      } catch let failure as WorkerFailure {
        cases[index].fail(failure)
        continue
      }
      try cases[index].runUntimed(on: preparedScene) { show(replayShare + (1 - replayShare) * $0) }
      try judge(&cases[index])
      try shareFrames(ofCase: index, among: &cases)
      Jemalloc.returnFreeMemory()
    }
    if !phasesWithoutReferee.isEmpty { try leaveUnchecked(&cases) }
  }

  /// Judges cases that have already run.
  func check(_ cases: inout [Case]) throws {
    for index in cases.indices { try judge(&cases[index]) }
    if !phasesWithoutReferee.isEmpty { try leaveUnchecked(&cases) }
  }

  private func judge(_ judged: inout Case) throws {
    guard let frames = judged.frames else { return }
    if let golden = try GoldenJudge(of: judged.engine, on: plan) {
      golden.judge(&judged)
    } else if let textFailure = right.textFailure {
      judged.fail(textFailure)
    } else if let difference = try right.expectation.firstDifference(in: frames.reader()) {
      reject(&judged, for: difference, against: "the referee's")
    } else if let fault = judged.replayVerdict?.fault {
      reject(&judged, for: fault)
    } else if judged.result.engine == ReferenceEngine.name, referee == .reference {
      judged.result.detail = "no engine referees itself; --referee chromium can check it"
    } else {
      judged.result.status = .ok
    }
  }

  /// Lets a case that has been judged use an earlier case's file of frames, so that a scene needs scratch space for
  /// one or two such files rather than one for each case. Engines that are still to be compared keep their own.
  private func shareFrames(ofCase index: Int, among cases: inout [Case]) throws {
    guard let own = cases[index].frames else { return }
    var tried: Set<ObjectIdentifier> = []
    for earlier in cases[..<index]
    where phasesWithoutReferee.isEmpty || earlier.result.engine == cases[index].result.engine {
      guard let frames = earlier.frames, tried.insert(ObjectIdentifier(frames)).inserted,
        try own.isInterchangeable(with: frames)
      else { continue }
      cases[index].frames = frames
      return
    }
  }

  /// By phase, the slots whose frames are wrong after one of its steps.
  func wrongCells(of checked: Case) throws -> [Phase: [Int]] {
    guard checked.result.status == .differs else { return [:] }
    if let views = checked.frames?.views, let golden = try GoldenJudge(of: checked.engine, on: plan) {
      return golden.wrongCells(in: views)
    }
    var wrong: [Phase: Set<Int>] = checked.replayVerdict?.fault == nil ? [:] : [.replay: [0]]
    try checked.frames?.forEachStep { step, slots, frames in
      for difference in right.expectation.differences(in: frames, step: step, slots: slots) {
        wrong[plan.stepPhases[step], default: []].insert(difference.slot)
      }
    }
    return wrong.mapValues { $0.sorted() }
  }

  /// Whether `head` is wrong only in cells that are excused. If not, its mismatch becomes one of the others.
  func accept(_ head: inout Case, excusing isExcused: (_ cell: Int, Phase) -> Bool) throws -> Bool {
    guard head.result.status == .differs, let frames = head.frames else { return true }
    // A case that contradicts itself has no cell that a referee finds wrong.
    let wrong: [Phase: [Int]] = try wrongCells(of: head)
    guard !wrong.isEmpty else { return false }
    if plan.benchmark != nil {
      return wrong.allSatisfy { phase, cells in cells.allSatisfy { isExcused($0, phase) } }
    }
    if let fault = head.replayVerdict?.fault, !isExcused(0, .replay) {
      reject(&head, for: fault)
      return false
    }
    guard
      let difference = try right.expectation.firstDifference(
        excusing: { isExcused($0, plan.stepPhases[$1]) }, in: frames.reader())
    else { return true }
    reject(&head, for: difference, against: "the referee's, in a cell that was right")
    return false
  }

  /// Whether `head` has the frames of an earlier build in the steps that no referee covers. If not, it is rejected.
  func accept(_ head: inout Case, ifLike base: Case) throws -> Bool {
    if let golden = try GoldenJudge(of: head.engine, on: plan) { return golden.accept(&head, ifLike: base) }
    let name: String =
      "the base's, and no referee says which are right. If the change is meant, pass --accept-frames"
    if phasesWithoutReferee.contains(.replay), let own = head.replayVerdict, let earlier = base.replayVerdict,
      let fault = replayJudge?.fault(in: own, unlike: earlier, called: name)
    {
      reject(&head, for: fault)
      return false
    }
    guard !phasesWithoutReferee.isEmpty, let frames = head.frames, let earlier = base.frames,
      let difference = try filled(from: earlier).firstDifference(
        excusing: { !phasesWithoutReferee.contains(plan.stepPhases[$1]) }, in: frames.reader())
    else { return true }
    reject(&head, for: difference, against: name)
    return false
  }

  /// The first cells, as the referee or else the first engine lays them out.
  func drawings(of cases: [Case]) throws -> [CellDrawing] {
    var source: Expectation = right.expectation
    if referee == .nobody, let frames = cases.lazy.compactMap(\.frames).first {
      source = try filled(from: frames)
    }
    return CellDrawing.firstCells(of: plan.script, frames: source.answer)
  }

  /// Where no referee knows the frames, an engine can only be wrong by contradicting itself. Two engines that agree
  /// may both be wrong, so the others are unchecked.
  private func leaveUnchecked(_ cases: inout [Case]) throws {
    var engines: [(name: String, frames: Expectation)] = []
    for candidate in cases where candidate.result.status == .ok {
      guard let frames = candidate.frames, !engines.contains(where: { $0.name == candidate.result.engine })
      else {
        continue
      }
      engines.append((candidate.result.engine, try filled(from: frames)))
    }
    for index in cases.indices where cases[index].result.status == .ok {
      guard let frames = cases[index].frames else { continue }
      let differences: [(name: String, difference: Expectation.Difference)] = try engines.compactMap {
        name, other in
        try other.firstDifference(in: frames.reader()).map { (name, $0) }
      }
      if let own = differences.first(where: { $0.name == cases[index].result.engine }) {
        reject(&cases[index], for: own.difference, against: "its own for the same cells and width")
      } else if phasesWithoutReferee.contains(.layout) {
        cases[index].result.status = .unchecked
        cases[index].result.detail =
          (differences.isEmpty ? "" : "the engines disagree, and ") + "no referee knows these frames. "
          + (preparedScene.text.plugin == nil
            ? "To settle it, install Chromium (sudo apt-get install chromium) for --referee chromium, or give --frames"
            : "To settle it, give --frames, or use fixed text with --referee chromium")
      } else {
        cases[index].uncheckedPhases = phasesWithoutReferee
      }
    }
  }

  /// The referee's answers, with an engine's first answer wherever the referee has none.
  private func filled(from checked: CheckedFrames) throws -> Expectation {
    var filled: Expectation = right.expectation
    try checked.forEachStep { _, slots, frames in
      var rest: ArraySlice<Frame> = frames[...]
      for slot in slots {
        let count: Int = plan.script.scene.nodeRange(ofCell: slot.cell).count
        if filled.answer(for: slot) == nil { filled.record(Array(rest.prefix(count)), for: slot) }
        rest = rest.dropFirst(count)
      }
    }
    return filled
  }

  private func reject(_ rejected: inout Case, for fault: ReplayJudge.Fault) {
    rejected.result.status = .differs
    (rejected.result.detail, rejected.result.mismatch) = (fault.detail, fault.mismatch)
  }

  private func reject(_ rejected: inout Case, for difference: Expectation.Difference, against other: String) {
    rejected.result.status = .differs
    rejected.result.detail = "its frames differ from \(other)"
    rejected.result.mismatch = Mismatch(
      difference, in: plan, adaptation: rejected.frames?.script.adaptation ?? Adaptation())
  }
}
