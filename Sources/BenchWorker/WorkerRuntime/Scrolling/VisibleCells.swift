import BenchScenes
import LayoutEngine

/// The main thread's cells in a scroll. It applies the frames that a helper has made, and lays out the other cells itself.
struct VisibleCells: CellSource {
  private struct View {
    var pooled: CellPool.Pooled?
    var request: Int?
    var entries: Int = 0
    var frame: FeedRect?
  }

  private let plan: ScrollPlan
  private let lookAhead: LookAhead?
  /// Takes the place of an app's views. It holds every cell's frames from when it first entered the screen,
  /// followed by those from when it last did.
  private let output: FrameView
  private var pool: CellPool
  private var views: [View]
  /// How many times a cell has entered the screen.
  private(set) var entryCount: Int = 0

  init(
    plan: ScrollPlan, pool: consuming CellPool, lookAhead: LookAhead?,
    output: FrameView
  ) {
    self.plan = plan
    self.pool = pool
    self.lookAhead = lookAhead
    self.output = output
    self.views = Array(repeating: View(), count: plan.cells.count)
    output.clear()
  }

  mutating func expect(_ cell: Int) {
    let position: Int = plan.course.position(of: cell)
    views[position].request = lookAhead?.request(position)
  }

  mutating func enter(_ cell: Int) -> Float {
    let position: Int = plan.course.position(of: cell)
    let planned: ScrollPlan.Cell = plan.cells[position]
    let frames: FrameView = frames(of: planned, isRepeat: views[position].entries > 0)
    if let lookAhead, let request = views[position].request.take() {
      frames.copy(from: lookAhead.frames(of: planned, request: request))
    } else {
      views[position].pooled = pool.layOut(planned, into: frames)
    }
    views[position].entries += 1
    entryCount += 1
    return frames[0].height
  }

  mutating func show(_ cell: Int, at frame: FeedRect) { views[plan.course.position(of: cell)].frame = frame }

  mutating func leave(_ cell: Int) {
    if let pooled = views[plan.course.position(of: cell)].pooled.take() { pool.putBack(pooled) }
  }

  /// Fills in the second half of the output for the cells that entered only once.
  func completeOutput() {
    for (cell, view) in zip(plan.cells, views) where view.entries == 1 {
      frames(of: cell, isRepeat: true).copy(from: frames(of: cell, isRepeat: false))
    }
  }

  private func frames(of cell: ScrollPlan.Cell, isRepeat: Bool) -> FrameView {
    output[cell.frames.shifted(by: isRepeat ? plan.frameCount : 0)]
  }
}
