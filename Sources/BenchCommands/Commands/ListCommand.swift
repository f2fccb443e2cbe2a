import BenchHarness
import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport

/// `list`: what the selection options can name.
enum ListCommand {
  static let command: Command = Command(
    name: "list", summary: "List the engines, scenes, phases and text measurers", options: [.plugin],
    example: "list --plugin mine.so"
  ) { arguments, builtIn in
    let registry: Registry = try EngineSelection.registry(
      builtIn: builtIn, plugins: arguments.values(of: .plugin),
      wanted: EngineSelection.builtPeers.keys.sorted())
    let engines: [EngineRecord] = registry.engines.map(\.record) + [EngineRecord(ReferenceEngine().info)]
    let scenes: [(String, String)] = Generator.all.map {
      ($0.name, $0.summary + ($0.isDefault && !builtIn.contains { $0 is BoundEngine } ? " (default)" : ""))
    }
    let benchmarks: [(String, String)] = BenchmarkPart.all(of: registry.engines).map { benchmark in
      let (inputs, names): (Int, [String]) = (
        benchmark.record.inputs.count, benchmark.record.implementations.map(\.name)
      )
      return (
        benchmark.name,
        "\(Format.count(inputs, "input")) at \(Format.list(benchmark.widths.map(\.written))), by \(Format.list(names))"
      )
    }
    let sections: [(String, [(String, String)])] = [
      ("Benchmarks (the default scenes)", benchmarks),
      ("Engines", engines.map { ($0.name, $0.summary + ($0.version.isEmpty ? "" : " (\($0.version))")) }),
      ("Scenes", scenes),
      ("Shapes (--suite shapes)", TreeShape.all.map { ($0.name, $0.summary) }),
      ("Traces (--suite interaction)", Interaction.all.map { ($0.name, $0.summary) }),
      ("Phases", Phase.allCases.map { ($0.rawValue, $0.summary) }),
      ("Text measurers", registry.textSystems.map { ($0.name, $0.summary) }),
    ]
    try Console.print(
      sections.filter { !$1.isEmpty }.map {
        "\($0)\n" + Help.columns($1.map { ($0.printable, $1.printable) })
      }.joined(
        separator: "\n\n"))
    return .success
  }
}
