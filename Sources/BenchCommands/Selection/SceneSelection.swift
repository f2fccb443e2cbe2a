import BenchHarness
import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

extension Option {
  static let scene: Option = Option(
    "scene", "NAME|FILE",
    help: "A generator, a scene file, a Yoga capture or an HTML page (whose scripts run); may be repeated")
  static let suite: Option = Option(
    "suite", SceneSelection.suites.map(\.name).joined(separator: "|"),
    help: "Add the tree shapes that other engines publish results for, or the traces of app screens")
  static let select: Option = Option(
    "select", "CSS-SELECTOR", help: "Make each match in an HTML page a cell (default: the page is one cell)")
  static let names: Option = Option(
    "names", help: "Label an HTML page's nodes with their ids and classes (default: by tag and place)")
  static let cells: Option = Option(
    "cells", "N",
    help:
      "How many cells (default: 200), or an interaction's nodes; a file's are repeated; a list such as 100,1000 sweeps"
  )
  static let depth: Option = Option(
    "depth", "N", help: "How many levels nested makes (default: 20); a list sweeps")
  static let seed: Option = Option("seed", "N", help: "The seed of generated content and edits (default: 1)")
  static let width: Option = Option(
    "width", "W", help: "The width in points (default: the scene's own, or 390)")
  static let direction: Option = Option("direction", "ltr|rtl", help: "The writing direction")
}

/// The scenes that the options choose: each named one, at each cell count and depth.
struct SceneSelection {
  static let options: [Option] = [.scene, .suite, .select, .names, .cells, .depth, .seed, .width, .direction]

  static let suites: [(name: String, scenes: [String])] = [
    (TreeShape.suiteName, TreeShape.all.map(\.name)), (Interaction.suiteName, Interaction.all.map(\.name)),
  ]
  /// Every word that `--scene` takes for something other than a file.
  static let builtInNames: [String] =
    Generator.all.map(\.name) + ["page"] + suites.flatMap { [$0.name] + $0.scenes }

  /// A scene, the suite in which reports show it if that is not the usual one, and the counts of its import.
  private typealias Named = (source: SceneChoice.Source, suite: String?, counts: ImportCounts?)

  private(set) var choices: [SceneChoice] = []
  let seed: UInt64

  init(_ arguments: Arguments) throws {
    let cellCounts: [Int?] = try arguments.integers(of: .cells, in: 1...Limits.nodes) ?? [nil]
    let depths: [Int]? = try arguments.integers(of: .depth, in: 1...Limits.levels)
    let width: Double? = try arguments.positiveNumber(of: .width, upTo: Double(Limits.magnitude), unit: "px")
    let direction: Direction? = try arguments.choice(of: .direction, among: Direction.allCases) { "\($0)" }
    seed = UInt64(try arguments.integer(of: .seed, in: 0...Int.max) ?? 1)

    let suites: [String] = try arguments.values(of: .suite).flatMap { $0.split(separator: ",") }.map {
      try Self.suites.named($0.trimmingCharacters(in: .whitespaces), as: "suite", by: \.name).name
    }
    let names: [String] = try (arguments.values(of: .scene) + suites).flatMap(Self.names)
      .uniqued()
    guard !arguments.has(.select) || names.contains(where: PageImporter.isPage) else {
      throw UserError(
        "--select picks parts of an HTML page, and no scene is one. For example: --scene feed.html.")
    }
    let importer: PageImporter = try PageImporter(arguments)
    let named: [Named] = try names.map {
      try Self.source(named: $0, importer: importer, direction: direction)
    }
    let defaults: [Named] = Generator.all.filter(\.isDefault).map { (.generator($0), nil, nil) }
    for (source, suite, counts) in named.isEmpty ? defaults : named {
      var ownDepths: [Int?] = [nil]
      if case .generator(let generator) = source, let usual = generator.defaultDepth {
        ownDepths = depths ?? [usual]
      }
      for depth in ownDepths {
        for cells in cellCounts {
          var choice: SceneChoice = SceneChoice(
            source: source, cells: cells, depth: depth, seed: seed, direction: direction,
            width: width.map(Float.init))
          choice.suite = suite ?? choice.suite
          choice.importCounts = counts
          let sweeps: [String?] = [
            cellCounts.count > 1 ? cells.map { "\($0) cells" } : nil,
            ownDepths.count > 1 ? depth.map { "depth \($0)" } : nil,
          ]
          choice.title = unusedTitle(([choice.name] + sweeps.compactMap(\.self)).joined(separator: ", "))
          choices.append(choice)
        }
      }
    }
    guard depths == nil || choices.contains(where: { $0.depth != nil }) else {
      let deep: [String] = Generator.all.filter { $0.defaultDepth != nil }.map(\.name)
      throw UserError("--depth changes none of these scenes. It is for: \(deep.joined(separator: ", ")).")
    }
  }

  /// The scene of a command that takes exactly one.
  func single(_ arguments: Arguments) throws -> SceneChoice {
    guard arguments.has(.scene), choices.count == 1 else {
      throw UserError("name one scene, with at most one cell count and depth: --scene social.")
    }
    return choices[0]
  }

  private func unusedTitle(_ title: String) -> String {
    var candidate: String = title
    var copy: Int = 1
    while choices.contains(where: { $0.title == candidate }) {
      copy += 1
      candidate = "\(title) (\(copy))"
    }
    return candidate
  }

  /// Splits a list at its commas, unless it is the path of a file, and replaces a suite by its scenes.
  private static func names(in word: String) throws -> [String] {
    if let suite = suites.first(where: { $0.name == word.lowercased() }) { return suite.scenes }
    guard word.contains(","), !FileManager.default.fileExists(atPath: word) else { return [word] }
    let parts: [String] = word.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
      .filter { !$0.isEmpty }
    guard !parts.isEmpty else { throw UserError("--scene needs a value: \(Option.scene.usage).") }
    return try parts.flatMap(names)
  }

  /// A built-in scene wins over a file of the same name. Write `./NAME` for the file.
  private static func source(named word: String, importer: PageImporter, direction: Direction?) throws
    -> Named
  {
    if let generator = Generator.all.first(where: { $0.name == word.lowercased() }) {
      return (.generator(generator), nil, nil)
    }
    if let shape = TreeShape.all.first(where: { $0.name == word.lowercased() }) {
      return (.file(shape.makeScene()), TreeShape.suiteName, nil)
    }
    if let interaction = Interaction.all.first(where: { $0.name == word.lowercased() }) {
      return (.interaction(interaction), nil, nil)
    }
    if word.lowercased() == "page" { return (.file(try SceneChoice.page()), nil, nil) }
    guard FileManager.default.fileExists(atPath: word) || word.contains("/") || word.contains(".") else {
      throw UserError("\(UserError.unknown("scene", word, known: builtInNames)) Or give a file's path.")
    }
    let loaded: LoadedScene = try LoadedScene(path: word, importer: importer, direction: direction)
    return (.file(loaded.scene), loaded.suite, loaded.importCounts)
  }
}
