import BenchHarness
import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import Foundation
import LayoutEngine

extension Option {
  static let engine: Option = Option(
    "engine", "A,B", help: "The engines to use (default: the built-in ones and those of --plugin; see 'list')"
  )
  /// `--engine` with the help text of `run`.
  static let engineOrPeer: Option = Option(
    engine.name, "A,B", help: "The engines to use (default: all that 'list' shows, but for the reference)")
  /// `--engine` with the help text of a command that takes one engine.
  static let oneEngine: Option = Option(engine.name, "NAME", help: "The engine (required; see 'list')")
  static let plugin: Option = Option(
    "plugin", "[NAME=]LIBRARY",
    help: "Load an engine, optionally renamed, or a text measurer; may be repeated")
  static let text: Option = Option("text", "NAME", help: "The text measurer (default: fixed)")
  static let timeout: Option = Option(
    "timeout", "SECONDS", help: "When an engine counts as hung (default: 10, plus 1 for 2,000 nodes)")
}

/// The engines and the text measurer that the options choose.
struct EngineSelection {
  static let options: [Option] = [.engine, .plugin, .text, .timeout]

  let engines: [RegisteredEngine]
  let text: TextChoice
  let timeout: Double?

  /// The peers that come with this executable, by name. `./bench.sh peers` builds them into `.build/peers`, and
  /// `./install.sh --peers` installs them into `lib/layoutbench` beside `bin`. The environment variable
  /// `PEERS_DIR` names another folder, as it does for those scripts.
  static var builtPeers: [String: String] {
    let folders: [String] = URL(fileURLWithPath: Machine.executable).pathComponents
    let installed: [String] = folders.dropLast(2) + ["lib", "layoutbench"]
    let built: [String]? = folders.lastIndex(of: ".build").map { folders[...$0] + ["peers"] }
    let folder: String =
      ProcessInfo.processInfo.environment["PEERS_DIR"] ?? NSString.path(withComponents: built ?? installed)
    let files: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    return files.filter { $0.hasSuffix(".so") }.reduce(into: [:]) {
      $0[String($1.dropLast(3))] = "\(folder)/\($1)"
    }
  }

  /// Pango is a text measurer, and slow to load.
  private static var peerEngines: [String] { builtPeers.keys.filter { $0 != "pango" }.sorted() }

  /// With `addsPeers`, the built peers are among the default engines.
  init(_ arguments: Arguments, builtIn: [any Engine], addsPeers: Bool = false) throws {
    timeout = try arguments.positiveNumber(of: .timeout, upTo: 86_400, unit: "s")
    let names: [String]? = try arguments.list(of: .engine)?.map { $0.lowercased() }.uniqued()
    let textName: String = arguments.value(of: .text)?.lowercased() ?? TextChoice.fixed.name
    guard !textName.contains(",") else {
      throw UserError("this command takes one text measurer, not '\(textName)'. Only 'run' takes several.")
    }
    let registry: Registry = try Self.registry(
      builtIn: builtIn, plugins: arguments.values(of: .plugin),
      wanted: (names ?? (addsPeers ? Self.peerEngines : [])) + [textName],
      timeout: timeout)
    let known: [RegisteredEngine] =
      registry.engines + [RegisteredEngine(record: EngineRecord(ReferenceEngine().info))]
    let chosen: [RegisteredEngine] =
      try names?.map { try known.named($0, as: "engine", by: \.record.name) } ?? registry.engines
    let peers: Set<String?> = Set(addsPeers ? Array(Self.builtPeers.values) : []).subtracting(
      arguments.plugins.map(\.path))
    engines = chosen.map { engine in
      var marked: RegisteredEngine = engine
      marked.isBundledPeer = peers.contains(engine.plugin)
      marked.isMismatchExcused = marked.isBundledPeer && names == nil
      return marked
    }
    // A plugin that crashed while loading may be the one with this measurer. Its cases then record the crash.
    let unloadable: [TextChoice] = registry.failedPlugins.map { TextChoice(name: textName, plugin: $0) }
    let isKnown: Bool = registry.textSystems.contains { $0.name.lowercased() == textName }
    text = try (registry.textSystems + (isKnown ? [] : unloadable)).named(
      textName, as: "text measurer", by: \.name)
  }

  /// The built-in engines, the plugins, and each built peer that is `wanted` and not yet there.
  static func registry(builtIn: [any Engine], plugins: [String], wanted: [String], timeout: Double? = nil)
    throws
    -> Registry
  {
    let secondsToLoad: Double = timeout ?? 10
    var registry: Registry = try Registry(engines: builtIn)
    for plugin in plugins.map(PluginChoice.init) {
      try registry.add(plugin: plugin.path, as: plugin.name, timeout: secondsToLoad)
    }
    let present: [String] = (registry.engines.map(\.record.name) + registry.textSystems.map(\.name)).map {
      $0.lowercased()
    }
    for name in wanted where !present.contains(name) {
      if let path = builtPeers[name] { try registry.add(plugin: path, timeout: secondsToLoad) }
    }
    return registry
  }

  /// The one engine of a command that takes one.
  func single(_ arguments: Arguments) throws -> RegisteredEngine {
    guard arguments.has(.engine), engines.count == 1 else {
      throw UserError("name one engine: --engine \(engines.first?.record.name ?? "NAME").")
    }
    return engines[0]
  }
}
