import FlexEngine
import FlowEngine
import LayoutEngine
import Results
import TestSupport
import Testing
import Verification
import Workloads

@testable import Runner

@Suite struct MotionTests {
  private func plan(
    _ name: String, _ phases: [Phase], cells: Int = 6, direction: Direction = .ltr, width: Float = 390
  ) throws -> LifePlan {
    LifePlan(
      scene: try generated(name, cells: cells, direction: direction, width: width), width: width,
      phases: phases,
      seed: 1, motions: Generator.all.first { $0.name == name }?.motions ?? [])
  }

  /// What the slots show after each step.
  private func cells(of script: Script) -> [[Element]] {
    var cells: [[Element]] = []
    script.forEachState { _, slots in cells.append(slots.map { script.scene.element(ofCell: $0.cell) }) }
    return cells
  }

  /// The reference's frames of the nodes that have an `id`, relative to the cell.
  private func namedFrames(of cell: Element, direction: Direction) -> [String: Frame] {
    let scene = Scene(name: "", direction: direction, cells: [cell])
    var frames = Reference().frames(ofCells: [0], in: scene, viewport: Viewport(width: 390))[0]
    var named: [String: Frame] = [:]
    for index in frames.indices {
      for child in scene.children(of: index) {
        frames[child].x += frames[index].x
        frames[child].y += frames[index].y
      }
      if let label = scene.label(of: index) { named[label] = frames[index] }
    }
    return named
  }

  @Test(arguments: ["sections", "slider", "transition", "adaptive"])
  func everyStepReachesAWorkerUnchanged(name: String) throws {
    let script = try plan(name, Phase.allCases, cells: 30).script
    let copy = try script.bytes().withUnsafeBytes(Script.init(bytes:))
    #expect(copy.steps == script.steps && copy.scene.sections == script.scene.sections)
  }

  @Test(arguments: ["sections", "slider", "transition", "adaptive"], Direction.allCases)
  func aCachingEngineAgreesWithTheReferenceThroughout(name: String, direction: Direction) throws {
    let script = try plan(name, Phase.allCases.filter { $0 != .scroll }, cells: 24, direction: direction)
      .script
    #expect(Conformance.fault(of: FlowEngine(), on: script) == nil)
  }

  @Test(arguments: ["slider", "transition", "adaptive"]) func aMotionEndsWhereItBegan(name: String) throws {
    let script = try plan(name, [.drag, .transition, .rotate, .rescale]).script
    let shown = cells(of: script)
    #expect(shown.first == shown.last && Set(shown).count > 2 && script.steps.last?.viewport.width == 390)
  }

  @Test func aSectionsCellsGetTheirItemsSizesAtEveryWidth() throws {
    let script = try plan("sections", [.resize, .edit], cells: 8).script
    script.forEachState { step, slots in
      let width = script.steps[step].viewport.width
      #expect(slots[0].viewport == Viewport(width: width, height: 40))
      #expect(slots[1].viewport == Viewport(width: (width - 44) / 2))
      #expect(slots[4].viewport.height == slots[4].viewport.width)
    }
    #expect(script.steps.last?.runs.map(\.slots.count) == [1])
  }

  @Test(arguments: Direction.allCases) func theFillEndsUnderTheThumbsCentreAllThroughADrag(
    direction: Direction
  ) throws {
    for row in Set(cells(of: try plan("slider", [.drag]).script).joined()) {
      let frames = namedFrames(of: row, direction: direction)
      let (slider, fill) = (try #require(frames["slider"]), try #require(frames["fill"]))
      let (thumb, dot) = (try #require(frames["thumb"]), try #require(frames["dot"]))
      #expect(frames["track"]?.height == slider.height / 2 && thumb.height == slider.height * 0.75)
      #expect(abs((direction == .rtl ? fill.x : fill.x + fill.width) - thumb.x - thumb.width / 2) < 0.01)
      #expect(abs(dot.x + dot.width / 2 - thumb.x - thumb.width / 2) < 0.01)
      #expect(Set([slider, fill, thumb, dot].map { $0.y + $0.height / 2 }).count == 1)
    }
  }

  @Test func aDragEditsAndLaysOutOneRow() throws {
    let steps = try plan("slider", [.drag], cells: 300).script.steps.dropFirst()
    #expect(steps.count == 16 && steps.allSatisfy { $0.runs.map(\.slots.count) == [1] })
    #expect(Set(steps.flatMap { $0.edits.map(\.slot) + $0.runs.flatMap(\.slots) }).count == 1)
  }

  @Test(arguments: [Float(390), 900]) func aTransitionChangesOneKindAndFollowsTheSizeClass(width: Float)
    throws
  {
    let script = try plan("transition", [.transition], width: width).script
    let shown = cells(of: script)
    for (index, step) in script.steps.enumerated() {
      #expect(
        shown[index].allSatisfy { $0.children[2].node.kind == (step.viewport.width < 600 ? .column : .row) })
      for edit in step.edits {
        guard case .update(let node) = edit.change else { throw UserError("\(edit) is no update") }
        let before = shown[index - 1][edit.slot]
        var after = shown[index][edit.slot]
        #expect(before[node].node.kind != after[node].node.kind)
        after[node].node = before[node].node
        #expect(before == after)
      }
    }
    #expect(Set(shown.map { $0[0].children[1].node.kind }) == [.flow, .radial])
  }

  @Test func anAnimationGoesStraightFromStartToEnd() {
    let animation = Animation(
      start: [Frame(x: 0, y: 40, width: 10, height: 8)], end: [Frame(x: 100, y: 0, width: 30, height: 8)])
    var frames = [Frame.zero]
    frames.withUnsafeMutableBufferPointer { animation.write(at: 0.25, to: $0) }
    #expect(frames == [Frame(x: 25, y: 30, width: 15, height: 8)])
  }

  @Test(arguments: [Phase.rotate, .rescale]) func turningAndScalingChangeWhichBarFits(phase: Phase) throws {
    let script = try plan("adaptive", [phase], cells: 20).script
    let hidden = ReferenceEngine().play(script).map { $0.map { $0 == .zero } }
    #expect(hidden[0] != hidden[1] && hidden.first == hidden.last)
  }

  @Test func onlyCellsOfOneShapeAreReboundToEachOther() throws {
    let scene = try generated("sections", cells: 120)
    let cells = ScrollPlan(Script(scene: scene), width: 390).cells
    let alike = Dictionary(grouping: cells, by: \.shape).values
    #expect(alike.count < cells.count / 2)
    for group in alike where group.count > 1 {
      let steps = group.map {
        Script.Step(edits: [Edit(slot: 0, change: .rebind, cell: $0.state.cell)], viewport: $0.state.viewport)
      }
      var script = Script(scene: scene, slotCount: 1, steps: steps)
      script.steps[0].edits = [Edit(slot: 0, change: .replace, cell: group[0].state.cell)]
      #expect(Conformance.fault(of: FlexEngine(), on: script) == nil)
    }
  }

  @Test func frameTimesAreRanksAndShares() throws {
    let times = try #require(FrameTimes((1...200).reversed().map { Double($0) * 1e5 }))
    #expect([times.p50, times.p99, times.worst] == [1e7, 1.98e7, 2e7])
    #expect(times.lateAt120Hz == 117 / 200.0 && times.lateAt60Hz == 34 / 200.0 && FrameTimes([]) == nil)
  }
}
