import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker
import Foundation
import LayoutEngine

/// An engine and where a worker finds it.
package struct RegisteredEngine: Sendable {
  package var record: EngineRecord
  /// `nil` for an engine that is built in.
  package var plugin: String?
  /// The name that the plugin gives it, if `--plugin NAME=LIBRARY` gave it another.
  var nameInPlugin: String?
  /// The command that starts its workers.
  var command: [String] = [Machine.executable]
  /// Makes its `total` slower by this share, so that `calibrate` can find out whether a gate notices.
  package var extraWork: Double?
  /// A peer that comes with LayoutBench is timed even where its frames are wrong, since its user cannot fix that.
  package var isBundledPeer: Bool = false
  /// Whether its wrong frames fail no command, as for a peer that nobody asked for by name.
  package var isMismatchExcused: Bool = false
  /// Those of the executable that it is built into.
  package var benchmarks: BuildBenchmarks = BuildBenchmarks()

  package init(record: EngineRecord, plugin: String? = nil) {
    self.record = record
    self.plugin = plugin
  }
}

/// The engines and text systems that a command can choose from.
package struct Registry {
  package private(set) var engines: [RegisteredEngine] = []
  package private(set) var textSystems: [TextChoice] = [.fixed]
  /// The plugins that crashed or hung before they could say what they hold.
  package private(set) var failedPlugins: [String] = []
  /// Each loaded library's real path, with the name that it was given.
  private var plugins: Set<[String?]> = []

  package init(engines: [any Engine]) throws {
    let benchmarks: BuildBenchmarks = try .current(engines: engines)
    for record in EngineRecord.all(of: engines) {
      var engine: RegisteredEngine = RegisteredEngine(record: record)
      engine.benchmarks = benchmarks
      try add(engine)
    }
  }

  /// Asks a worker what a plugin holds, so that none of its code runs in the harness.
  ///
  /// With a `newName`, its engine is called that. If it has several, each gets that name in front of its own.
  package mutating func add(plugin path: String, as newName: String? = nil, timeout: Double) throws {
    let url: URL = URL(fileURLWithPath: path)
    guard plugins.insert([url.resolvingSymlinksInPath().path, newName]).inserted else { return }
    do {
      let reply: WorkerProtocol.Reply = try WorkerProcess(command: [Machine.executable])
        .request(.describe(plugin: path), timeout: timeout)
      let records: [EngineRecord] = reply.engines ?? []
      guard newName == nil || !records.isEmpty else {
        throw UserError("\(path) has no engine to rename. Leave out NAME=.")
      }
      for record in records {
        var engine: RegisteredEngine = RegisteredEngine(record: record, plugin: path)
        if let newName {
          engine.nameInPlugin = record.name
          engine.record.name = records.count == 1 ? newName : "\(newName)-\(record.name)"
        }
        try add(engine)
      }
      for (name, summary) in zip(reply.textSystems ?? [], reply.textSummaries ?? []) {
        guard !textSystems.contains(where: { $0.name == name }) else {
          // Two builds of one plugin have the same measurers, and the first build's are used.
          if newName != nil { continue }
          throw UserError("\(path) repeats the text measurer name '\(name)'. Load only one, or rename it.")
        }
        textSystems.append(TextChoice(name: name, plugin: path, summary: summary))
      }
    } catch let failure as WorkerFailure {
      guard failure.status != .unsupported else { throw UserError(failure.detail) }
      // The plugin crashed or hung while loading. It becomes an engine named after its file, whose cases will fail
      // in the same way and so record the fault.
      failedPlugins.append(path)
      var record: EngineRecord = EngineRecord(name: newName ?? url.deletingPathExtension().lastPathComponent)
      record.summary = "Failed to load: \(failure.detail)"
      record.features = Feature.core.union(
        Node.Kind.allCases.map(Feature.kind) + CSSFeature.allCases.map(Feature.css) + [.tie]
      ).map(\.rawValue).sorted()
      try add(RegisteredEngine(record: record, plugin: path))
    }
  }

  private mutating func add(_ engine: RegisteredEngine) throws {
    let name: String = engine.record.name
    let source: String = engine.plugin ?? "the executable"
    guard !name.isEmpty, !name.contains(",") else {
      throw UserError("\(source) has an engine named '\(name)'. A name is not empty and has no comma.")
    }
    if let twin = engines.first(where: { $0.record.name.lowercased() == name.lowercased() }) {
      throw UserError(
        "duplicate engine name '\(name)': \(twin.plugin ?? "the executable") and \(source) both have it. "
          + "Rename one, as --plugin NAME=LIBRARY does."
      )
    }
    engines.append(engine)
  }
}
