import BenchPlatform
import BenchReports
import BenchResults
import BenchSupport
import Foundation

/// Where a comparison's report goes, and the exit code that it earns.
struct GateOutput {
  private static let format: Option = Option(
    "format", "FORMAT",
    help: "terminal, markdown, junit or json (default: by the extension of --output, or terminal)")
  private static let output: Option = Option(
    "output", "PATH", help: "Write that format to a file, and the terminal's to standard output")
  static let strict: Option = Option(
    "strict", help: "Fail on an unclear time, instead of letting instructions decide it")
  private static let allowInconclusive: Option = Option(
    "allow-inconclusive", help: "Pass a case that neither the clock nor instructions could decide")
  private static let allowVanished: Option = Option(
    "allow-vanished", help: "Pass although a case of the base is gone")
  static let options: [Option] = [strict, allowInconclusive, allowVanished, format, output]

  private static let formatsByExtension: [String: GateFormat] = [
    "md": .markdown, "markdown": .markdown, "xml": .junit, "json": .json,
  ]
  /// GitHub drops a step's whole summary when it is larger.
  private static let summaryBytes: UInt64 = 1 << 20

  private let format: GateFormat
  private let path: String?
  private let allowed: Set<Verdict>

  init(_ arguments: Arguments) throws {
    path = arguments.value(of: Self.output)
    format =
      try arguments.choice(of: Self.format, among: GateFormat.allCases, name: \.rawValue)
      ?? path.flatMap { Self.formatsByExtension[URL(fileURLWithPath: $0).pathExtension.lowercased()] }
      ?? .terminal
    if format == .terminal, !arguments.has(Self.format) {
      arguments.warnOfMisleadingName(of: Self.output, writing: .terminal)
    }
    guard !arguments.has(Self.strict) || !arguments.has(Self.allowInconclusive) else {
      throw UserError("--strict does not go with --allow-inconclusive.")
    }
    let options: [Verdict: Option] = [.inconclusive: Self.allowInconclusive, .vanished: Self.allowVanished]
    allowed = Set(options.filter { arguments.has($1) }.keys)
    try path.map(AtomicFile.checkWritable)
  }

  func deliver(_ comparison: Comparison) throws -> ExitCode {
    if let path { try Console.deliver(Data(format.text(for: comparison, allowing: allowed).utf8), to: path) }
    try Console.print(
      (path == nil ? format : .terminal).text(
        for: comparison, allowing: allowed, width: Console.width, color: Console.usesColor))
    try appendToStepSummary(comparison)

    // Standard output may be going to a file or a program, where nobody would see why.
    for obstacle in comparison.obstacles { Console.note("error: \(obstacle.printable)") }
    let advice: [(verdict: Verdict, text: String)] = [
      (
        .inconclusive,
        "More --budget or a wider --threshold may settle that, and --allow-inconclusive passes it."
      ),
      (.vanished, "If that is meant, --allow-vanished passes it."),
    ]
    let undecided: [(verdict: Verdict, text: String)] = advice.filter {
      comparison.count(of: $0.verdict) > 0 && !allowed.contains($0.verdict)
    }
    for (verdict, text) in undecided {
      Console.note("error: \(verdict): \(Format.count(comparison.count(of: verdict), "case")). \(text)")
    }
    let codes: [(code: ExitCode, applies: Bool)] = [
      (.engineFault, comparison.count(of: .failed) > 0), (.regression, comparison.count(of: .regressed) > 0),
      (.nothingCompared, !comparison.obstacles.isEmpty),
      (.inconclusive, !undecided.isEmpty),
    ]
    return .first(of: codes.filter(\.applies).map(\.code))
  }

  /// Says why a run is no ground for a baseline or a calibration, if it is not.
  static func refusal(toBuildOn run: RunResults) -> ExitCode? {
    let comparison: Comparison = Comparison(
      baseline: Baseline(run), named: "itself", head: run, policy: Policy(), refresh: "")
    for warning in comparison.warnings { Console.warn(warning) }
    let errors: [String] = GateFormat.failures(in: comparison)
    if !errors.isEmpty { Console.note("error: " + errors.map(\.printable).joined(separator: "\n")) }
    return errors.isEmpty ? nil : comparison.obstacles.isEmpty ? .engineFault : .nothingCompared
  }

  /// A summary that cannot be written must not change the verdict.
  private func appendToStepSummary(_ comparison: Comparison) throws {
    guard let path = ProcessInfo.processInfo.environment["GITHUB_STEP_SUMMARY"], !path.isEmpty else { return }
    let data: Data = Data(try ("\n" + GateFormat.markdown.text(for: comparison, allowing: allowed)).utf8)
    let descriptor: Int32 = open(path, O_WRONLY | O_CREAT | O_APPEND, 0o644)
    guard descriptor >= 0 else {
      return Console.warn("cannot write GITHUB_STEP_SUMMARY, \(path): \(String(cString: strerror(errno))).")
    }
    let file: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    let fits: Bool = ((try? file.seekToEnd()) ?? 0) + UInt64(data.count) <= Self.summaryBytes
    if !fits || (try? file.write(contentsOf: data)) == nil {
      Console.warn("GITHUB_STEP_SUMMARY has no room for this report.")
    }
  }
}
