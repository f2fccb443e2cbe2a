import BenchPlatform
import BenchScenes
import LayoutEngine

/// Finds the time that an engine spends measuring text, by recording its queries and timing them without it.
/// A clock around each query would cost more than the default measurer does.
struct TextReplay: IterationObserver {
  private enum Query {
    case size(ContentID, width: Float)
    case minContentWidth(ContentID)
    case baseline(ContentID)
  }

  private final class Recorder: TextShaper {
    let measurer: TextMeasurer
    var queries: [Query] = []

    init(measurer: TextMeasurer) { self.measurer = measurer }

    func size(of content: ContentID, width: Float) -> Size {
      queries.append(.size(content, width: width))
      return measurer.size(of: content, width: width)
    }

    func minContentWidth(of content: ContentID) -> Float {
      queries.append(.minContentWidth(content))
      return measurer.minContentWidth(of: content)
    }

    func baseline(of content: ContentID) -> Float? {
      queries.append(.baseline(content))
      return measurer.baseline(of: content)
    }
  }

  /// A replay's queries are timed in parts of about this many, which bounds their memory.
  private static let mostQueries: Int = 1 << 20

  private let recorder: Recorder
  private var times: [Double] = []

  /// Nanoseconds by phase, for a thread pool of one.
  static func run(on threadPool: ThreadPool, segments: Segments) throws -> [String: Double] {
    let times: [[Double]] = try threadPool.run { thread in
      var replay: TextReplay = TextReplay(recorder: Recorder(measurer: thread.measurer))
      thread.runIteration(&replay, measurer: TextMeasurer(scene: thread.scene, shaper: replay.recorder))
      return replay.times
    }
    return segments.meanByPhase(times[0])
  }

  mutating func begin() {
    recorder.queries.removeAll(keepingCapacity: true)
    times.append(0)
  }

  mutating func end() { timeQueries() }

  mutating func playStep(of player: ReplayPlayer) {
    player.playStep()
    if recorder.queries.count > Self.mostQueries { timeQueries() }
  }

  func aside(_ work: () -> Void) {
    let count: Int = recorder.queries.count
    work()
    recorder.queries.removeSubrange(count...)
  }

  private mutating func timeQueries() {
    guard !recorder.queries.isEmpty else { return }
    let time: Double = (0..<3).map { _ in replayOnce() }.sorted()[1]
    times[times.count - 1] += time
    recorder.queries.removeAll(keepingCapacity: true)
  }

  private func replayOnce() -> Double {
    let measurer: TextMeasurer = recorder.measurer
    let start: Int = now()
    for query in recorder.queries {
      switch query {
      case .size(let content, let width): _ = measurer.size(of: content, width: width)
      case .minContentWidth(let content): _ = measurer.minContentWidth(of: content)
      case .baseline(let content): _ = measurer.baseline(of: content)
      }
    }
    return Double(now() - start)
  }
}
