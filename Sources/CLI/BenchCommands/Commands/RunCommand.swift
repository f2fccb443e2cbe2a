import Basics
import Foundation
import LayoutEngine
import Platform
import ReportPage
import Reporting
import Results
import Runner
import Terminal
import UserFiles

/// `run`: checks, counts and times engines on scenes.
enum RunCommand {
  private static let budget: Option = Option(
    "budget", "SECONDS",
    help: "About how long to time for, over all scenes; changes only the number of passes")
  private static let output: Option = Option("output", "RESULTS.json", help: "Save the results")
  private static let page: Option = Option("page", "REPORT.html", help: "Also write the HTML report")
  private static let shard: Option = Option(
    "shard", "I/N", help: "Run only part I of N of the scenes; 'merge' joins the parts")

  static let command: Command = Command(
    name: "run", summary: "Check the engines' frames, then time and compare them",
    options: Suite.selectionOptions + [budget, shard, output, page],
    example: "run --scene social --engine flex,manual --cells 100,1000 --output results.json", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    let seconds: Double? = try arguments.positiveNumber(of: budget, upTo: 86_400, unit: "s")
    let threads: [Int] = [1, min(2, Machine.coreCount), min(Machine.coreCount, Limits.threads)].uniqued()
    var suite: Suite = try Suite(arguments, builtIn: builtIn, defaultThreads: threads)
    suite.options.settings.budgetSeconds = seconds
    if let part = arguments.value(of: shard) { try suite.keepShard(part, arguments) }
    for path in [output, page].compactMap(arguments.value) { try OutputPath.checkWritable(path) }

    var results: RunResults = RunResults(
      environment: .current(), settings: suite.options.settings,
      engines: suite.options.engines.map(\.record), scenes: [])
    var failure: (any Error)?
    do { try measure(suite, into: &results) } catch { failure = error }
    results.isInterrupted = failure != nil
    // A run that measured nothing leaves an earlier results file alone, as does one that met bad input.
    if let failure, results.scenes.isEmpty { throw failure }
    if failure == nil || failure is Interruption { try save(results, as: arguments) }
    try Console.print(TerminalReport.text(for: results, color: Console.usesColor))
    if let failure { throw failure }
    // A job matrix may have more shards than the suite has scenes.
    return suite.scenes.isEmpty ? .success : outcome(of: results)
  }

  private static func measure(_ suite: Suite, into results: inout RunResults) throws {
    let progress: ProgressLine = ProgressLine()
    defer { progress.clear() }
    let count: Double = Double(suite.scenes.count)
    // Checking and counting take about this much of a scene's time.
    let checking: Double = 0.15
    for (index, choice) in suite.scenes.enumerated() {
      func show(_ done: Double, _ activity: String) {
        progress.show((Double(index) + done) / count, subject: choice.title, activity: activity)
      }
      show(0, "making the scene")
      var run: SceneRun = try suite.prepare(choice)
      defer { if let finished = run.result { results.scenes.append(finished) } }
      try run.check { show($0 * checking, $1) }
      try run.time(budget: results.settings.budgetSeconds.map { $0 / count }) {
        show(checking + $0 * (1 - checking), $1)
      }
    }
  }

  private static func save(_ results: RunResults, as arguments: Arguments) throws {
    if let path = arguments.value(of: output) {
      try AtomicFile.write(ResultsFile.data(for: results), to: path)
      Console.note("Results: \(path)")
    }
    if let path = arguments.value(of: page) {
      try AtomicFile.write(Data(HTMLReport.page(for: [results]).utf8), to: path)
      Console.note("Report: \(path)")
    }
  }

  private static func outcome(of results: RunResults) -> ExitCode {
    let cases: [CaseResult] = results.scenes.flatMap(\.cases)
    func engines(_ status: Status) -> String {
      cases.filter { $0.status == status }.map(\.engine).uniqued().joined(separator: ", ")
    }
    if !engines(.unchecked).isEmpty {
      Console.warn("nothing checked the frames of \(engines(.unchecked)) on some scenes.")
    }
    let excusesMismatch: Bool = results.settings.allowsMismatch
    if excusesMismatch, !engines(.differs).isEmpty {
      Console.warn("the frames of \(engines(.differs)) differ.")
    }
    if cases.contains(where: { $0.isFault(excusingMismatch: excusesMismatch) }) { return .engineFault }
    guard cases.allSatisfy({ $0.status == .unsupported }) else { return .success }
    Console.note("error: nothing was compared, since no engine supports these scenes.")
    return .nothingCompared
  }
}
