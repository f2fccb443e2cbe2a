import BenchPlatform
import Synchronization

/// Hands cells from the main thread to the helpers, and their frames back. Requests are numbered, and the helpers
/// take them in turn, so that each does the same work in every iteration.
///
/// The main thread writes a request before it counts it. A cell's frames belong to the helper from then until the
/// helper has counted the request as answered, and otherwise to the main thread.
final class LookAhead: @unchecked Sendable {
  private final class Counter: Sendable {
    let value: Atomic<Int> = Atomic(0)
  }

  /// The frames of all shown cells.
  private let buffer: FrameBuffer
  /// The position in the plan of each request's cell. A cell is asked for at most once on the way up and once on the way down.
  private let requests: [Counter]
  private let requestCount: Atomic<Int> = Atomic(0)
  private let isClosed: Atomic<Bool> = Atomic(false)
  /// For each helper, one more than the last request that it answered.
  private let answered: [Counter]

  init(for plan: ScrollPlan, helpers: Int) {
    buffer = FrameBuffer(count: plan.frameCount)
    requests = (0..<2 * plan.cells.count).map { _ in Counter() }
    answered = (0..<helpers).map { _ in Counter() }
  }

  /// Only the main thread calls this, and only while no helper is in `serve`.
  func reset() {
    buffer.frames.clear()
    for counter in answered { counter.value.store(0, ordering: .relaxed) }
    requestCount.store(0, ordering: .relaxed)
    isClosed.store(false, ordering: .relaxed)
  }

  /// Asks for the cell at a position in the plan, and returns the request's number.
  func request(_ position: Int) -> Int {
    let number: Int = requestCount.load(ordering: .relaxed)
    requests[number].value.store(position, ordering: .relaxed)
    requestCount.store(number + 1, ordering: .releasing)
    return number
  }

  /// Waits for the answer to a request.
  func frames(of cell: ScrollPlan.Cell, request: Int) -> FrameView {
    spin { isAnswered(request) }
    return buffer.frames[cell.frames]
  }

  /// Waits until the helpers have nothing to do, or until `now()` reaches the deadline.
  func rest(until deadline: Int) {
    let count: Int = requestCount.load(ordering: .relaxed)
    spin { (max(0, count - answered.count)..<count).allSatisfy(isAnswered) || now() >= deadline }
  }

  func close() { isClosed.store(true, ordering: .releasing) }

  /// Answers one helper's requests until the main thread closes.
  func serve(as helper: Int, plan: ScrollPlan, pool: inout CellPool) {
    var next: Int = helper
    while true {
      spin { next < requestCount.load(ordering: .acquiring) || isClosed.load(ordering: .acquiring) }
      guard next < requestCount.load(ordering: .acquiring) else { return }
      let cell: ScrollPlan.Cell = plan.cells[requests[next].value.load(ordering: .relaxed)]
      pool.putBack(pool.layOut(cell, into: buffer.frames[cell.frames]))
      answered[helper].value.store(next + 1, ordering: .releasing)
      next += answered.count
    }
  }

  private func isAnswered(_ request: Int) -> Bool {
    answered[request % answered.count].value.load(ordering: .acquiring) > request
  }

  private func spin(until isDone: () -> Bool) { Barrier.spin(among: answered.count + 1, until: isDone) }
}
