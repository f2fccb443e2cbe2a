import Foundation

/// Runs other programs, found on the PATH, with arguments that no shell sees.
package enum Tool {
  /// Whether the program ran and succeeded. All that it prints goes to standard error.
  package static func succeeds(_ command: [String]) -> Bool {
    let process: Process = process(for: command)
    process.standardOutput = FileHandle.standardError
    guard (try? process.run()) != nil else { return false }
    process.waitUntilExit()
    return process.terminationStatus == 0
  }

  /// What the program printed, trimmed, or `nil` when it is missing or failed.
  package static func output(of command: [String]) -> String? {
    let process: Process = process(for: command)
    let pipe: Pipe = Pipe()
    process.standardOutput = pipe
    process.standardError = FileHandle.nullDevice
    guard (try? process.run()) != nil else { return nil }
    let data: Data = pipe.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { return nil }
    return String(decoding: data, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
  }

  private static func process(for command: [String]) -> Process {
    let process: Process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = command
    return process
  }
}
