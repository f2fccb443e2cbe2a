import BenchPlatform
import BenchSupport
import Foundation

/// Runs a headless Chromium on one local page, without a network and in a folder that is removed afterwards.
package struct Browser {
  private static let variable: String = "LAYOUTBENCH_CHROMIUM"
  private static let names: [String] = ["chromium", "chromium-browser", "google-chrome"]

  /// The resolver rule makes every host unreachable, also one given by its address. WebRTC bypasses the resolver,
  /// so it has flags of its own.
  private static let flags: [String] = [
    "--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-extensions",
    "--disable-breakpad", "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  ]

  let path: String
  /// How long `document(afterLoading:)` may take.
  var timeoutSeconds: Double = 180
  var scratchFolder: URL = FileManager.default.temporaryDirectory

  /// Finds the program, or says how to install it.
  package init(environment: [String: String] = ProcessInfo.processInfo.environment) throws {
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
    path = URL(fileURLWithPath: found).path
  }

  /// Loads `page` and returns its HTML after its scripts have run.
  func document(afterLoading page: String) throws -> Data {
    try withProcess { browser in
      let input: URL = browser.folder.appending(path: "page.html")
      let output: URL = browser.folder.appending(path: "output")
      for (file, text) in [(input, page), (output, "")] { try Data(text.utf8).write(to: file) }
      try browser.start(
        [path] + flags(for: browser) + ["--dump-dom", input.absoluteString], input: .nullDevice,
        output: try FileHandle(forWritingTo: output))
      let deadline: ContinuousClock.Instant = .now + .seconds(timeoutSeconds)
      while !browser.hasEnded(within: 0.05) {
        try Interruption.check()
        guard .now < deadline else {
          throw UserError(
            "\(path) did not finish within \(Int(timeoutSeconds)) s. Try a smaller or shallower scene.")
        }
      }
      guard browser.succeeded else { throw browser.failure }
      return try Data(contentsOf: output)
    }
  }

  /// Starts a browser that `body` controls through the DevTools protocol, and ends it afterwards.
  func withDevTools<Value>(_ body: (DevTools) throws -> Value) throws -> Value {
    try withProcess { browser in
      let (commands, replies): (Pipe, Pipe) = (Pipe(), Pipe())
      // Chromium expects the pipes as descriptors 3 and 4, which `Process` cannot set. No port is opened.
      try browser.start(
        ["/bin/sh", "-c", #"exec "$@" 3<&0 4>&1 </dev/null >&2"#, "sh", path] + flags(for: browser)
          + ["--remote-debugging-pipe", "--hide-scrollbars", "--js-flags=--max-old-space-size=1024"],
        input: commands.fileHandleForReading, output: replies.fileHandleForWriting)
      return try body(DevTools(commands: commands, replies: replies, browser: browser))
    }
  }

  private func flags(for browser: BrowserProcess) -> [String] {
    // Chromium's sandbox refuses to start as root.
    Self.flags + (getuid() == 0 ? ["--no-sandbox"] : []) + ["--user-data-dir=\(browser.folder.path)/profile"]
  }

  private func withProcess<Value>(_ body: (BrowserProcess) throws -> Value) throws -> Value {
    Interruption.catchSignals()
    do {
      let browser: BrowserProcess = try BrowserProcess(name: path, in: scratchFolder)
      defer { browser.end() }
      return try body(browser)
    } catch let error as CocoaError {
      throw UserError("\(path) could not be run in \(scratchFolder.path): \(error.fileSystemCause).")
    }
  }
}
