import LayoutEngine

/// One thread's part of a script: a run of cells, and the steps with only their edits.
struct ThreadPartition: Sendable {
  let cells: Range<Int>
  var steps: [Script.Step] = []
  /// Where these cells' frames lie among all frames, after each step.
  var frameRanges: [Range<Int>] = []

  /// Divides the cells into runs of nearly equal node counts. Edits that the engine lacks become rebuilds.
  static func divide(_ script: Script, among threads: Int, features: Set<Feature>) -> [ThreadPartition] {
    let scene: Scene = script.scene
    let nodes: Int = scene.nodeRange(ofCells: 0..<script.slotCount).count
    var end: Int = 0
    var partitions: [ThreadPartition] = (1...threads).map { thread in
      let start: Int = end
      // A cell goes to the thread whose part of the nodes holds its middle.
      while end < script.slotCount,
        (scene.nodeRange(ofCell: end).lowerBound + scene.nodeRange(ofCell: end).upperBound) * threads <= 2
          * nodes * thread
      {
        end += 1
      }
      return ThreadPartition(cells: start..<end)
    }
    script.forEachState { index, slots in
      var firstFrame: Int = 0
      for thread in partitions.indices {
        let cells: Range<Int> = partitions[thread].cells
        var step: Script.Step = script.steps[index]
        step.edits = step.edits.filter { cells.contains($0.slot) }.map {
          Edit(slot: $0.slot - cells.lowerBound, change: $0.change, cell: $0.cell).limited(to: features)
        }
        step.runs = step.runs.filter { $0.slots.overlaps(cells) }.map { run in
          let own: Range<Int> = run.slots.clamped(to: cells)
          return Script.Run(
            slots: own.lowerBound - cells.lowerBound..<own.upperBound - cells.lowerBound,
            viewport: run.viewport)
        }
        // The first thread shows every cell of a scroll.
        let shown: Range<Int> = !step.scrolls ? cells : thread == 0 ? slots.indices : 0..<0
        let frames: Range<Int> = firstFrame..<firstFrame + scene.nodeCount(of: slots[shown])
        partitions[thread].steps.append(step)
        partitions[thread].frameRanges.append(frames)
        firstFrame = frames.upperBound
      }
    }
    return partitions
  }
}
