import BenchResults
import BenchSupport

/// The frames of one engine's scroll on one scene, at the ranked thread count.
struct ScrollFrames {
  let scene: String
  let entry: Ranking.Entry
  let times: FrameTimes

  /// For each engine that scrolled, the scene on which its slow frames were worst. Times that can be trusted are
  /// preferred. The smoothest engine comes first.
  static func worstOfEachEngine(on scenes: [SceneResult], in run: RunResults) -> [ScrollFrames] {
    let all: [ScrollFrames] = scenes.flatMap { scene in
      Ranking(of: scene, in: run, phase: .scroll, threads: run.baseThreads).entries.compactMap { entry in
        entry.result[.scroll]?.frameTimes.map { ScrollFrames(scene: scene.title, entry: entry, times: $0) }
      }
    }
    return run.engines.compactMap { engine in
      let own: [ScrollFrames] = all.filter { $0.entry.engine == engine.name }
      let valid: [ScrollFrames] = own.filter(\.entry.hasValidTime)
      return (valid.isEmpty ? own : valid).max { $0.severity < $1.severity }
    }.sorted { $0.severity < $1.severity }
  }

  /// Who misses frames, and how slow the slow frames are. `nil` if no engine is ranked.
  static func verdict(on all: [ScrollFrames]) -> (headline: String, evidence: String)? {
    let ranked: [ScrollFrames] = all.filter { $0.entry.rank != nil }
    guard let worst = ranked.last else { return nil }
    let late: [String] = ranked.filter { $0.times.lateAt120Hz > 0 }.map(\.entry.engine.brief)
    let subject: String = "\(worst.entry.engine.brief) on \(worst.scene.brief)"
    guard !late.isEmpty else {
      return (
        "No frame of a fast scroll is late at 120 Hz",
        "At worst, 1 in 100 takes \(Format.time(worst.times.p99)) of its 8.3 ms, with \(subject)."
      )
    }
    return (
      "A fast scroll drops frames at 120 Hz with "
        + (late.count == ranked.count && late.count > 2 ? "every engine" : Format.list(late, limit: 4)),
      "With \(subject), \(Format.percent(worst.times.lateAt120Hz)) of frames take over 8.3 ms and "
        + "\(Format.percent(worst.times.lateAt60Hz)) over 16.7 ms; the slowest takes \(Format.time(worst.times.worst))."
    )
  }

  private var severity: (Double, Double) { (times.lateAt120Hz, times.p99) }
}
