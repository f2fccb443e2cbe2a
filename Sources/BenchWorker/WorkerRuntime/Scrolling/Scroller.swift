import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// Runs the scroll of a script. The first thread is the main thread, and the others lay out ahead of it.
struct Scroller: Sendable {
  /// `didWork` says whether a cell entered the screen.
  typealias TimedFrame = (nanoseconds: Double, didWork: Bool)

  private let plan: ScrollPlan
  private let lookAhead: LookAhead?

  /// `nil` for a script that does not scroll.
  init?(_ script: Script, threads: Int) throws {
    guard let step = script.steps.first(where: \.scrolls) else { return nil }
    plan = ScrollPlan(script, width: step.viewport.width)
    guard plan.step == step else { throw UserError("this build scrolls over other cells") }
    lookAhead = threads > 1 ? LookAhead(for: plan, helpers: threads - 1) : nil
  }

  /// One fling, as one segment. Placing the feed and releasing the pools stay outside it.
  /// Returns the frames, which only the main thread has.
  func run(
    on thread: BenchmarkThread, _ observer: inout some IterationObserver, measurer: TextMeasurer,
    output: FrameView
  ) -> [TimedFrame] {
    var pool: CellPool = CellPool(
      engine: thread.engine, scene: thread.scene, measurer: measurer, capacity: plan.cells.count)
    // Only the main thread has frames to show.
    guard output.count == 0 else {
      var cells: VisibleCells = VisibleCells(
        plan: plan, pool: consume pool, lookAhead: lookAhead, output: output)
      return runMainThread(&cells, &observer)
    }
    observer.begin()
    lookAhead?.serve(as: thread.index - 1, plan: plan, pool: &pool)
    observer.end()
    withExtendedLifetime(pool) {}
    return []
  }

  private func runMainThread(_ cells: inout VisibleCells, _ observer: inout some IterationObserver)
    -> [TimedFrame]
  {
    var fling: Fling = Fling(plan.course)
    var times: [TimedFrame] = []
    times.reserveCapacity(plan.course.greatestFrameCount)
    lookAhead?.reset()

    observer.begin()
    var start: Int = now()
    fling.open(with: &cells)
    repeat {
      // An app's helpers work until the next frame is due. Here it is due as soon as they are done.
      lookAhead?.rest(until: start + Int(FrameTimes.frameAt60Hz))
      let entries: Int = cells.entryCount
      start = now()
      fling.advance(with: &cells)
      times.append((Double(now() - start), cells.entryCount > entries))
    } while !fling.isOver
    lookAhead?.close()
    observer.end()

    withExtendedLifetime(fling) { cells.completeOutput() }
    return times
  }
}
