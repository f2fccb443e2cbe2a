import BenchPlatform
import BenchSupport
import Foundation

/// An installed Chromium, which is started headless, without a network and in a folder that is removed afterwards.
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
    "--remote-debugging-pipe", "--hide-scrollbars", "--js-flags=--max-old-space-size=1024",
  ]

  let path: String
  var scratchFolder: URL = FileManager.default.temporaryDirectory

  /// Finds the program, or says how to install it.
  package init(environment: [String: String] = ProcessInfo.processInfo.environment) throws {
    let chosen: String? = environment[Self.variable].flatMap { $0.isEmpty ? nil : $0 }
    guard let found = Tool.find(chosen.map { [$0] } ?? Self.names, in: environment["PATH"]) else {
      throw UserError(
        chosen.map { "\(Self.variable) is '\($0)', which is not a program. Set it to Chromium's path." }
          ?? "Chromium is not on the PATH. Install it (sudo apt-get install chromium), or set \(Self.variable) to its path."
      )
    }
    path = found
  }

  /// Starts the browser. Releasing the result ends it.
  func start() throws -> DevTools {
    let folder: ScratchFolder = try ScratchFolder(in: scratchFolder)
    // Chromium puts a socket in TMPDIR. A socket's path has at most 107 bytes, so the folder is named relatively.
    let environment: [String] = [
      "env", "-i", "-C", folder.path, "HOME=\(folder.path)", "TMPDIR=.", "PATH=/usr/local/bin:/usr/bin:/bin",
    ]
    // Chromium's sandbox refuses to start as root.
    let flags: [String] =
      Self.flags + (getuid() == 0 ? ["--no-sandbox"] : []) + ["--user-data-dir=\(folder.path)/profile"]
    return try DevTools(starting: environment + [path] + flags, named: path, in: folder)
  }
}
