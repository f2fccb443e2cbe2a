import BenchHarness
import BenchPlatform
import BenchReports
import BenchResults
import BenchSupport
import Foundation
import LayoutEngine

/// `bisect`: finds the commit that regressed a case.
enum BisectCommand {
  private static let format: Option = Option(
    "format", "FORMAT", help: "terminal or json (default: by the extension of --output, or terminal)")
  private static let output: Option = Option(
    "output", "PATH", help: "Write that format to a file, and the terminal's to standard output")

  static let command: Command = Command(
    name: "bisect", summary: "Find the commit that made a case slower, allocate more or fail",
    operands: "GOOD BAD",
    options: [.build, .threshold, .gateBudget, .noInstructions, format, output] + Suite.gateOptions,
    example: "bisect v1.0 main --engine flex --scene social", run: run)

  private static func run(_ arguments: Arguments, builtIn: [any Engine]) throws -> ExitCode {
    guard arguments.operands.count == 2 else {
      throw UserError("name two commits, the good one and then the bad one: bisect v1.0 main")
    }
    let path: String? = arguments.value(of: output)
    let isJSON: Bool =
      try arguments.choice(of: format, among: ["terminal", "json"], name: \.self).map { $0 == "json" }
      ?? (path?.lowercased().hasSuffix(".json") == true)
    try path.map(AtomicFile.checkWritable)
    let result: BisectResult
    do { result = try search(arguments, builtIn: builtIn) } catch let missing as MissingBase {
      Console.note("error: \(missing.cause.printable)")
      return .nothingCompared
    }
    let text: String = BisectReport.text(for: result)
    try Console.deliver(Data((isJSON ? BisectReport.json(for: result) : text).utf8), to: path)
    if path != nil { try Console.print(text) }
    return result.culprit == nil ? .inconclusive : .success
  }

  private static func search(_ arguments: Arguments, builtIn: [any Engine]) throws -> BisectResult {
    let (policy, budget): (Policy, Double?) = (try Policy(arguments), try arguments.gateBudget())
    let project: Project = try Project(arguments)
    // A Swift package takes minutes to build, so its options are checked first. A plugin has to exist for that.
    let early: Suite? = arguments.has(.build) ? nil : try Suite(gating: arguments, builtIn: builtIn)
    var bisection: Bisection = try Bisection(project, good: arguments.operands[0], bad: arguments.operands[1])
    (bisection.policy, bisection.budget) = (policy, budget)
    bisection.countsInstructions = !arguments.has(.noInstructions)

    var plugins: [PluginChoice] = arguments.plugins
    for (index, library) in zip(
      plugins.indices.filter { project.builds(plugins[$0].path) }, bisection.good.libraries)
    {
      plugins[index].path = library
    }
    return try bisection.run(
      early ?? Suite(gating: arguments.replacing(.plugin, with: plugins.map(\.word)), builtIn: builtIn),
      choseEngines: arguments.has(.engine))
  }
}
