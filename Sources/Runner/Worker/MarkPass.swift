import CPlatform
import LayoutScene

/// Marks where each segment begins and ends, for a profiler that watches from outside.
struct MarkPass: LifeObserver {
  /// The first life pays for what a process sets up once; the last is the one to count.
  static let lives: Int = 2

  static func run(on crew: Crew) throws {
    _ = try crew.run { lane in
      var pass: MarkPass = MarkPass()
      for _ in 0..<lives { lane.live(&pass, measurer: lane.measurer) }
    }
  }

  func begin() { platform_mark() }

  func end() { platform_mark() }

  func inspect(step: Int, frames: () -> UnsafeMutableBufferPointer<Frame>) {}
}
