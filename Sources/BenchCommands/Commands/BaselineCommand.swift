import BenchHarness
import BenchPlatform
import BenchResults
import BenchSupport

/// `baseline`: records counts and frame digests, for `gate --baseline`.
enum BaselineCommand {
  private static let output: Option = Option(
    "output", "FILE", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "baseline", summary: "Record frames, allocations, bytes, text measurements and instructions",
    options: [output, .noInstructions] + Suite.gateOptions,
    example: "baseline --no-instructions --output baseline.json"
  ) { arguments, builtIn in
    let path: String? = arguments.value(of: output)
    try path.map(AtomicFile.checkWritable)
    let suite: Suite = try Suite(gating: arguments, builtIn: builtIn)
    try StaleExecutable.replace(ifRunning: suite.options.engines)
    let callgrind: Callgrind? = try arguments.has(.noInstructions) ? nil : Callgrind()
    if callgrind == nil, !arguments.has(.noInstructions) {
      Console.warn("valgrind is not installed, so instructions are left out.")
    }
    let run: RunResults = try GateRun(suite: suite, callgrind: callgrind).measure().head
    if let code = GateOutput.refusal(toBuildOn: run) { return code }
    let baseline: Baseline = Baseline(
      run, options: RecordedPaths(baseline: path).stored(arguments.values(ofEach: ExactGate.recordedOptions)))
    try Console.deliver(baseline.data(), to: path)
    if let path { Console.note("Baseline of \(Format.count(baseline.cases.count, "case")): \(path)") }
    return .success
  }
}
