import Basics
import Foundation
import Platform
import Runner
import WireProtocol

/// Counts the instructions inside each phase's clock, by running a worker under valgrind.
///
/// Hardware counters would be faster, but hosted CI machines seldom have them.
package final class Callgrind {
  /// The factor for timeouts. A program is about 50 times slower under callgrind, and a count takes two iterations.
  private static let slowdown: Double = 100

  /// Valgrind's version and the processor. The counts depend on both, since libraries choose code by the processor.
  package let description: String
  private let folder: ScratchFolder
  /// By the path of the original.
  private var strippedCopies: [String: String] = [:]

  /// `nil` when valgrind is not installed.
  package init?() throws {
    guard let version = Tool.output(of: ["valgrind", "--version"]) else { return nil }
    description = "\(version) on \(Machine.processor)"
    folder = try ScratchFolder()
  }

  /// The instructions of one pass at 1 thread, by phase.
  package func count(_ engine: RegisteredEngine, on preparedScene: PreparedScene) throws -> [String: Int] {
    let path: String = folder.newFile("profile")
    defer { ScratchFile.remove(path) }
    let profiled: RegisteredEngine = profiling(engine, writingTo: path)
    let segments: Segments = Segments(stepPhases: preparedScene.plan.stepPhases.map(\.rawValue))
    let totals: [Int]
    do {
      try preparedScene.startWorker(for: profiled, threads: 1, patience: Self.slowdown)
        .request(.mark, timeout: Self.slowdown * preparedScene.timeout)
      totals = Self.totals(in: (try? String(contentsOfFile: path, encoding: .isoLatin1)) ?? "")
    } catch let failure as WorkerFailure {
      throw Self.failure(of: engine, failure.detail)
    }
    guard totals.count == 2 * segments.count * WorkerProtocol.markedIterations else {
      throw Self.failure(
        of: engine, "its profile lacks the marks, as when the disk is full or the executable has no symbols")
    }
    // Each total covers the instructions since the previous mark, so the totals alternate between gaps and segments.
    let iteration: [Int] = totals.suffix(2 * segments.count)
    return segments.meanByPhase((0..<segments.count).map { Double(iteration[2 * $0 + 1]) })
      .mapValues { Int($0) }
  }

  private func profiling(_ engine: RegisteredEngine, writingTo path: String) -> RegisteredEngine {
    // The copies must still find the libraries that lie beside the originals.
    let originals: [String] = engine.command + [engine.plugin].compactMap(\.self)
    let libraries: [String] =
      [ProcessInfo.processInfo.environment["LD_LIBRARY_PATH"]].compactMap(\.self)
      + originals.map { URL(fileURLWithPath: $0).deletingLastPathComponent().path }
    var profiled: RegisteredEngine = engine
    profiled.plugin = engine.plugin.map(stripped)
    // Threads are kept separate, so that Dispatch's own threads are not counted.
    profiled.command =
      [
        "env",
        "LD_LIBRARY_PATH=\(libraries.joined(separator: ":"))",
        "valgrind", "--tool=callgrind", "--quiet", "--vgdb=no", "--separate-threads=yes",
        "--combine-dumps=yes",
        "--dump-before=platform_mark", "--callgrind-out-file=\(path.replacing("%", with: "%%"))",
      ] + engine.command.map(stripped)
    return profiled
  }

  /// A copy without debugging information, since Debian's valgrind gives up on what Clang writes.
  private func stripped(_ path: String) -> String {
    if let copy = strippedCopies[path] { return copy }
    let copy: String = folder.newFile(URL(fileURLWithPath: path).lastPathComponent)
    let usable: String = Tool.output(of: ["objcopy", "--strip-debug", "--", path, copy]) == nil ? path : copy
    strippedCopies[path] = usable
    return usable
  }

  private static func totals(in profile: String) -> [Int] {
    let label: String.UTF8View = "totals: ".utf8
    return profile.utf8.split(separator: UInt8(ascii: "\n")).filter { $0.starts(with: label) }
      .compactMap { Int(String(decoding: $0.dropFirst(label.count), as: UTF8.self)) }
  }

  private static func failure(of engine: RegisteredEngine, _ cause: String) -> UserError {
    UserError(
      "valgrind could not count the instructions of \(engine.record.name): \(cause). "
        + "--no-instructions leaves them out.")
  }
}
