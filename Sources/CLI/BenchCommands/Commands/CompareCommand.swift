import Basics
import Results
import Verdicts

/// `compare`: the gate's verdicts on two saved runs.
enum CompareCommand {
  private static let threads: Option = Option(
    "threads", "1,2",
    help: "The thread counts to compare (default: the head's lowest, or all that a gate saved)")
  private static let phase: Option = Option(
    "phase", "A,B", help: "The phases to judge (default: total, and those that are not part of it)")

  static let command: Command = Command(
    name: "compare", summary: "Judge one saved run against another", operands: "BASE.json HEAD.json",
    options: [.threshold, .limit, threads, phase] + GateOutput.options,
    example: "compare before.json after.json --format markdown"
  ) { arguments, _ in
    guard arguments.operands.count == 2 else {
      throw UserError("name two results files, the base and then the head: compare before.json after.json")
    }
    let output: GateOutput = try GateOutput(arguments)
    let policy: Policy = try Policy(arguments)
    var runs: [RunResults] = try arguments.operands.map(ResultsFile.read)
    let measured: [Int] = runs[1].settings.threads.sorted()
    let chosen: [Int] =
      try arguments.integers(of: threads, in: 1...Limits.threads)
      ?? (runs[1].settings.pairing == nil ? Array(measured.prefix(1)) : measured)
    for run in runs.indices {
      for scene in runs[run].scenes.indices {
        runs[run].scenes[scene].cases.removeAll { !chosen.contains($0.threads) }
      }
    }
    return try output.deliver(
      Comparison(base: runs[0], named: arguments.operands[0], head: runs[1], policy: policy))
  }
}
