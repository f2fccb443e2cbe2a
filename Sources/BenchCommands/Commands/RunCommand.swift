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
  private static let cold: Option = Option(
    "cold", help: "Empty the processor's caches before each pass, as the rest of an app's frame does")
  private static let texts: Option = Option(
    Option.text.name, "A,B", help: "The text measurers, as in fixed,pango (default: fixed)")
  private static let output: Option = Option("output", "RESULTS.json", help: "Save the results")
  private static let page: Option = Option("page", "REPORT.html", help: "Also write the HTML report")

  static let command: Command = Command(
    name: "run", summary: "Check the engines' frames, then time and compare them",
    options: Suite.selectionOptions.map {
      $0.name == Option.engine.name ? .engineOrPeer : $0.name == texts.name ? texts : $0
    } + [
      cold, budget, .shard, output, page, .verbose,
    ],
    example: "run --scene social --engine flex,manual --cells 100,1000 --output results.json", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    let seconds: Double? = try arguments.positiveNumber(of: budget, upTo: 86_400, unit: "s")
    let environment: Environment = .current()
    let threads: [Int] = [1, 2, Limits.threads].map { min($0, environment.usableCores) }.uniqued()
    let byText: [Arguments] =
      try arguments.list(of: texts)?.map { $0.lowercased() }.uniqued().map {
        arguments.replacing(texts, with: [$0])
      }
      ?? [arguments]
    var suite: Suite = try Suite(byText[0], builtIn: builtIn, defaultThreads: threads, addsPeers: true)
    suite.options.settings.budgetSeconds = seconds
    suite.options.settings.isCold = arguments.has(cold) ? true : nil
    try suite.keepShard(arguments)
    let suites: [Suite] =
      try [suite]
      + byText.dropFirst().map { try suite.measuring(with: EngineSelection($0, builtIn: builtIn).text) }
    arguments.warnOfMisleadingName(of: output, writing: .json)
    for path in [output, page].compactMap(arguments.value) { try AtomicFile.checkWritable(path) }

    if let path = arguments.value(of: page) {
      try ReportFile.refuseReplacingOthers(at: path, advice: "Give --page another path, or delete the file.")
    }
    try suite.checkLimits()

    let files: OutputFiles = OutputFiles(
      results: arguments.value(of: output), page: arguments.value(of: page))
    var runs: [RunResults] = suites.map {
      RunResults(
        environment: environment, settings: $0.options.settings, engines: $0.options.engines.map(\.record),
        scenes: [])
    }
    var failure: (any Error)?
    do { try measure(suites, into: &runs, files: files) } catch { failure = error }
    let results: RunResults = joining(runs, isInterrupted: failure != nil)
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

  /// One text's scenes after the other's, so that an interrupted run has the first whole if it can.
  private static func measure(_ suites: [Suite], into runs: inout [RunResults], files: OutputFiles) throws {
    let progress: ProgressLine = ProgressLine()
    defer { progress.clear() }
    let work: [(text: Int, choice: SceneChoice)] = suites.enumerated().flatMap { text, suite in
      suite.scenes.map { (text, $0) }
    }
    let count: Double = Double(work.count)
    for (index, (text, choice)) in work.enumerated() {
      // Another measurer changes nothing in a scene without text.
      if text > 0, runs[0].scenes.contains(where: { $0.title == choice.title && $0.texts == 0 }) { continue }
      let subject: String =
        choice.title + (suites.count > 1 ? ", \(runs[text].settings.textSystem) text" : "")
      /// Each stage takes about its `range` of a scene's time.
      func show(_ done: Double, of range: ClosedRange<Double>, _ activity: String) {
        let share: Double = range.lowerBound + done * (range.upperBound - range.lowerBound)
        progress.show((Double(index) + share) / count, subject: subject, activity: activity)
      }
      show(0, of: 0...0.1, "making the scene")
      var run: SceneRun = try suites[text].prepare(choice) { show($0, of: 0...0.1, "preparing the scene") }
      defer {
        runs[text].scenes += [run.result].compactMap(\.self)
        let unfinished: RunResults = joining(runs, isInterrupted: true)
        if !unfinished.scenes.isEmpty { Interruption.beforeForcedExit { try? files.save(unfinished) } }
      }
      try run.check { show($0, of: 0.1...0.3, $1) }
      try run.time(budget: runs[0].settings.budgetSeconds.map { $0 / count }, share: 1 / Double(suites.count))
      {
        show($0, of: 0.3...1, $1)
      }
    }
  }

  /// The runs of all text measurers as one.
  private static func joining(_ runs: [RunResults], isInterrupted: Bool) -> RunResults {
    var all: [RunResults] = runs
    for index in all.indices { all[index].isInterrupted = isInterrupted }
    all[0].furtherTexts = all.count > 1 ? Array(all.dropFirst()) : nil
    return all[0]
  }

  private static func outcome(of results: RunResults) -> ExitCode {
    let cases: [CaseResult] = results.byText.flatMap(\.scenes).flatMap(\.cases)
    func engines(_ status: Status) -> String {
      cases.filter { $0.status == status }.map(\.engine).uniqued().joined(separator: ", ")
    }
    results.unrecorded.forEach(Console.warn)
    if !results.uncheckedEngines.isEmpty {
      Console.warn(
        "nothing checked the frames of \(results.uncheckedEngines.joined(separator: ", ")) on some scenes. Add --referee chromium."
      )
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
