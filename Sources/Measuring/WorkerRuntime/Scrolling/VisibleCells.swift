import LayoutScene
import Placement
import Verification
import WireProtocol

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
  /// Stands for the views that an app would set: every cell's frames when it first entered, then when it last did.
  private let output: UnsafeMutableBufferPointer<Frame>
  private var pool: CellPool
  private var views: [View]

  init(
    plan: ScrollPlan, pool: consuming CellPool, lookAhead: LookAhead?,
    output: UnsafeMutableBufferPointer<Frame>
  ) {
    self.plan = plan
    self.pool = pool
    self.lookAhead = lookAhead
    self.output = output
    self.views = Array(repeating: View(), count: plan.cells.count)
    output.update(repeating: .unwritten)
  }

  mutating func expect(_ cell: Int) {
    let position: Int = plan.course.position(of: cell)
    views[position].request = lookAhead?.request(position)
  }

  mutating func enter(_ cell: Int) -> Float {
    let position: Int = plan.course.position(of: cell)
    let planned: ScrollPlan.Cell = plan.cells[position]
    let frames: UnsafeMutableBufferPointer<Frame> = frames(of: planned, isRepeat: views[position].entries > 0)
    if let lookAhead, let request = views[position].request.take() {
      _ = frames.update(fromContentsOf: lookAhead.frames(of: planned, request: request))
    } else {
      views[position].pooled = pool.layOut(planned, into: frames)
    }
    views[position].entries += 1
    return frames[0].height
  }

  mutating func show(_ cell: Int, at frame: FeedRect) { views[plan.course.position(of: cell)].frame = frame }

  mutating func leave(_ cell: Int) {
    if let pooled = views[plan.course.position(of: cell)].pooled.take() { pool.putBack(pooled) }
  }

  /// For a cell that entered once, the first time was also the last.
  func completeOutput() {
    for (cell, view) in zip(plan.cells, views) where view.entries == 1 {
      _ = frames(of: cell, isRepeat: true).update(fromContentsOf: frames(of: cell, isRepeat: false))
    }
  }

  private func frames(of cell: ScrollPlan.Cell, isRepeat: Bool) -> UnsafeMutableBufferPointer<Frame> {
    output.extracting((isRepeat ? plan.frameCount : 0)...).extracting(cell.frames)
  }
}
