import Basics
import Foundation
import GateRunner
import LayoutEngine
import Results
import Runner
import UserFiles
import Verdicts

/// `gate`: fails when this build is worse than a base.
enum GateCommand {
  private static let base: Option = Option(
    "base", "REF|EXECUTABLE|LIBRARY",
    help: "Take turns with a git ref, a build, or an earlier build of --plugin")
  private static let baseline: Option = Option(
    "baseline", "FILE", help: "Compare frames and counts with a file that 'baseline' wrote")
  private static let instructions: Option = Option(
    "instructions", help: "With --base, count instructions too")
  private static let save: Option = Option(
    "save", "FOLDER", help: "With --base, keep both sides' results as base.json and head.json")

  static let command: Command = Command(
    name: "gate", summary: "Fail when this build is slower than a base, allocates more or gives wrong frames",
    options: [base, baseline, .threshold, .limit, .gateBudget, instructions, .noInstructions, save]
      + GateOutput.options + Suite.gateOptions,
    example: "gate --base main --engine flex --threshold 2%", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    guard arguments.has(base) != arguments.has(baseline) else {
      throw UserError(
        "give either --base REF, to compare times and counts, or --baseline FILE, for counts only.")
    }
    for other in [baseline, Option.noInstructions] where arguments.has(other) && arguments.has(instructions) {
      throw UserError(
        "--instructions does not go with --\(other.name). A baseline that has them is held to them.")
    }
    guard arguments.has(base) || !arguments.has(save) else { throw UserError("--save needs --base.") }
    let output: GateOutput = try GateOutput(arguments)
    let policy: Policy = try Policy(arguments)
    let word: String = try arguments.value(of: base) ?? arguments.required(baseline)
    do {
      return try output.deliver(
        arguments.has(base)
          ? takeTurns(with: word, arguments, policy: policy, builtIn: builtIn)
          : ExactGate(path: word, arguments).run(builtIn: builtIn))
    } catch let missing as MissingBase {
      return try output.deliver(Comparison(obstacle: missing.cause, baseName: word, policy: policy))
    }
  }

  private static func takeTurns(
    with word: String, _ arguments: Arguments, policy: Policy, builtIn: [any Engine]
  )
    throws -> Comparison
  {
    var suite: Suite = try Suite(gating: arguments, builtIn: builtIn)
    let budget: Double? = try arguments.gateBudget()
    let paths: [String] = arguments.value(of: save).map { ["\($0)/base.json", "\($0)/head.json"] } ?? []
    try paths.forEach(AtomicFile.checkWritable)
    let callgrind: Callgrind? = try arguments.has(instructions) ? Callgrind() : nil
    guard callgrind != nil || !arguments.has(instructions) else {
      throw UserError(
        "--instructions needs valgrind. On Debian or Ubuntu, run: sudo apt-get install valgrind")
    }

    let base: Base = try Base(word, head: &suite.options.engines, choseEngines: arguments.has(.engine))
    defer { withExtendedLifetime(base) {} }
    let sides: (base: RunResults, head: RunResults) = try GateRun(
      suite: suite, base: base, policy: policy, callgrind: callgrind, budget: budget
    ).measure()
    for (path, results) in zip(paths, [sides.base, sides.head]) {
      try AtomicFile.write(ResultsFile.data(for: results), to: path)
    }
    var comparison: Comparison = Comparison(
      base: sides.base, named: base.name, head: sides.head, policy: policy)
    comparison.warnings += base.warnings
    return comparison
  }
}
