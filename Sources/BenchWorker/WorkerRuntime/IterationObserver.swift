import BenchScenes
import LayoutEngine

/// Watches one thread's iteration. Each kind of pass is an observer: it checks, counts, marks or times.
protocol IterationObserver {
  /// Called just before and just after each segment.
  mutating func begin()
  mutating func end()
  /// Called after each step, outside the segments. `context` is `nil` on a thread without cells.
  mutating func inspect(step: Int, context: (any EngineContext)?)
  /// Has the player take one step of a replay, inside the replay's segment.
  mutating func playStep(of player: ReplayPlayer)
  /// Does `work` of the harness inside the replay's segment, and leaves it out of what is measured.
  mutating func aside(_ work: () -> Void)
}

extension IterationObserver {
  func inspect(step: Int, context: (any EngineContext)?) {}

  func playStep(of player: ReplayPlayer) { player.playStep() }
}
