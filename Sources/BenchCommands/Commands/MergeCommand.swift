import BenchPlatform
import BenchResults

/// `merge`: joins the shards of a run.
enum MergeCommand {
  private static let output: Option = Option(
    "output", "RESULTS.json", help: "Write to a file instead of standard output")

  static let command: Command = Command(
    name: "merge", summary: "Join the results of 'run --shard' into one file", operands: "SHARD.json...",
    options: [output], example: "merge shard-1.json shard-2.json --output results.json"
  ) { arguments, _ in
    let shards: [RunResults.Named] = try arguments.operands.map { ($0, try ResultsFile.read(path: $0)) }
    let merged: RunResults = try RunResults.merging(shards)
    if merged.environment.processor != shards[0].results.environment.processor {
      Console.warn("the shards ran on different processors, so compare times within a scene only.")
    }
    try Console.deliver(ResultsFile.data(for: merged), to: arguments.value(of: output))
    return .success
  }
}
