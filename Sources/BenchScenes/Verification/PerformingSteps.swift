import LayoutEngine

extension EngineContext {
  /// Applies a step's edits and lays out what it asks for. Nothing here allocates, since it runs on the clock.
  package func perform(_ step: Script.Step, slotCount: Int) {
    if step.edits.count > 0 { apply(step.edits) }
    guard step.runs.isEmpty else {
      for run in step.runs { layout(run.slots, in: run.viewport) }
      return
    }
    guard step.laysOutEditedOnly else { return layout(0..<slotCount, in: step.viewport) }
    // A `for` loop would allocate in a debug build.
    var index: Int = 0
    while index < step.edits.count {
      let slot: Int = step.edits[index].slot
      index += 1
      // Several edits of one slot in a row need one layout.
      if index < step.edits.count, step.edits[index].slot == slot { continue }
      layout(slot..<slot + 1, in: step.viewport)
    }
  }
}
