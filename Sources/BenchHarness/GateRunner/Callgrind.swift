import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker
import Foundation

/// Counts the instructions inside each phase's clock, by running a worker under valgrind.
///
/// Hardware counters would be faster, but hosted CI machines seldom have them.
package final class Callgrind {
  /// The factor for timeouts. A program is about 50 times slower under callgrind, and a count takes two iterations.
  private static let slowdown: Double = 100
  /// The options in VALGRIND_OPTS and .valgrindrc are for other tools, or would change the output.
  private static let command: [String] = ["valgrind", "--command-line-only=yes"]

  /// Valgrind's version and the processor. The counts depend on both, since libraries choose code by the processor.
  package let description: String
  private let folder: ScratchFolder
  /// By the path of the original.
  private var strippedCopies: [String: String] = [:]

  /// `nil` when valgrind is not installed.
  package init?() throws {
    guard let version = Tool.output(of: Self.command + ["--version"]) else { return nil }
    description = "\(version) on \(Machine.processor)"
    folder = try ScratchFolder()
  }

  /// The instructions of one pass at 1 thread, by phase.
  func count(_ engine: RegisteredEngine, on preparedScene: PreparedScene) throws -> [String: Int] {
    let totals: [Double] = try dumps(of: engine, on: preparedScene, detailedIn: []).map { Double($0.total) }
    return preparedScene.segments.meanByPhase(totals).mapValues { Int($0) }
  }

  /// Where the instructions of a phase ran, summed over the `passes` that an iteration makes of it.
  func costs(of engine: RegisteredEngine, on preparedScene: PreparedScene, in phase: Phase) throws
    -> (costs: [CallgrindDump.Cost], passes: Int)
  {
    let dumps: [CallgrindDump] = try dumps(of: engine, on: preparedScene, detailedIn: phase.parts)
    return (dumps.flatMap(\.costs), preparedScene.segments.passes(of: phase))
  }

  /// The file that a path in the costs is a copy of.
  func original(of path: String) -> String {
    strippedCopies.first { $0.value.lastPathPart == path.lastPathPart }?.key ?? path
  }

  /// One dump for each segment of the last iteration.
  private func dumps(of engine: RegisteredEngine, on preparedScene: PreparedScene, detailedIn phases: [Phase])
    throws -> [CallgrindDump]
  {
    let path: String = folder.newFile("profile")
    defer { ScratchFile.remove(path) }
    let segments: Segments = preparedScene.segments
    // Each dump covers the instructions since the previous mark, so the dumps alternate between gaps and segments.
    let dumpCount: Int = 2 * segments.count * WorkerProtocol.markedIterations
    let positions: [Int] = (0..<segments.count).map { dumpCount - 2 * (segments.count - $0) + 1 }
    let detailed: [Int] = zip(positions, segments.phases).filter { phases.map(\.rawValue).contains($1) }.map(
      \.0)
    let dumps: [CallgrindDump]
    do {
      let profiled: RegisteredEngine = profiling(engine, writingTo: path, byAddress: !detailed.isEmpty)
      let worker: WorkerProcess = try preparedScene.startWorker(
        for: profiled, threads: 1, patience: Self.slowdown)
      try worker.request(.mark, timeout: Self.slowdown * preparedScene.timeout)
      // The worker is still running here. At its exit callgrind would add a dump.
      let data: Data? = withExtendedLifetime(worker) { FileManager.default.contents(atPath: path) }
      dumps = CallgrindDump.all(in: String(decoding: data ?? Data(), as: UTF8.self), detailed: Set(detailed))
    } catch let failure as WorkerFailure {
      // The engine has already run without valgrind, so the processor knows the instruction.
      let isUnknownInstruction: Bool = failure.detail.contains("signal \(SIGILL) ")
      throw Self.failure(
        of: engine,
        isUnknownInstruction
          ? "valgrind cannot run one of them, as is so for all of AVX-512. Build it without -march=native or "
            + "target-cpu=native" : failure.detail)
    }
    guard dumps.count == dumpCount else {
      throw Self.failure(
        of: engine, "its profile lacks the marks, as when the disk is full or the executable has no symbols")
    }
    return positions.map { dumps[$0] }
  }

  private func profiling(_ engine: RegisteredEngine, writingTo path: String, byAddress: Bool)
    -> RegisteredEngine
  {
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
      ] + Self.command + [
        "--tool=callgrind", "--quiet", "--vgdb=no", "--separate-threads=yes",
        "--combine-dumps=yes", "--demangle=no", "--toggle-collect=platform_aside", "--collect-atstart=yes",
        "--dump-before=platform_mark", "--callgrind-out-file=\(path.replacing("%", with: "%%"))",
      ] + (byAddress ? ["--dump-instr=yes", "--dump-line=no"] : []) + engine.command.map(stripped)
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

  private static func failure(of engine: RegisteredEngine, _ cause: String) -> UserError {
    UserError(
      "valgrind could not count the instructions of \(engine.record.name): \(cause). "
        + "--no-instructions leaves them out.")
  }
}

extension Segments {
  /// How many passes of a phase an iteration makes.
  func passes(of phase: Phase) -> Int { max(1, phases.count { $0 == phase.rawValue }) }
}
