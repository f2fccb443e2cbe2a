import BenchResults
import BenchSupport

/// The frames of one engine's scroll or replay on one scene, at the ranked thread count.
struct TimedFrames {
  let scene: String
  let phase: Phase
  let entry: Ranking.Entry
  let times: FrameTimes

  /// Scene by scene, in the order of each ranking.
  static func all(of phase: Phase, on scenes: [SceneResult], in run: RunResults) -> [TimedFrames] {
    scenes.flatMap { scene in
      Ranking(of: scene, in: run, phase: phase, threads: run.baseThreads).entries.compactMap { entry in
        entry.result[phase]?.frameTimes.map {
          TimedFrames(scene: scene.title, phase: phase, entry: entry, times: $0)
        }
      }
    }
  }

  /// For each engine that has any, the scene on which its slow frames were worst. Times that can be trusted are
  /// preferred. The smoothest engine comes first.
  static func worstOfEachEngine(in phase: Phase, on scenes: [SceneResult], in run: RunResults)
    -> [TimedFrames]
  {
    let all: [TimedFrames] = all(of: phase, on: scenes, in: run)
    return run.engines.compactMap { engine in
      let own: [TimedFrames] = all.filter { $0.entry.engine == engine.name }
      let valid: [TimedFrames] = own.filter(\.entry.hasValidTime)
      return (valid.isEmpty ? own : valid).max { $0.severity < $1.severity }
    }.sorted { $0.severity < $1.severity }
  }

  /// Who misses frames, and how slow the slow frames are. `nil` if no engine is ranked.
  static func verdict(in phase: Phase, on scenes: [SceneResult], in run: RunResults) -> Answer.Finding? {
    let ranked: [TimedFrames] = worstOfEachEngine(in: phase, on: scenes, in: run).filter {
      $0.entry.rank != nil
    }
    guard let worst = ranked.last else { return nil }
    let late: [String] = ranked.filter { $0.times.lateAt120Hz > 0 }.map(\.entry.engine.brief)
    let subject: String = "\(worst.entry.engine.brief) on \(worst.scene.brief)"
    let (motion, frame): (String, String) = phase == .replay ? ("replay", "step") : ("fast scroll", "frame")
    guard !late.isEmpty else {
      return (
        "No \(frame) of a \(motion) is late at 120 Hz",
        "At worst, 1 in 100 takes \(Format.time(worst.times.p99)) of its 8.3 ms, with \(subject)."
      )
    }
    return (
      "A \(motion) drops frames at 120 Hz with "
        + (late.count == ranked.count && late.count > 2 ? "every engine" : Format.list(late, limit: 4)),
      "With \(subject), \(Format.percent(worst.times.lateAt120Hz)) of \(frame)s take over 8.3 ms and "
        + "\(Format.percent(worst.times.lateAt60Hz)) over 16.7 ms; the slowest takes \(Format.time(worst.times.worst))."
    )
  }

  private var severity: (Double, Double) { (times.lateAt120Hz, times.p99) }
}
