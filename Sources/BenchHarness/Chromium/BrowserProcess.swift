import BenchSupport
import Foundation

/// One run of the browser and its temporary folder. Neither outlives this process, even if it is killed.
final class BrowserProcess {
  /// The cleaner waits for its input to close, which happens however this process ends. It then kills the
  /// process group whose number it was sent, and removes the folder.
  private static let cleanerScript: String = """
    read -r group && read -r _
    [ -z "$group" ] || kill -s KILL -- "-$group" 2>/dev/null
    rm -rf -- "$1" 2>/dev/null || { sleep 0.5; rm -rf -- "$1"; }
    """

  let folder: URL
  private let name: String
  private let process: Process = Process()
  private let processEnded: DispatchGroup = DispatchGroup()
  private let cleaner: Process = Process()
  private let cleanerInput: Pipe = Pipe()
  private let cleanerEnded: DispatchGroup = DispatchGroup()

  /// Messages call the browser `name`.
  init(name: String, in parent: URL) throws {
    self.name = name
    folder = parent.appending(path: "layoutbench-\(UUID().uuidString.prefix(8))")
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
    cleaner.standardInput = cleanerInput
    try Self.run(["/bin/sh", "-c", Self.cleanerScript, "sh", folder.path], as: cleaner, ended: cleanerEnded)
  }

  func start(_ command: [String], input: FileHandle, output: FileHandle) throws {
    try Data().write(to: log)
    // Chromium puts a socket in TMPDIR. A socket's path has at most 107 bytes, so the folder is named relatively.
    process.currentDirectoryURL = folder
    process.environment = [
      "HOME": folder.path, "TMPDIR": ".", "PATH": "/usr/local/bin:/usr/bin:/bin",
    ]
    process.standardInput = input
    process.standardOutput = output
    process.standardError = try FileHandle(forWritingTo: log)
    try Self.run(command, as: process, ended: processEnded)
    // `Process` makes each child the leader of a new process group.
    try cleanerInput.fileHandleForWriting.write(contentsOf: Data("\(process.processIdentifier)\n".utf8))
  }

  /// Kills the browser with all its children, and removes the folder.
  func end() {
    try? cleanerInput.fileHandleForWriting.close()
    cleanerEnded.wait()
  }

  func hasEnded(within seconds: Double) -> Bool { processEnded.wait(timeout: .now() + seconds) == .success }

  /// Valid once the browser has ended.
  var succeeded: Bool { process.terminationReason == .exit && process.terminationStatus == 0 }

  /// Quotes the last lines that the browser printed. Valid once it has ended.
  var failure: UserError {
    let lines: [Substring] = String(decoding: (try? Data(contentsOf: log)) ?? Data(), as: UTF8.self)
      .split(separator: "\n")
    return UserError(
      "\(name) failed with status \(process.terminationStatus). It said: \(lines.suffix(3).joined(separator: " "))"
    )
  }

  private var log: URL { folder.appending(path: "log") }

  private static func run(_ command: [String], as process: Process, ended: DispatchGroup) throws {
    process.executableURL = URL(fileURLWithPath: command[0])
    process.arguments = Array(command.dropFirst())
    ended.enter()
    process.terminationHandler = { _ in ended.leave() }
    do { try process.run() } catch {
      ended.leave()
      throw error
    }
  }
}
