import BenchResults
import LayoutEngine

/// Some slots of a plan as a plan of their own, for an engine that cannot run the others.
struct PlanPart {
  let plan: IterationPlan
  /// For each slot of the part, its number in the whole plan.
  let slots: [Int]
  /// For each cell of the part's scene, its index in the whole scene.
  private(set) var cells: [Int]

  /// `slots` must be sorted. A scroll needs the whole feed, so a proper part has none.
  init(_ slots: [Int], of whole: IterationPlan) {
    self.slots = slots
    let source: Scene = whole.script.scene
    guard slots.count < whole.script.slotCount else {
      (plan, cells) = (whole, Array(0..<source.cellCount))
      return
    }
    var script: Script = Script(
      scene: Scene(name: source.name, direction: source.direction, cells: slots.map(source.element(ofCell:))))
    var cells: [Int] = slots
    var phases: [Phase] = []
    let newSlots: [Int: Int] = Dictionary(uniqueKeysWithValues: zip(slots, 0...))
    for (var step, phase) in zip(whole.script.steps, whole.stepPhases) where !step.scrolls {
      let hadRuns: Bool = !step.runs.isEmpty
      step.edits = step.edits.compactMap { edit in
        guard let slot = newSlots[edit.slot] else { return nil }
        cells.append(edit.cell)
        return script.edit(slot: slot, edit.change, giving: source.element(ofCell: edit.cell))
      }
      step.runs = step.runs.flatMap { run in
        run.slots.compactMap { newSlots[$0] }.map { Script.Run(slots: $0..<$0 + 1, viewport: run.viewport) }
      }
      if hadRuns && step.runs.isEmpty || step.laysOutEditedOnly && step.edits.isEmpty { continue }
      script.steps.append(step)
      phases.append(phase)
    }
    var plan: IterationPlan = IterationPlan(script: script, stepPhases: phases)
    plan.benchmark = whole.benchmark?.keeping(cells: slots)
    self.plan = plan
    self.cells = cells
  }
}
