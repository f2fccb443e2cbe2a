import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker
import Foundation

/// Why a gate has nothing to compare with. That is not bad input, and has an exit code of its own.
package struct MissingBase: Error {
  package let cause: String

  package init(_ cause: String) { self.cause = cause }
}

/// The engines of another build than the running one: the base of a gate, or a commit that `bisect` tries.
package struct Build {
  private static let secondsToDescribe: Double = 30

  package let name: String
  private(set) var engines: [RegisteredEngine]
  package private(set) var warnings: [String] = []
  private var toolchain: String?
  private var products: Products?

  /// This same build as its own base, for `calibrate`.
  package init(engines: [RegisteredEngine]) {
    self.name = "itself"
    self.engines = engines
  }

  /// Earlier builds of plugins. `libraries` maps the path of each plugin of `head` to the path of its earlier build.
  /// `head` loses its other engines, which would only be compared with themselves.
  package init(named name: String, libraries: [String: String], head: inout [RegisteredEngine]) throws {
    head.removeAll { $0.plugin.flatMap { libraries[$0] } == nil }
    self.name = name
    engines = try Set(libraries.values).sorted().flatMap { library in
      let later: [RegisteredEngine] = head.filter { $0.plugin.flatMap { libraries[$0] } == library }
      return (try Self.describe(Machine.executable, plugin: library, name: name).engines ?? []).flatMap {
        record in
        // `--plugin NAME=LIBRARY` renames an engine on both sides, or the two would not pair up.
        let namesakes: [RegisteredEngine] = later.filter { $0.nameInPlugin ?? $0.record.name == record.name }
        return (namesakes.isEmpty ? [record.name] : namesakes.map(\.record.name)).map { name in
          var engine: RegisteredEngine = RegisteredEngine(record: record, plugin: library)
          (engine.nameInPlugin, engine.record.name) = (record.name, name)
          return engine
        }
      }
    }
  }

  /// Another executable, which also loads the plugins of `head`.
  package init(named name: String, executable: String, head: [RegisteredEngine]) throws {
    let reply: WorkerProtocol.Reply = try Self.describe(executable, plugin: nil, name: name)
    guard reply.isDebugBuild == Machine.isDebugBuild else {
      throw MissingBase("Of \(name) and this executable, one is a debug build. Build both with '-c release'.")
    }
    guard reply.method == .current else {
      throw MissingBase(
        "\(name) cannot serve as a base: it measures by method \((reply.method ?? .first).rawValue) and this build by "
          + "method \(MeasuringMethod.current.rawValue), so their figures do not compare. Give a later base.")
    }
    self.name = name
    toolchain = reply.toolchain
    let shared: [RegisteredEngine] = head.filter { $0.plugin != nil }
    let builtIn: [RegisteredEngine] = (reply.engines ?? []).map { record in
      var engine: RegisteredEngine = RegisteredEngine(record: record)
      engine.benchmarks.records = reply.benchmarks ?? []
      return engine
    }
    engines = builtIn + shared.filter { plugin in !builtIn.contains { $0.record.name == plugin.record.name } }
    for index in engines.indices { engines[index].command = [executable] }
    warnings = Set(shared.compactMap(\.plugin)).sorted().map {
      "Both sides load \($0). To compare two builds of a plugin, add --build or give the earlier library as --base."
    }
  }

  /// What a project gave at a commit. `libraries` are the paths from which `head` loads the project's plugins.
  package init(_ products: Products, libraries: [String], head: inout [RegisteredEngine]) throws {
    let name: String = products.revision.name
    if let executable = products.executable {
      try self.init(named: name, executable: executable, head: head)
      for index in engines.indices { engines[index].benchmarks.framesFolder = products.folder.framesFolder }
    } else {
      try self.init(
        named: name, libraries: Dictionary(zip(libraries, products.libraries)) { $1 }, head: &head)
    }
    self.products = products
  }

  /// An engine that the user did not choose has not vanished.
  package mutating func keepEngines(namedLike chosen: [RegisteredEngine]) {
    engines.removeAll { engine in !chosen.contains { $0.record.name == engine.record.name } }
  }

  /// Empty results for this build: a copy of the head's with this one's engines, commit and toolchain.
  func describing(_ head: RunResults) -> RunResults {
    var results: RunResults = head
    results.engines = engines.map(\.record)
    results.environment.commit = products?.revision.shortCommit
    results.environment.commitDepth = nil
    results.environment.commitDate = products?.revision.date
    results.environment.toolchain = toolchain ?? head.environment.toolchain
    return results
  }

  private static func describe(_ executable: String, plugin: String?, name: String) throws
    -> WorkerProtocol.Reply
  {
    do {
      return try WorkerProcess(command: [executable])
        .request(.describe(plugin: plugin), timeout: secondsToDescribe)
    } catch let failure as WorkerFailure {
      throw MissingBase(
        "\(name) cannot serve as a base: \(failure.detail). Give a recent build that uses LayoutBench.")
    } catch let error as HarnessFault {
      throw MissingBase("\(name) cannot serve as a base: \(error)")
    }
  }
}
