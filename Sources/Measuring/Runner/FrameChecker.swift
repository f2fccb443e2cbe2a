import LayoutScene
import Results
import SceneFiles
import Verification
import WireProtocol

/// Who says which frames are right, besides the reference, which judges every cell that is not flexbox.
package struct Referees {
  /// Speaks for the scene's own cells at its width.
  package var framesFile: FramesFile?
  package var browser: (any Referee)?

  package init(framesFile: FramesFile? = nil, browser: (any Referee)? = nil) {
    self.framesFile = framesFile
    self.browser = browser
  }
}

/// Gives each case of a scene its status, from the frames of its check pass.
package struct FrameChecker {
  private let plan: IterationPlan
  private var expectation: Expectation
  /// The phases with a step that no referee can speak for.
  private var openPhases: Set<Phase> = []
  package private(set) var referee: SceneResult.Referee

  package init(preparedScene: PreparedScene, referees: Referees) throws {
    plan = preparedScene.plan
    let script: Script = plan.script
    let scene: Scene = script.scene
    expectation = Expectation(script: script)
    if let file = referees.framesFile {
      for state in script.firstStates {
        expectation.record(file.cells[state.cell % file.cells.count], for: state)
      }
    }
    if let browser = referees.browser { try expectation.ask(browser) }
    try expectation.ask(Reference(text: try preparedScene.text.load())) {
      !scene.isFlexbox(cell: $0)
    }
    referee = referees.framesFile != nil ? .framesFile : referees.browser != nil ? .chromium : .reference
    script.forEachState { step, slots in
      if slots.contains(where: { expectation.answer(for: $0) == nil }) {
        openPhases.insert(plan.stepPhases[step])
      }
    }
    if openPhases.contains(.layout) { referee = .nobody }
  }

  package mutating func check(_ cases: inout [Case]) throws {
    for index in cases.indices {
      guard let frames = cases[index].frames else { continue }
      if let difference = try expectation.firstDifference(in: { try frames.frames(after: $0) }) {
        reject(&cases[index], for: difference, against: "the referee's")
      } else if cases[index].result.engine == ReferenceEngine.name, referee == .reference {
        cases[index].result.detail = "no engine referees itself"
      } else {
        cases[index].result.status = .ok
      }
    }
    if !openPhases.isEmpty { try holdToEachOther(&cases) }
  }

  /// Where no referee speaks, holds a case to the frames that an earlier build gave.
  package func hold(_ head: inout Case, to base: Case) throws {
    guard !openPhases.isEmpty, let frames = head.frames, let earlier = base.frames,
      let difference = try filled(from: earlier).firstDifference(in: { try frames.frames(after: $0) })
    else { return }
    reject(&head, for: difference, against: "the base's")
  }

  /// The first cells, as the referee or else the first engine lays them out.
  package func drawings(of cases: [Case]) throws -> [CellDrawing] {
    var source: Expectation = expectation
    if referee == .nobody || referee == .agreement, let frames = cases.lazy.compactMap(\.frames).first {
      source = try filled(from: frames)
    }
    return CellDrawing.firstCells(of: plan.script, frames: source.answer)
  }

  /// Where no referee speaks, an engine is right if another gives the same frames throughout.
  private mutating func holdToEachOther(_ cases: inout [Case]) throws {
    var witnesses: [(engine: String, expectation: Expectation)] = []
    for candidate in cases where candidate.result.status == .ok {
      guard let frames = candidate.frames,
        !witnesses.contains(where: { $0.engine == candidate.result.engine })
      else {
        continue
      }
      witnesses.append((candidate.result.engine, try filled(from: frames)))
    }
    if referee == .nobody, witnesses.count > 1 { referee = .agreement }

    for index in cases.indices where cases[index].result.status == .ok {
      guard let frames = cases[index].frames else { continue }
      var own: Expectation.Difference?
      var others: [(engine: String, difference: Expectation.Difference?)] = []
      for witness in witnesses {
        let difference: Expectation.Difference? = try witness.expectation.firstDifference {
          try frames.frames(after: $0)
        }
        if witness.engine == cases[index].result.engine {
          own = difference
        } else {
          others.append((witness.engine, difference))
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
      } else if openPhases.contains(.layout) {
        cases[index].result.status = .unchecked
        cases[index].result.detail = "flexbox cells need --referee chromium, --frames or a second engine"
      } else {
        cases[index].uncheckedPhases = openPhases
      }
    }
  }

  /// The referee's answers, with an engine's first answer wherever the referee has none.
  private func filled(from log: FrameLog) throws -> Expectation {
    var filled: Expectation = expectation
    try plan.script.forEachState { step, slots in
      var rest: ArraySlice<Frame> = try log.frames(after: step)[...]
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
