import BenchHarness
import BenchScenes
import BenchSupport
import Foundation

/// The scenes that the options choose in an executable that may have benchmarks.
///
/// A benchmark wins over another scene of its name. Without a name, the benchmarks that `engines` implement are the
/// scenes, if there are any.
struct BenchmarkSelection {
  /// A benchmark brings its own inputs, text and referee.
  private static let otherScenesOptions: [Option] = [.cells, .depth, .direction, .frames, .referee, .text]

  private(set) var choices: [SceneChoice]
  let seed: UInt64

  init(_ arguments: Arguments, engines: [RegisteredEngine]) throws {
    let known: [BenchmarkPart] = BenchmarkPart.all(of: engines)
    var (chosen, others): ([BenchmarkPart], [String]) = try Self.divide(
      arguments.values(of: .scene), by: known)
    if ![.scene, .suite].contains(where: arguments.has) {
      chosen = known.filter { benchmark in engines.contains { $0.takesPart(in: benchmark) } }
    }
    let hasOthers: Bool = chosen.isEmpty || !others.isEmpty || arguments.has(.suite)
    if !hasOthers, let option = Self.otherScenesOptions.first(where: arguments.has) {
      throw UserError(
        "--\(option.name) does not apply to a benchmark, such as \(chosen[0].name). Leave it out.")
    }
    let scenes: SceneSelection = try SceneSelection(
      arguments.replacing(.scene, with: others.isEmpty ? nil : others))
    let width: Double? = try arguments.positiveNumber(of: .width, upTo: Double(Limits.magnitude), unit: "px")
    seed = scenes.seed
    choices = chosen.map { benchmark in
      var own: BenchmarkPart = benchmark
      own.widths = width.map { [Float($0)] } ?? own.widths
      return SceneChoice(own, seed: scenes.seed)
    }
    for var choice in hasOthers ? scenes.choices : [] {
      if chosen.contains(where: { $0.name == choice.title }) { choice.title += " (scene)" }
      choices.append(choice)
    }
  }

  /// The scene of a command that takes exactly one, for one engine.
  static func single(_ arguments: Arguments, for engine: RegisteredEngine) throws -> SceneChoice {
    let choices: [SceneChoice] = try BenchmarkSelection(arguments, engines: [engine]).choices
    guard let benchmark = choices[0].benchmark else { return try SceneSelection(arguments).single(arguments) }
    guard choices.count == 1 else { throw UserError("name one scene: --scene \(benchmark.name).") }
    _ = try benchmark.record.implementations.named(engine.record.name, as: "implementation", by: \.name)
    return choices[0]
  }

  /// Takes the benchmarks out of the values of `--scene`.
  private static func divide(_ words: [String], by known: [BenchmarkPart]) throws -> (
    [BenchmarkPart], [String]
  ) {
    guard !known.isEmpty else { return ([], words) }
    let builtIn: [String] = SceneSelection.builtInNames
    var (chosen, others): ([String], [String]) = ([], [])
    for word in words {
      let names: [String] = word.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
      for name in FileManager.default.fileExists(atPath: word) || names.isEmpty ? [word] : names {
        if let benchmark = known.first(where: { $0.name.lowercased() == name.lowercased() }) {
          chosen.append(benchmark.name)
        } else if builtIn.contains(name.lowercased()) || name.contains(where: "/.".contains)
          || FileManager.default.fileExists(atPath: name)
        {
          others.append(name)
        } else if !name.isEmpty {
          throw UserError.unknown("scene", name, known: (known.map(\.name) + builtIn).uniqued())
        }
      }
    }
    return (chosen.uniqued().flatMap { name in known.filter { $0.name == name } }, others)
  }
}
