/// What one iteration does, from build to teardown: the cells to build, then steps of edits and layout.
///
/// A context holds one cell in each of its slots. An edit puts another cell of the scene into a slot.
package struct Script: Sendable {
  /// Applies edits, then lays out: every slot, or only the edited ones.
  package struct Step: Hashable, Sendable {
    package var edits: [Edit]
    package var viewport: Viewport
    /// Whether only the edited slots are laid out. The others keep the frames that the last step gave them.
    package var laysOutEditedOnly: Bool
    /// If not empty, only these slots are laid out, each run in its own viewport.
    package var runs: [Run] = []
    /// How many frames to interpolate from the layout before the step to the one after it.
    package var animationFrames: Int = 0
    /// If not empty, the step scrolls the feed and leaves the slots alone. Its frames are those of these cells.
    package var scrolledCells: [SlotState] = []

    package var scrolls: Bool { !scrolledCells.isEmpty }

    package init(edits: [Edit] = [], viewport: Viewport, laysOutEditedOnly: Bool = false) {
      self.edits = edits
      self.viewport = viewport
      self.laysOutEditedOnly = laysOutEditedOnly
    }
  }

  /// Neighbouring slots that are laid out in one viewport.
  package struct Run: Hashable, Sendable {
    package var slots: Range<Int>
    package var viewport: Viewport

    package init(slots: Range<Int>, viewport: Viewport) {
      self.slots = slots
      self.viewport = viewport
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
  /// A trace of the first cell. It comes after the teardown, in a context of its own, so that it is the same work
  /// whatever the steps are.
  package var replay: Replay?

  package init(scene: Scene, slotCount: Int? = nil, steps: [Step] = []) {
    self.scene = scene
    self.slotCount = slotCount ?? scene.cellCount
    self.steps = steps
  }

  /// Adds `result` to the scene and returns the edit that turns `slot` into it.
  package mutating func edit(slot: Int, _ change: Edit.Change, giving result: Element) -> Edit {
    Edit(slot: slot, change: change, cell: scene.append(result))
  }

  /// What every slot shows after the first step.
  package var firstStates: [SlotState] {
    var first: [SlotState] = []
    Script(scene: scene, slotCount: slotCount, steps: Array(steps.prefix(1))).forEachState { first = $1 }
    return first
  }

  /// Calls `body` with each step's index and what every slot shows after it, or with the cells that it scrolls over.
  package func forEachState(_ body: (Int, [SlotState]) throws -> Void) rethrows {
    guard let first = steps.first else { return }
    var slots: [SlotState] = (0..<slotCount).map { SlotState(cell: $0, viewport: first.viewport) }
    for (index, step) in steps.enumerated() {
      if step.scrolls {
        try body(index, step.scrolledCells)
        continue
      }
      for edit in step.edits { slots[edit.slot] = SlotState(cell: edit.cell, viewport: step.viewport) }
      if !step.laysOutEditedOnly {
        for slot in slots.indices { slots[slot].viewport = step.viewport }
      }
      for run in step.runs {
        for slot in run.slots { slots[slot].viewport = run.viewport }
      }
      try body(index, slots)
    }
  }
}
