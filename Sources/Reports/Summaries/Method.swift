import Basics
import Results
import TextFormatting

/// How a run's figures were made, for a reader who has only the report.
package enum Method {
  package static func steps(of run: RunResults) -> [String] {
    let processes: [Int] = run.scenes.flatMap(\.cases).flatMap(\.phases).map { $0.processes.count }
    let counts: String = [processes.min() ?? 0, processes.max() ?? 0].uniqued().map(String.init).joined(
      separator: " to ")
    return [
      "Every engine gets the same scene and the same text measurer. Its frames are compared with a referee's before it is timed, "
        + "and only cases that are ok are ranked.",
      "Each phase has its own clock. total is \(Phase.partsOfTotal.map(\.rawValue).joined(separator: " + ")), so no work can hide from it.",
      "Engines take turns in short batches, over fresh worker processes (here \(counts) for each case). A time is the 20% trimmed "
        + "mean of the logarithms of each process's median, with Yuen's 95% interval.",
      "A ratio's interval pairs the processes that took turns, so it can be much narrower than those of the two times.",
      "On a scene, engines whose intervals overlap tie. Over several scenes, two engines are compared by the geometric mean of "
        + "their ratios on the scenes where both are ok, and tie when its interval includes 1.",
      "The intervals cover the noise of this run on this machine, not other machines or other scenes.",
      "With several threads, each has its own share of the cells and its own context. The control is pure arithmetic, timed in the same turns.",
      "Allocations, bytes and text measurements are counted in a pass that is not timed. n/a means that a figure could not be had.",
    ]
  }

  package static func phases(of run: RunResults) -> Table {
    Table(
      columns: [.text("phase"), .text("what its clock covers")],
      rows: run.timedPhases.map { [Table.Cell($0.rawValue), Table.Cell($0.summary)] })
  }

  package static func settings(of run: RunResults) -> Table {
    let environment: Environment = run.environment
    let settings: Settings = run.settings
    let rows: [(name: String, value: String)] = [
      ("date", environment.date), ("processor", environment.processor), ("cores", "\(environment.cores)"),
      ("system", "\(environment.system) \(environment.architecture)"), ("toolchain", environment.toolchain),
      ("build", environment.isDebugBuild ? "debug" : "release"),
      ("allocator", environment.allocator ?? "not counted"),
      ("LayoutBench", environment.harnessVersion), ("commit", environment.commit ?? ""),
      ("seed", "\(settings.seed)"),
      ("threads", settings.threads.map(String.init).joined(separator: ", ")),
      ("text", settings.textSystem + (settings.textSummary.isEmpty ? "" : ": \(settings.textSummary)")),
    ]
    return Table(
      columns: [.text("setting"), .text("value")],
      rows: rows.filter { !$0.value.allSatisfy(\.isWhitespace) }.map {
        [Table.Cell($0.name), Table.Cell($0.value)]
      })
  }
}
