import Foundation
import LayoutScene

/// Counts the instructions inside each phase's clock, by running a worker under valgrind.
///
/// Hardware counters would be faster, but hosted CI machines seldom have them.
package final class Callgrind {
  /// Generous: callgrind is some 50 times slower, and a count takes two lives.
  private static let slowdown: Double = 100

  /// What the counts depend on: libraries choose their code by the processor.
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
  func count(_ entrant: Entrant, on stage: Stage) throws -> [String: Int] {
    let path: String = folder.newFile("profile")
    defer { unlink(path) }
    let watched: Entrant = watching(entrant, writingTo: path)
    let phases: [String] = Lane.segmentPhases(steps: stage.plan.stepPhases.map(\.rawValue))
    let totals: [Int]
    do {
      try stage.startWorker(for: watched, threads: 1, patience: Self.slowdown)
        .request(.mark, timeout: Self.slowdown * stage.timeout)
      totals = Self.totals(in: (try? String(contentsOfFile: path, encoding: .isoLatin1)) ?? "")
    } catch let failure as WorkerFailure {
      throw Self.failure(of: entrant, failure.detail)
    }
    guard totals.count == 2 * phases.count * MarkPass.lives else {
      throw Self.failure(of: entrant, "it did not see the marks, as in an executable without symbols")
    }
    // A total covers the time since the mark before it, so every second one is a segment's.
    let life: [Int] = totals.suffix(2 * phases.count)
    return meanByPhase(phases.indices.map { Double(life[2 * $0 + 1]) }, phases: phases).mapValues { Int($0) }
  }

  private func watching(_ entrant: Entrant, writingTo path: String) -> Entrant {
    // The copies must still find the libraries that lie beside the originals.
    let originals: [String] = entrant.command + [entrant.plugin].compactMap(\.self)
    let libraries: [String] =
      [ProcessInfo.processInfo.environment["LD_LIBRARY_PATH"]].compactMap(\.self)
      + originals.map { URL(fileURLWithPath: $0).deletingLastPathComponent().path }
    var watched: Entrant = entrant
    watched.plugin = entrant.plugin.map(stripped)
    // Dispatch's own threads must not be counted.
    watched.command =
      [
        "env",
        "LD_LIBRARY_PATH=\(libraries.joined(separator: ":"))",
        "valgrind", "--tool=callgrind", "--quiet", "--vgdb=no", "--separate-threads=yes",
        "--combine-dumps=yes",
        "--dump-before=platform_mark", "--callgrind-out-file=\(path.replacing("%", with: "%%"))",
      ] + entrant.command.map(stripped)
    return watched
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

  private static func failure(of entrant: Entrant, _ cause: String) -> UserError {
    UserError(
      "valgrind could not count the instructions of \(entrant.record.name): \(cause). "
        + "--no-instructions leaves them out.")
  }
}
