import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchSupport
import Foundation
import LayoutEngine

/// `run`: checks, counts and times engines on scenes.
enum RunCommand {
  /// The paths that the results and the page go to.
  private struct OutputFiles: Sendable {
    let results: String?
    let page: String?

    func save(_ run: RunResults) throws {
      if let results {
        try AtomicFile.write(ResultsFile.data(for: run), to: results)
        Console.note("Results: \(results)")
      }
      if let page {
        try AtomicFile.write(Data(HTMLReport.page(for: [run]).utf8), to: page)
        Console.note("Report: \(page)")
      }
    }
  }

  private static let budget: Option = Option(
    "budget", "SECONDS",
    help: "About how long to time for, over all scenes; changes only the number of iterations")
  private static let output: Option = Option("output", "RESULTS.json", help: "Save the results")
  private static let page: Option = Option("page", "REPORT.html", help: "Also write the HTML report")

  static let command: Command = Command(
    name: "run", summary: "Check the engines' frames, then time and compare them",
    options: Suite.selectionOptions.map { $0.name == Option.engine.name ? .engineOrPeer : $0 } + [
      budget, .shard, output, page, .verbose,
    ],
    example: "run --scene social --engine flex,manual --cells 100,1000 --output results.json", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    let seconds: Double? = try arguments.positiveNumber(of: budget, upTo: 86_400, unit: "s")
    let environment: Environment = .current()
    let threads: [Int] = [1, 2, Limits.threads].map { min($0, environment.usableCores) }.uniqued()
    var suite: Suite = try Suite(arguments, builtIn: builtIn, defaultThreads: threads, addsPeers: true)
    suite.options.settings.budgetSeconds = seconds
    try suite.keepShard(arguments)
    arguments.warnOfMisleadingName(of: output, writing: .json)
    for path in [output, page].compactMap(arguments.value) { try AtomicFile.checkWritable(path) }

    if let path = arguments.value(of: page) {
      try ReportFile.refuseReplacingOthers(at: path, advice: "Give --page another path, or delete the file.")
    }
    try suite.checkLimits()

    let files: OutputFiles = OutputFiles(
      results: arguments.value(of: output), page: arguments.value(of: page))
    var results: RunResults = RunResults(
      environment: environment, settings: suite.options.settings,
      engines: suite.options.engines.map(\.record), scenes: [])
    var failure: (any Error)?
    do { try measure(suite, into: &results, files: files) } catch { failure = error }
    results.isInterrupted = failure != nil
    // A run that measured nothing leaves an earlier results file alone.
    if let failure, results.scenes.isEmpty { throw failure }
    // Whatever was finished is saved before anything is printed, and printed even if it cannot be saved.
    do { try Interruption.savingWork { try files.save(results) } } catch {
      if let failure, !(failure is Interruption) { Console.note("error: \(failure.userMessage.printable)") }
      failure = error
    }
    try Console.print(
      TerminalReport.text(
        for: results, width: Console.width ?? TerminalReport.defaultWidth, color: Console.usesColor,
        isVerbose: arguments.has(.verbose)))
    if let failure { throw failure }
    // A job matrix may have more shards than the suite has scenes.
    return suite.scenes.isEmpty ? .success : outcome(of: results)
  }

  private static func measure(_ suite: Suite, into results: inout RunResults, files: OutputFiles) throws {
    let progress: ProgressLine = ProgressLine()
    defer { progress.clear() }
    let count: Double = Double(suite.scenes.count)
    for (index, choice) in suite.scenes.enumerated() {
      /// Each stage takes about its `range` of a scene's time.
      func show(_ done: Double, of range: ClosedRange<Double>, _ activity: String) {
        let share: Double = range.lowerBound + done * (range.upperBound - range.lowerBound)
        progress.show((Double(index) + share) / count, subject: choice.title, activity: activity)
      }
      show(0, of: 0...0.1, "making the scene")
      var run: SceneRun = try suite.prepare(choice) { show($0, of: 0...0.1, "preparing the scene") }
      defer {
        results.scenes += [run.result].compactMap(\.self)
        var unfinished: RunResults = results
        unfinished.isInterrupted = true
        if !results.scenes.isEmpty {
          Interruption.beforeForcedExit { [unfinished] in try? files.save(unfinished) }
        }
      }
      try run.check { show($0, of: 0.1...0.3, $1) }
      try run.time(budget: results.settings.budgetSeconds.map { $0 / count }) { show($0, of: 0.3...1, $1) }
    }
  }

  private static func outcome(of results: RunResults) -> ExitCode {
    let cases: [CaseResult] = results.scenes.flatMap(\.cases)
    func engines(_ status: Status) -> String {
      cases.filter { $0.status == status }.map(\.engine).uniqued().joined(separator: ", ")
    }
    if !engines(.unchecked).isEmpty {
      Console.warn(
        "nothing checked the frames of \(engines(.unchecked)) on some scenes. Add --referee chromium.")
    }
    let excusesMismatch: Bool = results.settings.allowsMismatch
    if !engines(.differs).isEmpty, excusesMismatch || cases.contains(where: \.isMismatchExcused) {
      Console.warn("the frames of \(engines(.differs)) differ.")
    }
    if cases.contains(where: { $0.isFault(excusingMismatch: excusesMismatch) }) { return .engineFault }
    guard cases.allSatisfy({ $0.status == .unsupported }) else { return .success }
    Console.note("error: nothing was compared, since no engine supports these scenes.")
    return .nothingCompared
  }
}
