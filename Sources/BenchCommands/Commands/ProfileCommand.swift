import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchSupport
import Foundation
import LayoutEngine

/// `profile`: shows in which functions an engine spends one phase.
enum ProfileCommand {
  private static let phase: Option = Option(
    Option.phase.name, "NAME", help: "The phase (default: layout; see 'list')")
  private static let duration: Option = Option("seconds", "N", help: "How long to sample (default: 3)")
  private static let top: Option = Option("top", "N", help: "How many functions to print (default: 15)")
  private static let output: Option = Option(
    "output", "FILE",
    help: "A flame graph (.svg), a speedscope file (.json) or stacks (.folded); may be repeated")

  /// With fewer samples than this, a share can be off by more than 7 points.
  private static let enoughSamples: Int = 200

  static let command: Command = Command(
    name: "profile", summary: "Show where an engine spends one phase, as a list and a flame graph",
    options: [.oneEngine, .plugin, .text, .timeout] + SceneSelection.options + [
      phase, duration, top, output,
    ],
    example: "profile --engine flex --scene social --phase layout --output flame.svg", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    let phase: Phase = try arguments.choice(of: phase, among: Phase.allCases, name: \.rawValue) ?? .layout
    let seconds: Double = try arguments.positiveNumber(of: duration, upTo: 3600, unit: "s") ?? 3
    let limit: Int = try arguments.integer(of: top, in: 1...10_000) ?? 15
    let files: [(path: String, format: ProfileFormat)] = try arguments.values(of: output).map { path in
      guard let format = ProfileFormat(rawValue: URL(fileURLWithPath: path).pathExtension.lowercased()) else {
        throw UserError(
          "--output must end in .svg, .json or .folded, which chooses the format; not '\(path)'.")
      }
      try AtomicFile.checkWritable(path)
      return (path, format)
    }
    let engineSelection: EngineSelection = try EngineSelection(arguments, builtIn: builtIn)
    let engine: RegisteredEngine = try engineSelection.single(arguments)
    let choice: SceneChoice = try BenchmarkSelection.single(arguments, for: engine)
    try [choice].check(phases: [phase])
    if choice.benchmark?.record.implementation(named: engine.record.name)?.phases.contains(phase) == false {
      throw UserError("\(engine.record.name) keeps no state, so it has no phase '\(phase)'.")
    }
    if Machine.isDebugBuild, engine.plugin == nil {
      Console.warn("this is a debug build, whose profile differs from that of a release build.")
    }

    let preparedScene: PreparedScene = try PreparedScene(
      plan: choice.plan(for: [phase], seed: choice.seed), text: engineSelection.text,
      timeout: engineSelection.timeout)
    let stacks: [Profile.Stack]
    do {
      stacks = try preparedScene.sampleStacks(of: engine, in: phase, seconds: seconds)
    } catch let failure as WorkerFailure {
      let cause: String = "\(engine.record.name) on \(choice.title): \(failure.status), \(failure.detail)."
      guard failure.status != .unsupported else { throw UserError(cause) }
      Console.note("error: \(cause.printable)")
      return .engineFault
    }
    return try report(
      Profile(engine: engine.record.name, scene: choice.title, phase: phase, stacks: stacks), limit: limit,
      to: files)
  }

  private static func report(
    _ profile: Profile, limit: Int, to files: [(path: String, format: ProfileFormat)]
  ) throws -> ExitCode {
    let advice: String = "\(profile.phase) is a small part of each iteration. Raise --seconds."
    guard profile.sampleCount > 0 else {
      Console.note("error: no sample was taken, because \(advice)")
      return .nothingCompared
    }
    if profile.sampleCount < enoughSamples { Console.warn("there are few samples, because \(advice)") }
    for file in files {
      try AtomicFile.write(file.format.data(for: profile), to: file.path)
      Console.note("Wrote \(file.path.printable)")
    }
    try Console.print(profile.topFunctions(limit: limit))
    return .success
  }
}
