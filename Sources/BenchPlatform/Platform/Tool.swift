import Foundation

/// Runs other programs, found on the PATH, with arguments that no shell sees.
package enum Tool {
  /// The path of the first of these programs that exists. `searchPath` is a list of folders as in `PATH`, and a
  /// name with a slash is a path already.
  package static func find(_ names: [String], in searchPath: String?) -> String? {
    let folders: [Substring] = searchPath?.split(separator: ":") ?? []
    return names.lazy.flatMap { name in name.contains("/") ? [name] : folders.map { "\($0)/\(name)" } }
      .first(where: FileManager.default.isExecutableFile(atPath:)).map { URL(fileURLWithPath: $0).path }
  }

  /// Whether the program ran and succeeded. All that it prints goes to standard error.
  package static func succeeds(_ command: [String]) -> Bool {
    (try? ChildProcess(command, streams: [.standardError, .standardError]))?.wait() == .exit(code: 0)
  }

  /// What the program printed, trimmed, or `nil` when it is missing or failed.
  package static func output(of command: [String]) -> String? {
    guard let (process, output) = try? start(command) else { return nil }
    var bytes: [UInt8] = []
    while case let more = output.read(), !more.isEmpty { bytes += more }
    guard process.wait() == .exit(code: 0) else { return nil }
    return String(decoding: bytes, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
  }

  /// Returning closes this process's copy of the pipe's writing end, without which reading would never end.
  private static func start(_ command: [String]) throws -> (ChildProcess, output: Descriptor) {
    let (reading, writing): (Descriptor, Descriptor) = try Descriptor.pipe()
    return (try ChildProcess(command, streams: [.descriptor(writing), .nothing]), reading)
  }
}
