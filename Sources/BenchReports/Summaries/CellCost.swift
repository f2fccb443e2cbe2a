import BenchResults
import BenchSupport
import Foundation

/// What a run's times mean for an app: the time for one cell, and its share of a frame.
extension RunSummary {
  /// A screen of a phone shows up to about this many cells, all of which are new when it opens.
  private static let cellsOnScreen: Int = 12

  /// What `cost(of:)` is the time for. A pass of some phases touches only a few of the cells.
  var unit: String {
    guard phase != .replay else { return "step" }
    return phase.coversFewCells || phase == .edit
      ? "pass" : run.scenes.allSatisfy { $0.cells <= 1 } ? "tree" : "cell"
  }

  /// An engine's nanoseconds for one `unit`, as the geometric mean over the shared scenes.
  func cost(of entry: OverallRanking.Entry) -> Double {
    let logarithms: [Double] = zip(sharedScenes, entry.times).map { scene, time in
      let steps: Int? =
        phase == .replay ? scene.cases.lazy.compactMap { $0[.replay]?.frameTimes?.count }.first : nil
      return log(time.value / Double(unit == "pass" ? 1 : max(1, steps ?? scene.cells)))
    }
    return exp(logarithms.reduce(0, +) / Double(logarithms.count))
  }

  /// How many times a cost fits into a frame at 120 Hz, rounded down to three digits.
  static func fit(_ cost: Double) -> Int {
    let count: Double = min(FrameTimes.frameAt120Hz / cost, 1e12)
    let step: Double = pow(10, max(0, log10(count).rounded(.down) - 2))
    return Int((count / step).rounded(.down) * step)
  }

  /// The median share of the ranked times that measuring text takes.
  var textShare: Double? {
    Statistics.median(
      scenes.flatMap { own in
        own.ranking.ranked.compactMap { MetricColumn.textShare.value($0.result, own.phase, own.scene) }
      })
  }

  /// Whether layout makes frames late: from a ranked replay, from a scroll if one was timed, or else from the slowest cell.
  var frameVerdict: (headline: String, evidence: String)? {
    if let measured = TimedFrames.verdict(in: phase == .replay ? .replay : .scroll, on: run.scenes, in: run) {
      return measured
    }
    let costs: [(engine: String, scene: SceneResult, cost: Double)] = run.scenes.flatMap { scene in
      Ranking(of: scene, in: run, phase: .total, threads: run.baseThreads).ranked.compactMap { entry in
        entry.time.map { (entry.engine.brief, scene, $0.value / Double(max(1, scene.cells))) }
      }
    }.sorted { $0.cost > $1.cost }
    func evidence(_ own: (engine: String, scene: SceneResult, cost: Double)) -> String {
      "With \(own.engine) on \(own.scene.title.brief), a \(own.scene.cells > 1 ? "cell" : "tree") takes "
        + "\(Format.time(own.cost)) of a frame's 8.3 ms."
    }
    let late: [(engine: String, scene: SceneResult, cost: Double)] = costs.filter {
      Self.fit($0.cost) < min(Self.cellsOnScreen, max(1, $0.scene.cells))
    }
    guard let worst = late.first else {
      return costs.first.map {
        ("Layout alone drops no frame at 120 Hz", "\(evidence($0)) That is the slowest.")
      }
    }
    let engines: String = Format.list(late.map(\.engine).uniqued(), limit: 4)
    return ("Laying out a new screen drops a frame at 120 Hz with \(engines)", evidence(worst))
  }

  private var sharedScenes: [SceneResult] {
    let titles: Set<String> = Set(ranking.scenes)
    return run.scenes.filter { titles.contains($0.title) }
  }
}
