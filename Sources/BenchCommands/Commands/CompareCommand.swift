import BenchReports
import BenchResults
import BenchSupport

/// `compare`: the gate's verdicts on two saved runs.
enum CompareCommand {
  private static let threads: Option = Option(
    "threads", "1,2",
    help: "The thread counts to compare (default: the head's lowest, or all that a gate saved)")
  private static let phase: Option = Option(
    "phase", "A,B", help: "The phases to judge (default: total, and those that are not part of it)")
  private static let engine: Option = Option("engine", "A,B", help: "The engines to compare (default: all)")
  private static let scene: Option = Option("scene", "A,B", help: "The scenes to compare (default: all)")

  static let command: Command = Command(
    name: "compare", summary: "Judge one saved run against another", operands: "BASE.json HEAD.json",
    options: [.threshold, .limit, engine, scene, threads, phase] + GateOutput.options,
    example: "compare before.json after.json --format markdown"
  ) { arguments, _ in
    guard arguments.operands.count == 2 else {
      throw UserError("name two results files, the base and then the head: compare before.json after.json")
    }
    let output: GateOutput = try GateOutput(arguments)
    var policy: Policy = try Policy(arguments)
    var runs: [RunResults] = try arguments.operands.map(ResultsFile.read)
    if let saved = runs[1].settings.gate.map(Policy.init),
      Quantity(.instructions).map(saved.threshold) == saved.threshold(of: .time)
    {
      policy.judgeInstructionsAsTime()
    }
    let chosen: [Int] =
      try arguments.integers(of: threads, in: 1...Limits.threads) ?? runs[1].threadsToCompare
    var options: ReportOptions = ReportOptions()
    options.engines = arguments.has(engine) ? arguments.values(of: engine) : nil
    options.scenes = arguments.has(scene) ? arguments.values(of: scene) : nil
    runs = try ReportData.narrowing(runs, to: options).map { $0.keeping(threads: chosen) }
    return try output.deliver(
      Comparison(base: runs[0], named: arguments.operands[0], head: runs[1], policy: policy))
  }
}
