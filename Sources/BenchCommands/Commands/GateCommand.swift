import BenchHarness
import BenchResults
import BenchSupport
import LayoutEngine

/// `gate`: fails when this build is worse than a base.
enum GateCommand {
  private static let base: Option = Option(
    "base", "REF|EXECUTABLE|LIBRARY",
    help: "Take turns with a git ref, a build, or an earlier build of --plugin")
  private static let baseline: Option = Option(
    "baseline", "FILE", help: "Compare frames and counts with a file that 'baseline' wrote")

  static let command: Command = Command(
    name: "gate", summary: "Fail when this build is slower than a base, allocates more or gives wrong frames",
    options: [
      base, .build, baseline, .threshold, .limit, .gateBudget, PairedGate.instructions, .noInstructions,
      PairedGate.countsOnly, .acceptFrames, PairedGate.save, .shard,
    ]
      + GateOutput.options + Suite.gateOptions,
    example: "gate --base main --engine flex --threshold 2%", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    guard arguments.has(base) != arguments.has(baseline) else {
      throw UserError(
        "give either --base REF, to compare times and counts, or --baseline FILE, for counts only.")
    }
    for other in [baseline, Option.noInstructions]
    where arguments.has(other) && arguments.has(PairedGate.instructions) {
      throw UserError(
        "--instructions does not go with --\(other.name). A baseline that has them is held to them.")
    }
    for option in [PairedGate.save, PairedGate.countsOnly, .build]
    where arguments.has(option) && !arguments.has(base) {
      throw UserError("--\(option.name) needs --base.")
    }
    let output: GateOutput = try GateOutput(arguments)
    let policy: Policy = try Policy(arguments)
    let word: String = try arguments.value(of: base) ?? arguments.required(baseline)
    do {
      return try output.deliver(
        arguments.has(base)
          ? PairedGate(base: word, arguments).run(builtIn: builtIn)
          : ExactGate(path: word, arguments).run(builtIn: builtIn))
    } catch let missing as MissingBase {
      return try output.deliver(Comparison(obstacle: missing.cause, baseName: word, policy: policy))
    }
  }
}
