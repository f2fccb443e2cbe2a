import BenchResults
import BenchSupport

/// Explanations that several reports share.
enum Explanations {
  static let onlyCheckedTimes: String = "A time counts only if the engine's frames were checked."

  static let howToCheck: String = "Run with --referee chromium to have the frames checked."

  /// Explains the columns of a scene's tables.
  static func legend(for run: RunResults) -> String {
    let columns: [String] = MetricColumn.all.map { "\($0.title) = \($0.meaning)" }
    let sentences: [String?] = [
      "Times are for one pass over the scene, and total is \(Phase.partsOfTotal.map(\.rawValue).joined(separator: " + ")).",
      "95% is the time's confidence interval. A rank such as 1= is a tie: the interval of the engines' ratio includes 1.",
      "The other figures are for the ranked phase: \(columns.joined(separator: "; ")).",
      run.settings.threads.count > 1
        ? "A threads column gives the speed-up, and that speed-up as a share of the ideal." : nil,
    ]
    return (sentences.compactMap(\.self) + controls(in: run)).joined(separator: " ")
  }

  /// What the thread controls of a run are.
  static func controls(in run: RunResults) -> [String] {
    run.scenes.compactMap { scene in
      scene.hasProcessControl
        ? "A processes column is the control: the same work with each thread in a process of its own. It shows "
          + "what the machine can give, so an engine that gains less from threads is held back by what they share."
        : scene.controls.count > 1
          ? "The row (control) is the speed-up of pure arithmetic, which shared caches and cores do not slow down."
          : nil
    }.uniqued()
  }

  /// Why the times of different runs can differ although the code did not change.
  static func drift(among runs: [RunResults]) -> String {
    let setups: Set<[String]> = Set(
      runs.map { run in
        let own: Environment = run.environment
        return [
          own.processor, own.coresDescription, own.toolchain, "\(own.isDebugBuild)", run.settings.textSystem,
        ]
      })

    if runs.count == 2, runs[0].tookTurns(with: runs[1]) { return "The two runs' samples were interleaved." }
    return setups.count > 1
      ? "The runs differ in machine, toolchain, build or text system, so a change may not come from the code."
      : "The runs were made at different times, so a drift of the machine also shows as a change."
  }
}
