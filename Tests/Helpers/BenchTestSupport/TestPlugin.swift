import BenchSupport
import Foundation

/// Builds the plugins that tests load.
package enum TestPlugin {
  /// Compiles a file of Tests/Helpers/TestPlugins into `directory`, and returns the library's path.
  package static func build(_ source: String, defining macros: [String] = [], in directory: URL) throws
    -> String
  {
    let library = directory.appendingPathComponent("\(UUID().uuidString).so").path
    try run(
      [
        "clang", "-shared", "-fPIC", "-ISources/Engines/CLayoutPlugin/include",
        "Tests/Helpers/TestPlugins/\(source)",
      ]
        + macros.map { "-D\($0)" } + ["-lm", "-o", library])
    return library
  }

  /// The path of a peer, which is built first if it is not up to date.
  package static func peer(_ name: String) throws -> String {
    // Tests need no server but those of the system's packages.
    let routes = ProcessInfo.processInfo.environment["PEERS_FROM"] ?? "pip,debian"
    try run(["PEERS_FROM=\(routes)", "Plugins/build-peers.sh", name])
    return packageRoot.appendingPathComponent(".build/peers/\(name).so").path
  }

  /// Runs a command that must succeed, and returns all that it printed.
  @discardableResult
  package static func run(_ command: [String], in directory: URL = packageRoot) throws -> String {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    (process.arguments, process.currentDirectoryURL) = (command, directory)
    (process.standardOutput, process.standardError) = (pipe, pipe)
    try process.run()
    let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw UserError("\(command) failed:\n\(output)") }
    return output
  }

  /// Calls `body` with a new directory, and removes that afterwards.
  package static func withDirectory<Result>(_ body: (URL) throws -> Result) throws -> Result {
    let directory = FileManager.default.temporaryDirectory.appendingPathComponent(
      "plugin-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: directory, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: directory) }
    return try body(directory)
  }
}
