import LayoutEngine

/// One thread's part of a script: a run of cells, and the steps with only their edits.
struct ThreadPartition: Sendable {
  /// One call of `writeFrames`: some of the thread's slots, and where their frames lie among the thread's.
  struct Read {
    var slots: Range<Int>
    var frames: Range<Int>
  }

  struct Step {
    /// Its slots count from the thread's first.
    var work: Script.Step
    /// The slots of the whole script whose frames this thread has after the step.
    var scriptSlots: Range<Int>
    /// The read of all those frames.
    var fullRead: Read
    /// The reads of the slots that the step lays out.
    var reads: [Read] = []
  }

  let cells: Range<Int>
  private(set) var steps: [Step] = []
  /// The script's, on every thread. The one that has the cell plays it.
  private(set) var replay: Replay?

  /// Divides the cells into runs of nearly equal node counts. Edits that the engine lacks become rebuilds.
  static func divide(_ script: Script, offsets: FrameOffsets, among threads: Int, features: Set<Feature>)
    -> [ThreadPartition]
  {
    let scene: Scene = script.scene
    let nodes: Int = scene.nodeRange(ofCells: 0..<script.slotCount).count
    func middle(ofCell cell: Int) -> Double {
      Double(scene.nodeRange(ofCell: cell).lowerBound + scene.nodeRange(ofCell: cell).upperBound) / 2
    }
    let steps: [Script.Step] = script.steps(for: features)
    var end: Int = 0
    return (0..<threads).map { thread in
      let start: Int = end
      // A cell goes to the thread whose share of the nodes holds the cell's middle node.
      while end < script.slotCount, middle(ofCell: end) * Double(threads) <= Double(nodes * (thread + 1)) {
        end += 1
      }
      var partition: ThreadPartition = ThreadPartition(cells: start..<end, replay: script.replay)
      for (index, step) in steps.enumerated() {
        // The first thread shows every cell of a scroll.
        let slots: Range<Int> =
          !step.scrolls ? start..<end : thread == 0 ? offsets.slots(after: index) : 0..<0
        partition.append(step, scriptSlots: slots) {
          offsets.frames(of: $0, after: index)
        }
      }
      return partition
    }
  }

  /// The same steps with `offset` added to every width, but for those of a scroll, whose path depends on them.
  func widened(by offset: Float) -> ThreadPartition {
    func widen(_ width: inout Float) { width += width + offset > 0 ? offset : -offset }
    var widened: ThreadPartition = self
    for index in steps.indices {
      widen(&widened.steps[index].work.viewport.width)
      for run in steps[index].work.runs.indices { widen(&widened.steps[index].work.runs[run].viewport.width) }
    }
    if var own = replay {
      widen(&own.firstWidth)
      for index in own.steps.indices { widen(&own.steps[index].width) }
      widened.replay = own
    }
    return widened
  }

  /// `frames` says where the frames of some of the script's slots lie among those of all.
  private mutating func append(
    _ whole: Script.Step, scriptSlots: Range<Int>, frames: (Range<Int>) -> Range<Int>
  ) {
    var work: Script.Step = whole
    work.edits = whole.edits.filter { cells.contains($0.slot) }
    for index in work.edits.indices { work.edits[index].slot -= cells.lowerBound }
    work.runs = whole.runs.filter { $0.slots.overlaps(cells) }.map {
      Script.Run(slots: $0.slots.clamped(to: cells).shifted(by: -cells.lowerBound), viewport: $0.viewport)
    }
    func read(_ slots: Range<Int>) -> Read {
      let first: Int = frames(scriptSlots).lowerBound
      return Read(slots: slots, frames: frames(slots.shifted(by: scriptSlots.lowerBound)).shifted(by: -first))
    }
    let all: Range<Int> = 0..<scriptSlots.count
    let laidOut: [Range<Int>] =
      work.laysOutEditedOnly ? Set(work.edits.map(\.slot)).sorted().map { $0..<$0 + 1 } : [all]
    steps.append(
      Step(
        work: work, scriptSlots: scriptSlots, fullRead: read(all),
        reads: laidOut.filter { !$0.isEmpty }.map(read)))
  }
}

extension Range<Int> {
  func shifted(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}
