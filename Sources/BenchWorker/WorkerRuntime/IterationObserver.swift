import LayoutEngine

/// Watches one thread's iteration. Each kind of pass is an observer: it checks, counts, marks or times.
protocol IterationObserver {
  /// Called just before and just after each segment.
  mutating func begin()
  mutating func end()
  /// Called after each step, outside the segments. `context` is `nil` on a thread without cells.
  mutating func inspect(step: Int, context: (any EngineContext)?)
}

extension IterationObserver {
  func inspect(step: Int, context: (any EngineContext)?) {}
}
