import BenchResults
import BenchSupport

/// How a run's figures were made, for a reader who has only the report.
enum MethodDescription {
  static func steps(of run: RunResults) -> [String] {
    let processes: [Int] = run.scenes.flatMap(\.cases).flatMap(\.phases).map { $0.processes.count }
    let counts: String = [processes.min() ?? 0, processes.max() ?? 0].uniqued().map(String.init).joined(
      separator: " to ")
    return [
      "Every engine gets the same scene and the same text measurer. Before it is timed, its frames are compared with "
        + "a referee's. Only cases whose frames are right are ranked.",
      "Each phase has its own clock. total is \(Phase.partsOfTotal.map(\.rawValue).joined(separator: " + ")), so an "
        + "engine cannot lower it by moving work from one phase to another.",
      run.settings.measuringMethod == .first
        ? "Only the read phase includes reading the frames, so an engine that delays work until then looks too fast "
          + "in the other phases."
        : "Every step after the first layout includes reading the frames that it laid out, so an engine that delays "
          + "work until then is still timed for it.",
      "The engines' samples are interleaved in short batches, and each engine's worker process is restarted several "
        + "times (here \(counts) processes for each case). A time is the 20% trimmed mean of the logarithms of each "
        + "process's median, with Yuen's 95% interval.",
      "A ratio compares the processes that ran at the same time, so its interval can be much narrower than those of "
        + "the two times.",
      "A pass that another program interrupted is taken again. A case that stays disturbed is not ranked.",
      "Ranks follow the times. An engine ties with those before it unless the interval of its ratio to one of them "
        + "lies wholly above 1.",
      "Over several scenes, ratios are geometric means over the scenes on which all engines are ranked.",
      "The intervals cover the noise of this run on this machine. They say nothing about other machines or scenes.",
      "With several threads, each thread lays out its own share of the cells in its own context.",
      "Allocations, bytes and text measurements are counted in a separate pass that is not timed. n/a means that a "
        + "figure could not be measured.",
    ]
  }

  static func phases(of run: RunResults) -> Table {
    Table(
      columns: [.text("phase"), .text("what its clock covers")],
      rows: run.timedPhases.map { [Table.Cell($0.rawValue), Table.Cell($0.summary)] })
  }

  static func settings(of run: RunResults) -> Table {
    let environment: Environment = run.environment
    let settings: Settings = run.settings
    let rows: [(name: String, value: String)] = [
      ("date", environment.date), ("processor", environment.processor),
      ("cores", environment.coresDescription),
      ("core type", environment.coreType ?? ""),
      ("caches", settings.isCold == true ? "emptied before each pass" : "warm"),
      ("system", "\(environment.system) \(environment.architecture)"), ("toolchain", environment.toolchain),
      ("build", environment.isDebugBuild ? "debug" : "release"),
      ("allocator", environment.allocator ?? "not counted"),
      ("LayoutBench", environment.harnessVersion), ("commit", environment.commit ?? ""),
      ("measuring method", "\(settings.measuringMethod.rawValue)"), ("seed", "\(settings.seed)"),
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
