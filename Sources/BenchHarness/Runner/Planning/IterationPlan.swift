import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

/// The script that every engine follows on a scene, and the phase that each step counts towards.
package struct IterationPlan {
  /// A single pass over 1% of the cells is too short, and too dependent on which leaf it hits, to stand alone.
  private static let editPasses: Int = 4

  package private(set) var script: Script
  private(set) var stepPhases: [Phase]
  /// Set if the scene is a benchmark's.
  var benchmark: BenchmarkPart?

  /// A plan for a script that was made elsewhere.
  init(script: Script, stepPhases: [Phase]) {
    self.script = script
    self.stepPhases = stepPhases
  }

  /// Lays the scene out at `width`, then takes the steps that `phases` need. Each phase draws from a seed of its
  /// own, so that it is the same work whichever others are chosen. `progress` gets the share that is done.
  package init(
    scene: consuming Scene, width: Float, phases: [Phase], seed: UInt64, motions: [Motion] = [],
    progress: (Double) -> Void = { _ in }
  ) {
    let start: Viewport = Viewport(width: width)
    self.init(script: Script(scene: scene), stepPhases: [])
    add(.layout, Script.Step(viewport: start))
    if phases.contains(.scroll) { add(.scroll, ScrollPlan(script, width: width).step) }
    for motion in motions where phases.contains(Phase(motion)) {
      for step in motion.steps(in: &script, at: start, seed: seed &+ 4) { add(Phase(motion), step) }
    }
    if phases.contains(.resize) || phases.contains(.revisit) { addResizes(from: start, seed: seed &+ 1) }
    if phases.contains(.edit) { addEdits(at: start, seed: seed &+ 2) }
    if phases.contains(.rebind) { addRebind(at: start, seed: seed &+ 3, progress: progress) }
  }

  /// A plan with the phase `replay` alone.
  package init(replaying scene: Scene, width: Float) throws {
    self.init(scene: scene, width: width, phases: [], seed: 0)
    try addReplay()
  }

  /// Adds the phase `replay`, if the scene has a trace with steps.
  fileprivate mutating func addReplay() throws {
    guard let trace = script.scene.trace, !trace.steps.isEmpty else { return }
    // The replay takes its place, and needs far less memory.
    script.scene.trace = nil
    do { try script.addReplay(of: trace) } catch { throw UserError("\(script.scene.name): \(error.reason).") }
  }

  var withoutReplay: IterationPlan {
    var plan: IterationPlan = self
    plan.script.replay = nil
    return plan
  }

  /// One narrower and one wider width, each followed by a return to the first.
  private mutating func addResizes(from start: Viewport, seed: UInt64) {
    var random: SeededRandom = SeededRandom(seed: seed)
    let narrower: Float = start.width - Float(random.int(in: 8...70))
    let wider: Float = start.width + Float(random.int(in: 8...100))
    for width in [narrower > 0 ? narrower : wider + Float(random.int(in: 8...70)), wider] {
      add(.resize, Script.Step(viewport: Viewport(width: width)))
      add(.revisit, Script.Step(viewport: start))
    }
  }

  private mutating func addEdits(at start: Viewport, seed: UInt64) {
    var random: SeededRandom = SeededRandom(seed: seed)
    var shown: [Int] = Array(0..<script.slotCount)
    for _ in 0..<Self.editPasses {
      let slots: [Int] = random.shuffled(Array(shown.indices)).prefix(max(1, shown.count / 100)).sorted()
      let edits: [Edit] = slots.map { slot in
        let (node, result): (Int, Element) = Variation.editingLeaf(
          of: script.scene.element(ofCell: shown[slot]), using: &random)
        return script.edit(slot: slot, .update(node: node), giving: result)
      }
      for edit in edits { shown[edit.slot] = edit.cell }
      add(.edit, Script.Step(edits: edits, viewport: start, laysOutEditedOnly: true))
    }
  }

  private mutating func addRebind(at start: Viewport, seed: UInt64, progress: (Double) -> Void) {
    var random: SeededRandom = SeededRandom(seed: seed)
    script.scene.reserveRoom(toGrowBy: 1 + Double(script.slotCount) / Double(max(1, script.scene.cellCount)))
    let edits: [Edit] = (0..<script.slotCount).map { slot in
      if slot % 1024 == 0 { progress(Double(slot) / Double(script.slotCount)) }
      return script.edit(
        slot: slot, .rebind, giving: Variation.rebinding(script.scene.element(ofCell: slot), using: &random))
    }
    add(.rebind, Script.Step(edits: edits, viewport: start))
  }

  private mutating func add(_ phase: Phase, _ step: Script.Step) {
    script.steps.append(script.scene.sections.isEmpty || step.scrolls ? step : sizedBySections(step))
    stepPhases.append(phase)
  }

  /// The step with each cell in the viewport that its section gives it.
  private func sizedBySections(_ step: Script.Step) -> Script.Step {
    let placement: Placement = Placement(script.scene.sections, on: Screen(width: step.viewport.width))
    var runs: [Script.Run] = []
    for slot in step.laysOutEditedOnly ? step.edits.map(\.slot) : Array(0..<script.slotCount) {
      let viewport: Viewport = placement.viewport(of: slot)
      if let last = runs.last, last.viewport == viewport, last.slots.upperBound == slot {
        runs[runs.count - 1].slots = last.slots.lowerBound..<slot + 1
      } else {
        runs.append(Script.Run(slots: slot..<slot + 1, viewport: viewport))
      }
    }
    var sized: Script.Step = step
    sized.runs = runs
    return sized
  }
}

extension SceneChoice {
  /// Makes the scene, and the script of these phases. `progress` gets the share that is done.
  package func plan(for phases: [Phase], seed: UInt64, progress: (Double) -> Void = { _ in }) throws
    -> IterationPlan
  {
    if let benchmark { return benchmark.plan }
    let scene: Scene = try makeScene { progress($0 / 2) }
    let width: Float = width(of: scene)
    var plan: IterationPlan = IterationPlan(
      scene: consume scene, width: width, phases: phases, seed: seed, motions: motions,
      progress: { progress(0.5 + $0 / 2) })
    if phases.contains(.replay) { try plan.addReplay() }
    return plan
  }
}

extension Phase {
  package init(_ motion: Motion) {
    switch motion {
    case .drag: self = .drag
    case .transition: self = .transition
    case .rotate: self = .rotate
    case .rescale: self = .rescale
    }
  }
}
