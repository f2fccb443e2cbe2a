import Basics
import Foundation

/// Runs a headless Chromium on one local page, without a network and in a folder that is removed afterwards.
struct Browser {
  private static let variable: String = "LAYOUTBENCH_CHROMIUM"
  private static let names: [String] = ["chromium", "chromium-browser", "google-chrome"]

  private static let flags: [String] = [
    "--headless", "--dump-dom", "--disable-gpu", "--disable-dev-shm-usage", "--disable-extensions",
    "--disable-breakpad", "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
  ]

  /// Waits for its input to close, which happens however this process ends, even by Ctrl-C. Then it ends
  /// the process group that it was told of, and removes the folder.
  private static let janitorScript: String = """
    read -r group && read -r _
    [ -z "$group" ] || kill -s KILL -- "-$group" 2>/dev/null
    rm -rf -- "$1" 2>/dev/null || { sleep 1; rm -rf -- "$1"; }
    """

  let path: String
  var timeoutSeconds: Double = 180
  var scratchFolder: URL = FileManager.default.temporaryDirectory

  init(environment: [String: String]) throws {
    let chosen: String? = environment[Self.variable].flatMap { $0.isEmpty ? nil : $0 }
    let folders: [Substring] = environment["PATH"]?.split(separator: ":") ?? []
    let candidates: [String] = (chosen.map { [$0] } ?? Self.names).flatMap { name in
      name.contains("/") ? [name] : folders.map { "\($0)/\(name)" }
    }
    guard let found = candidates.first(where: FileManager.default.isExecutableFile(atPath:)) else {
      throw UserError(
        chosen.map { "\(Self.variable) is '\($0)', which is not a program. Set it to Chromium's path." }
          ?? "Chromium is not on the PATH. Install it (sudo apt-get install chromium), or set \(Self.variable) to its path."
      )
    }
    path = found
  }

  /// The page's HTML once its scripts have run.
  func document(afterLoading page: String) throws -> Data {
    // Short, because Chromium puts a socket in it, whose path has at most 107 bytes.
    let folder: URL = scratchFolder.appending(path: "layoutbench-\(UUID().uuidString.prefix(8))")
    do {
      try FileManager.default.createDirectory(
        at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
      let lifeline: Pipe = Pipe()
      let janitor: Process = Process()
      janitor.executableURL = URL(fileURLWithPath: "/bin/sh")
      janitor.arguments = ["-c", Self.janitorScript, "sh", folder.path]
      janitor.standardInput = lifeline
      let cleaned: DispatchSemaphore = try start(janitor)
      defer {
        try? lifeline.fileHandleForWriting.close()
        cleaned.wait()
      }
      return try load(page, in: folder, lifeline: lifeline.fileHandleForWriting)
    } catch let error where !(error is UserError) {
      throw UserError("\(path) could not be run in \(scratchFolder.path). \(error.localizedDescription)")
    }
  }

  private func load(_ page: String, in folder: URL, lifeline: FileHandle) throws -> Data {
    let input: URL = folder.appending(path: "page.html")
    let output: URL = folder.appending(path: "output")
    let log: URL = folder.appending(path: "log")
    for (file, text) in [(input, page), (output, ""), (log, "")] { try Data(text.utf8).write(to: file) }

    let browser: Process = Process()
    browser.executableURL = URL(fileURLWithPath: path)
    // Chromium's sandbox refuses to start as root.
    browser.arguments =
      Self.flags + (getuid() == 0 ? ["--no-sandbox"] : [])
      + ["--user-data-dir=\(folder.path)/profile", input.absoluteString]
    browser.environment = [
      "HOME": folder.path, "TMPDIR": folder.path, "PATH": "/usr/local/bin:/usr/bin:/bin",
    ]
    browser.standardInput = FileHandle.nullDevice
    browser.standardOutput = try FileHandle(forWritingTo: output)
    browser.standardError = try FileHandle(forWritingTo: log)
    let ended: DispatchSemaphore = try start(browser)
    // `Process` makes each child the leader of a new process group.
    try lifeline.write(contentsOf: Data("\(browser.processIdentifier)\n".utf8))

    guard ended.wait(timeout: .now() + timeoutSeconds) == .success else {
      throw UserError(
        "\(path) did not finish within \(Int(timeoutSeconds)) s. Try a smaller or shallower scene.")
    }
    guard browser.terminationReason == .exit, browser.terminationStatus == 0 else {
      let lines: [Substring] = String(decoding: try Data(contentsOf: log), as: UTF8.self).split(
        separator: "\n")
      throw UserError(
        "\(path) failed with status \(browser.terminationStatus). It said: \(lines.suffix(3).joined(separator: " "))"
      )
    }
    return try Data(contentsOf: output)
  }

  /// Returns a semaphore that is signalled when the process ends.
  private func start(_ process: Process) throws -> DispatchSemaphore {
    let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    return ended
  }
}
