import Basics
import Foundation
import Platform
import Results
import Runner
import WireProtocol

/// Why a gate has nothing to compare with. That is not bad input, and has an exit code of its own.
package struct MissingBase: Error {
  package let cause: String

  package init(_ cause: String) { self.cause = cause }
}

/// The build that `gate --base` compares with.
package struct Base {
  private static let secondsToDescribe: Double = 30

  package let name: String
  package let engines: [RegisteredEngine]
  package var warnings: [String] = []
  /// The newest method that its workers can measure by.
  private(set) var method: MeasuringMethod = .current
  private var toolchain: String?
  /// Held for its lock, which keeps another gate from rebuilding the executable while this one uses it.
  private var build: BaseBuild?

  /// This same build as its own base, for `calibrate`.
  package init(engines: [RegisteredEngine]) {
    self.name = "itself"
    self.engines = engines
  }

  /// Finds or builds what `word` names: a git ref, an executable, or an earlier build of a plugin.
  /// For a plugin, `head` loses the engines that would only be compared with themselves.
  package init(_ word: String, head: inout [RegisteredEngine], choseEngines: Bool) throws {
    let file: URL = URL(fileURLWithPath: word)
    var isFolder: ObjCBool = false
    let isFile: Bool =
      FileManager.default.fileExists(atPath: word, isDirectory: &isFolder) && !isFolder.boolValue
    var offered: [RegisteredEngine]
    if isFile, file.lastPathComponent.split(separator: ".").dropFirst().contains("so") {
      head.removeAll { $0.plugin == nil }
      guard !head.isEmpty else {
        throw UserError("--base \(word) is a plugin, so name its new build too: --plugin LIBRARY.")
      }
      name = word
      offered = (try Self.describe(Machine.executable, plugin: file.path, name: word).engines ?? []).map {
        RegisteredEngine(record: $0, plugin: file.path)
      }
    } else {
      let build: BaseBuild? = isFile && (try? BaseBuild.Revision(word)) == nil ? nil : try BaseBuild(word)
      let executable: String = build?.executable ?? file.path
      self.build = build
      name =
        build.map {
          word == $0.revision.commit ? $0.revision.shortCommit : "\(word) (\($0.revision.shortCommit))"
        } ?? word
      let reply: WorkerProtocol.Reply = try Self.describe(executable, plugin: nil, name: word)
      guard reply.isDebugBuild == Machine.isDebugBuild else {
        throw MissingBase(
          "Of \(word) and this executable, one is a debug build. Build both with '-c release'.")
      }
      toolchain = reply.toolchain
      method = reply.method ?? .first
      let shared: [RegisteredEngine] = head.filter { $0.plugin != nil }
      let builtIn: [RegisteredEngine] = (reply.engines ?? []).map { RegisteredEngine(record: $0) }
      offered =
        builtIn + shared.filter { plugin in !builtIn.contains { $0.record.name == plugin.record.name } }
      for index in offered.indices { offered[index].command = [executable] }
      warnings = Set(shared.compactMap(\.plugin)).sorted().map {
        "Both sides load \($0). To compare two builds of a plugin, give the earlier library as --base."
      }
    }
    let chosen: [String] = head.map(\.record.name)
    engines = offered.filter { !choseEngines || chosen.contains($0.record.name) }
  }

  /// Empty results for the base: a copy of the head's with the base's engines, commit and toolchain.
  func describing(_ head: RunResults) -> RunResults {
    var results: RunResults = head
    results.engines = engines.map(\.record)
    results.environment.commit = build?.revision.shortCommit
    results.environment.commitDate = build?.revision.date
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
