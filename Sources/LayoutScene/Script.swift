/// The life of a context, written down beforehand: the cells to build, then steps of edits and layout.
package struct Script: Sendable {
  /// Applies edits, then lays out: every slot, or only the edited ones.
  package struct Step: Hashable, Sendable {
    package var edits: [Edit]
    package var viewport: Viewport
    /// Leaves the other slots as the last step left them.
    package var laysOutEditedOnly: Bool

    package init(edits: [Edit] = [], viewport: Viewport, laysOutEditedOnly: Bool = false) {
      self.edits = edits
      self.viewport = viewport
      self.laysOutEditedOnly = laysOutEditedOnly
    }
  }

  /// What a slot shows after a step.
  package struct SlotState: Hashable, Sendable {
    package var cell: Int
    package var viewport: Viewport

    package init(cell: Int, viewport: Viewport) {
      self.cell = cell
      self.viewport = viewport
    }
  }

  /// The cells to build, followed by those that the edits refer to.
  package var scene: Scene
  package let slotCount: Int
  /// The first step lays out every slot.
  package var steps: [Step]

  package init(scene: Scene, slotCount: Int? = nil, steps: [Step] = []) {
    self.scene = scene
    self.slotCount = slotCount ?? scene.cellCount
    self.steps = steps
  }

  /// Adds `result` to the scene and returns the edit that turns `slot` into it.
  package mutating func edit(slot: Int, _ change: Edit.Change, giving result: Element) -> Edit {
    Edit(slot: slot, change: change, cell: scene.append(result))
  }

  /// Calls `body` with each step's index and what every slot shows after it.
  package func forEachState(_ body: (Int, [SlotState]) throws -> Void) rethrows {
    guard let first = steps.first else { return }
    var slots: [SlotState] = (0..<slotCount).map { SlotState(cell: $0, viewport: first.viewport) }
    for (index, step) in steps.enumerated() {
      for edit in step.edits { slots[edit.slot] = SlotState(cell: edit.cell, viewport: step.viewport) }
      if !step.laysOutEditedOnly {
        for slot in slots.indices { slots[slot].viewport = step.viewport }
      }
      try body(index, slots)
    }
  }
}
