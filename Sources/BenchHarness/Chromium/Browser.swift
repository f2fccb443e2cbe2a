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

  /// What fontconfig reads, and what a snap needs to start.
  private static let inheritedVariables: [String] = [
    "FONTCONFIG_FILE", "FONTCONFIG_PATH", "XDG_DATA_DIRS", "XDG_RUNTIME_DIR",
  ]

  let path: String
  /// Where the browser's own folder is made.
  var scratchFolder: URL = FileManager.default.temporaryDirectory

  private let userEnvironment: [String: String]
  private let home: String

  /// Finds the program, or says how to install it.
  package init(environment: [String: String] = ProcessInfo.processInfo.environment) throws {
    let chosen: String? = environment[Self.variable].flatMap { $0.isEmpty ? nil : $0 }
    guard let found = Tool.find(chosen.map { [$0] } ?? Self.names, in: environment["PATH"]) else {
      throw UserError(
        chosen.map { "\(Self.variable) is '\($0)', which is not a program. Set it to Chromium's path." }
          ?? "Chromium is not on the PATH. Install it (sudo apt-get install chromium), or set \(Self.variable) to its path."
      )
    }
    (path, userEnvironment, home) = (found, environment, environment["HOME"] ?? NSHomeDirectory())
    // A snap has a temporary folder of its own, and may write only to its part of the home folder.
    if Self.isSnap(found) { scratchFolder = URL(fileURLWithPath: home + "/snap/chromium/common") }
  }

  /// Ubuntu's `chromium-browser` is a short script that starts `/snap/bin/chromium`, which is a link to `snap`.
  private static func isSnap(_ path: String) -> Bool {
    let program: URL = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let start: Data = (try? FileHandle(forReadingFrom: program).read(upToCount: 8192)) ?? Data()
    return program.lastPathComponent == "snap"
      || [path, String(decoding: start, as: UTF8.self)].contains { $0.contains("/snap/bin/") }
  }

  /// Starts the browser. Releasing the result ends it.
  func start() throws -> DevTools {
    if scratchFolder.path.hasPrefix(home + "/snap/") {
      try? FileManager.default.createDirectory(at: scratchFolder, withIntermediateDirectories: true)
    }
    let folder: ScratchFolder = try ScratchFolder(in: scratchFolder)
    try linkUsersFonts(into: folder)
    // Chromium puts a socket in TMPDIR. A socket's path has at most 107 bytes, so the folder is named relatively.
    let environment: [String] =
      [
        "env", "-i", "-C", folder.path, "HOME=\(folder.path)", "TMPDIR=.",
        "PATH=/usr/local/bin:/usr/bin:/bin",
      ] + Self.inheritedVariables.compactMap { name in userEnvironment[name].map { "\(name)=\($0)" } }
    // Chromium's sandbox refuses to start as root.
    let flags: [String] =
      Self.flags + (getuid() == 0 ? ["--no-sandbox"] : []) + ["--user-data-dir=\(folder.path)/profile"]
    return try DevTools(starting: environment + [path] + flags, named: path, in: folder)
  }

  /// The browser gets a home of its own, so that it writes nothing into the user's. Fonts are looked for there too.
  private func linkUsersFonts(into folder: ScratchFolder) throws {
    func setting(_ name: String) -> String? { userEnvironment[name].flatMap { $0.isEmpty ? nil : $0 } }
    let targets: [String: String] = [
      ".fonts": home + "/.fonts", ".fonts.conf": home + "/.fonts.conf",
      ".fonts.conf.d": home + "/.fonts.conf.d",
      ".local/share/fonts": (setting("XDG_DATA_HOME") ?? home + "/.local/share") + "/fonts",
      ".config/fontconfig": (setting("XDG_CONFIG_HOME") ?? home + "/.config") + "/fontconfig",
    ]
    for (name, target) in targets where FileManager.default.fileExists(atPath: target) {
      let link: URL = URL(fileURLWithPath: folder.path).appending(path: name)
      try FileManager.default.createDirectory(
        at: link.deletingLastPathComponent(), withIntermediateDirectories: true)
      try FileManager.default.createSymbolicLink(at: link, withDestinationURL: URL(fileURLWithPath: target))
    }
  }
}
