import BenchPlatform
import BenchResults
import BenchScenes
import LayoutEngine

/// Gives each case of a scene its status, from the frames of its check pass.
struct FrameChecker {
  private let preparedScene: PreparedScene
  private var expectation: Expectation
  /// The phases with a step whose right frames no referee knows.
  private var phasesWithoutReferee: Set<Phase> = []
  /// Set when the text measurer crashed or hung under the reference. Every case of the scene then fails with it.
  private var textFailure: WorkerFailure?
  private(set) var referee: SceneResult.Referee
  /// Who judges the resizes and edits that a frames file does not cover. `nil` without such a file or such steps.
  private(set) var laterReferee: SceneResult.Referee?

  private var plan: IterationPlan { preparedScene.plan }

  /// Finds the right frames. `progress` gets the share that is done.
  init(preparedScene: PreparedScene, referees: Referees, progress: (Double) -> Void = { _ in }) throws {
    self.preparedScene = preparedScene
    let right: RightFrames = try RightFrames(
      of: preparedScene.plan.script, referees: referees, text: preparedScene.text,
      timeout: preparedScene.timeout,
      progress: progress)
    (expectation, textFailure, referee, laterReferee) = (
      right.expectation, right.textFailure, right.referee, right.laterReferee
    )
    phasesWithoutReferee = Set(expectation.stepsWithoutAnswer.map { preparedScene.plan.stepPhases[$0] })
  }

  /// Runs each case's untimed passes and judges its frames. `progress` gets the index of the case that is running.
  mutating func runAndCheck(_ cases: inout [Case], progress: (Int) -> Void) throws {
    try runAndCheck(&cases) { index, _ in progress(index) }
  }

  /// `progress` gets the index of a case, and the share of it that is done.
  mutating func runAndCheck(_ cases: inout [Case], progress: (Int, Double) -> Void) throws {
    for index in cases.indices {
      progress(index, 0)
      if let textFailure, try preparedScene.obstacle(for: cases[index].engine.record, threads: 1) == nil {
        cases[index].fail(textFailure)
        continue
      }
      try cases[index].runUntimed(on: preparedScene) { progress(index, 0.9 * $0) }
      try judge(&cases[index])
      try shareFrames(ofCase: index, among: &cases)
      Jemalloc.returnFreeMemory()
    }
    if !phasesWithoutReferee.isEmpty { try compareEngines(&cases) }
  }

  /// Judges cases that have already run.
  mutating func check(_ cases: inout [Case]) throws {
    for index in cases.indices { try judge(&cases[index]) }
    if !phasesWithoutReferee.isEmpty { try compareEngines(&cases) }
  }

  private func judge(_ judged: inout Case) throws {
    guard let frames = judged.frames else { return }
    if let textFailure {
      judged.fail(textFailure)
    } else if let difference = try expectation.firstDifference(in: frames.reader()) {
      reject(&judged, for: difference, against: "the referee's")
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

  /// Compares a case with the frames that an earlier build gave, in the steps that no referee covers.
  func compare(_ head: inout Case, with base: Case) throws {
    guard !phasesWithoutReferee.isEmpty, let frames = head.frames, let earlier = base.frames,
      let difference = try filled(from: earlier).firstDifference(in: frames.reader())
    else { return }
    reject(&head, for: difference, against: "the base's")
  }

  /// Rejects `head` if one of its frames is neither right nor the same as the base's, and returns whether it did.
  /// Where no referee knows the right frame, the base's counts as right.
  func rejectNewlyWrongFrames(of head: inout Case, base: Case) throws -> Bool {
    guard let frames = head.frames, let earlier = base.frames else { return false }
    let right: Expectation = phasesWithoutReferee.isEmpty ? expectation : try filled(from: earlier)
    guard let difference = try right.firstDifference(in: frames.reader(), excusing: earlier.reader()) else {
      return false
    }
    let hasReferee: Bool = referee != .nobody && referee != .agreement
    reject(
      &head, for: difference,
      against: hasReferee ? "the referee's where the base's were right or wrong in another way" : "the base's"
    )
    return true
  }

  /// The first cells, as the referee or else the first engine lays them out.
  func drawings(of cases: [Case]) throws -> [CellDrawing] {
    var source: Expectation = expectation
    if referee == .nobody || referee == .agreement, let frames = cases.lazy.compactMap(\.frames).first {
      source = try filled(from: frames)
    }
    return CellDrawing.firstCells(of: plan.script, frames: source.answer)
  }

  /// In the steps that no referee covers, an engine counts as right if another gives the same frames throughout.
  private mutating func compareEngines(_ cases: inout [Case]) throws {
    var engines: [(engine: String, expectation: Expectation)] = []
    for candidate in cases where candidate.result.status == .ok {
      guard let frames = candidate.frames,
        !engines.contains(where: { $0.engine == candidate.result.engine })
      else {
        continue
      }
      engines.append((candidate.result.engine, try filled(from: frames)))
    }
    if referee == .nobody, engines.count > 1 { referee = .agreement }
    if laterReferee == .nobody, engines.count > 1 { laterReferee = .agreement }

    for index in cases.indices where cases[index].result.status == .ok {
      guard let frames = cases[index].frames else { continue }
      var own: Expectation.Difference?
      var others: [(engine: String, difference: Expectation.Difference?)] = []
      for other in engines {
        let difference: Expectation.Difference? = try other.expectation.firstDifference(in: frames.reader())
        if other.engine == cases[index].result.engine {
          own = difference
        } else {
          others.append((other.engine, difference))
        }
      }
      let nearest: (engine: String, difference: Expectation.Difference?)? = others.min {
        ($0.difference?.differingNodes ?? 0) < ($1.difference?.differingNodes ?? 0)
      }
      if let own {
        reject(&cases[index], for: own, against: "its own for the same cells and width")
      } else if let nearest {
        guard let difference = nearest.difference else { continue }
        reject(
          &cases[index], for: difference,
          against: "those of \(nearest.engine), and no referee says who is right")
      } else if phasesWithoutReferee.contains(.layout) {
        cases[index].result.status = .unchecked
        cases[index].result.detail = "flexbox cells need --referee chromium, --frames or a second engine"
      } else {
        cases[index].uncheckedPhases = phasesWithoutReferee
      }
    }
  }

  /// The referee's answers, with an engine's first answer wherever the referee has none.
  private func filled(from checked: CheckedFrames) throws -> Expectation {
    var filled: Expectation = expectation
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

  private func reject(_ rejected: inout Case, for difference: Expectation.Difference, against other: String) {
    rejected.result.status = .differs
    rejected.result.detail = "its frames differ from \(other)"
    rejected.result.mismatch = Mismatch(difference, in: plan)
  }
}
