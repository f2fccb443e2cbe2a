import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchSupport
import Foundation
import LayoutEngine

/// `calibrate`: runs the gate on this build against itself, with and without extra work.
enum CalibrateCommand {
  private static let extra: Option = Option(
    "extra", "2%,5%", help: "The shares of extra work to inject (default: 2%,5%,10%)")
  private static let trials: Option = Option(
    "trials", "N", help: "The gates to run for each share (default: 10)")
  private static let identical: Option = Option(
    "identical", "N", help: "The gates to run on identical builds (default: as --trials)")
  private static let format: Option = Option("format", "FORMAT", help: "terminal (default) or json")
  private static let output: Option = Option(
    "output", "PATH", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "calibrate", summary: "Measure the gate's false alarms and detection rates on this machine",
    options: [.threshold, extra, trials, identical, .gateBudget, format, output] + Suite.gateOptions,
    example: "calibrate --threshold 1% --extra 2% --trials 20", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    let policy: Policy = try Policy(arguments)
    let budget: Double? = try arguments.gateBudget()
    let shares: [Double] =
      try arguments.list(of: extra)?.map { try Policy.share($0, of: "--extra") } ?? [0.02, 0.05, 0.1]
    let count: Int = try arguments.integer(of: trials, in: 1...10_000) ?? 10
    let plan: [(share: Double, trials: Int)] =
      [(0, try arguments.integer(of: identical, in: 1...10_000) ?? count)]
      + Set(shares).filter { $0 > 0 }.sorted().map { ($0, count) }
    let isJSON: Bool = try arguments.choice(of: format, among: ["terminal", "json"], name: \.self) == "json"
    let path: String? = arguments.value(of: output)
    try path.map(AtomicFile.checkWritable)
    let suite: Suite = try Suite(gating: arguments, builtIn: builtIn)
    guard policy.phases?.contains(where: ([.total] + Phase.partsOfTotal).contains) ?? true else {
      throw UserError("the extra work goes into total. Add it, or a part of it, to --phase.")
    }

    var counting: GateRun = GateRun(suite: suite, base: Build(engines: suite.options.engines))
    counting.isTimed = false
    let counted: RunResults = try counting.measure().head
    if let code = GateOutput.refusal(toBuildOn: counted) { return code }
    var random: SeededRandom = SeededRandom(seed: suite.options.settings.seed)
    let cases: [Suite] = random.shuffled(Baseline(counted).cases).map { suite.narrowed(to: $0.name) }
    let progress: ProgressLine = ProgressLine()
    var done: Int = 0
    let series: [Calibration.Series] = try plan.map { share, count in
      let trials: [Calibration.Trial] = try (0..<count).map { number in
        progress.show(
          Double(done) / Double(plan.reduce(0) { $0 + $1.trials }),
          subject: share > 0 ? "+\(Format.percent(share))" : "identical builds",
          activity: "trial \(number + 1) of \(count)")
        done += 1
        return try trial(of: cases[number % cases.count], extraWork: share, policy: policy, budget: budget)
      }
      return Calibration.Series(extraWork: share, trials: trials)
    }
    progress.clear()

    let calibration: Calibration = Calibration(
      threshold: policy.threshold(of: .time), identical: series[0], slowed: Array(series.dropFirst()),
      secondsForCase: budget ?? GateRun.defaultBudget(cases: cases.count) / Double(cases.count))
    let text: String =
      isJSON
      ? try CalibrationReport.json(for: calibration)
      : CalibrationReport.text(
        for: calibration, width: path == nil ? Console.width : nil, color: path == nil && Console.usesColor)
    try Console.deliver(Data(text.utf8), to: path)
    let failures: Int = series.reduce(0) { $0 + $1.count(of: .failed) + $1.count(of: .skipped) }
    if failures > 0 {
      Console.note(
        "error: an engine crashed, hung or changed its frames in \(Format.count(failures, "trial")).")
    }
    return failures > 0 ? .engineFault : .success
  }

  /// One whole gate, of a suite with one case.
  private static func trial(of suite: Suite, extraWork: Double, policy: Policy, budget: Double?) throws
    -> Calibration.Trial
  {
    let start: Int = now()
    var slowed: Suite = suite
    slowed.options.engines[0].extraWork = extraWork > 0 ? extraWork : nil
    let comparison: Comparison = try GateRun(
      suite: slowed, base: Build(engines: suite.options.engines), policy: policy, budget: budget,
      progress: nil
    ).compare()
    guard let outcome = comparison.cases.first else {
      throw UserError(comparison.obstacles.joined(separator: " "))
    }
    return Calibration.Trial(outcome: outcome, seconds: seconds(since: start))
  }
}
