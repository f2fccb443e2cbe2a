import BenchHarness
import BenchPlatform
@_exported import BenchScenes
import BenchSupport
import BenchWorker
import Foundation
@_exported import LayoutEngine

/// The whole command line, for any engines and for an app's own benchmarks.
public enum LayoutBench {
  static let commands: [Command] = [
    RunCommand.command,
    CheckCommand.command,
    ListCommand.command,
    ReportCommand.command,
    GateCommand.command,
    BisectCommand.command,
    BaselineCommand.command,
    CalibrateCommand.command,
    CompareCommand.command,
    MergeCommand.command,
    FramesCommand.command,
    SceneCommand.command,
    RecordCommand.command,
    HuntCommand.command,
    ProfileCommand.command,
    InitCommand.command,
  ]

  /// Runs the command in the process's arguments, and exits with its code.
  ///
  /// The harness starts this same executable again as its workers, so call this first thing in `main`,
  /// with the same engines and benchmarks each time. Benchmarks, if there are any, are the default scenes.
  public static func main(engines: [any Engine] = [], benchmarks: [AnyLayoutBenchmark] = []) -> Never {
    reportFailedWritesAsErrors()
    continueOnLargeStack { runAndExit(engines: engines, benchmarks: benchmarks) }
  }

  private static func runAndExit(engines: [any Engine], benchmarks: [AnyLayoutBenchmark]) -> Never {
    do {
      let all: [any Engine] = try engines + BoundEngine.all(of: benchmarks)
      exit(try run(Array(CommandLine.arguments.dropFirst()), engines: all).rawValue)
    } catch is Interruption {
      Console.note("\ninterrupted")
      exit(ExitCode.interrupted.rawValue)
    } catch {
      let lines: [String] = error.userMessage.split(separator: "\n").map { String($0).printable }
      Console.note("error: " + lines.joined(separator: "\n"))
      exit(ExitCode.badInput.rawValue)
    }
  }

  private static func run(_ words: [String], engines: [any Engine]) throws -> ExitCode {
    let rest: [String] = Array(words.dropFirst())
    switch words.first ?? "help" {
    case WorkerProtocol.command:
      try Worker.serve(engines: engines)
    case "--version":
      try Console.print("layoutbench \(harnessVersion)")
    case "help", "--help", "-h":
      try Console.print(
        rest.first.map { Help.text(for: try command(named: $0)) } ?? Help.overview(of: commands))
    case let name:
      let chosen: Command = try command(named: name)
      guard rest.contains("--help") || rest.contains("-h") else {
        let arguments: Arguments = try Arguments(rest, for: chosen)
        try arguments.refuseFileConflicts()
        return try chosen.run(arguments, engines)
      }
      try Console.print(Help.text(for: chosen))
    }
    return .success
  }

  private static func command(named name: String) throws -> Command {
    try commands.named(name, as: "command", by: \.name)
  }
}
