import Foundation
import LayoutEngine
import PluginHost
import Results

/// An engine and where a worker finds it.
package struct Entrant: Sendable {
  package var record: EngineRecord
  /// `nil` for an engine that is built in.
  package var plugin: String?
  /// The command that starts its workers.
  package var command: [String] = [Machine.executable]
  /// Makes its `total` this share slower, to find out whether a gate notices.
  package var extraWork: Double?

  package init(record: EngineRecord, plugin: String? = nil) {
    self.record = record
    self.plugin = plugin
  }
}

/// A text system and where to find it.
package struct TextChoice: Sendable {
  package static let fixed: TextChoice = TextChoice(name: FixedAdvanceText().name, plugin: nil)

  package let name: String
  package let plugin: String?

  package func load() throws -> any TextSystem {
    guard let plugin else { return FixedAdvanceText() }
    guard let system = try Plugin.load(path: plugin).textSystems.first(where: { $0.name == name }) else {
      throw UserError("\(plugin) has no text measurer '\(name)'.")
    }
    return system
  }
}

/// The engines and text systems that a command can choose from.
package struct Registry {
  package private(set) var entrants: [Entrant] = []
  package private(set) var textSystems: [TextChoice] = [.fixed]
  private var plugins: Set<String> = []

  package init(engines: [any Engine]) throws {
    for engine in engines { try add(Entrant(record: EngineRecord(engine.info))) }
  }

  /// Asks a worker what a plugin holds, so that none of an engine's code runs in the harness.
  package mutating func add(plugin path: String, timeout: Double) throws {
    let url: URL = URL(fileURLWithPath: path)
    guard plugins.insert(url.resolvingSymlinksInPath().path).inserted else { return }
    do {
      let reply: WorkerProtocol.Reply = try WorkerProcess(command: [Machine.executable], logPath: "/dev/null")
        .request(.describe(plugin: path), timeout: timeout)
      for record in reply.engines ?? [] { try add(Entrant(record: record, plugin: path)) }
      for name in reply.textSystems ?? [] {
        guard !textSystems.contains(where: { $0.name == name }) else {
          throw UserError("\(path) repeats the text measurer name '\(name)'. Load only one, or rename it.")
        }
        textSystems.append(TextChoice(name: name, plugin: path))
      }
    } catch let failure as WorkerFailure {
      guard failure.status != .unsupported else { throw UserError(failure.detail) }
      // It fails while loading. Under its file's name it gets cases, which will record that.
      var record: EngineRecord = EngineRecord(name: url.deletingPathExtension().lastPathComponent)
      record.summary = "Failed to load: \(failure.detail)"
      record.features = Feature.core.union(Node.Kind.allCases.map(Feature.kind)).map(\.rawValue).sorted()
      try add(Entrant(record: record, plugin: path))
    }
  }

  private mutating func add(_ entrant: Entrant) throws {
    let name: String = entrant.record.name
    let source: String = entrant.plugin ?? "the executable"
    guard !name.isEmpty, !name.contains(",") else {
      throw UserError("\(source) has an engine named '\(name)'. A name is not empty and has no comma.")
    }
    if let twin = entrants.first(where: { $0.record.name.lowercased() == name.lowercased() }) {
      throw UserError(
        "duplicate engine name '\(name)': \(twin.plugin ?? "the executable") and \(source) both have it. Rename one."
      )
    }
    entrants.append(entrant)
  }
}

extension EngineRecord {
  package init(_ info: EngineInfo) {
    self.init(name: info.name)
    summary = info.summary
    version = info.version
    origin = info.origin
    note = info.note
    features = info.features.map(\.rawValue).sorted()
    isThreadSafe = info.isThreadSafe
    isFloor = info.isFloor
  }
}
