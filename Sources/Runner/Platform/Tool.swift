import Foundation

/// Runs other programs, found on the PATH, with arguments that no shell sees.
package enum Tool {
  /// What the program printed, trimmed, or `nil` when it is missing or failed.
  package static func output(of command: [String]) -> String? {
    let process: Process = Process()
    let pipe: Pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = command
    process.standardOutput = pipe
    process.standardError = FileHandle.nullDevice
    guard (try? process.run()) != nil else { return nil }
    let data: Data = pipe.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { return nil }
    return String(decoding: data, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
  }
}
