import Basics
import Charts
import Foundation
import UserFiles

/// Turns charts into PNG with `rsvg-convert`.
package struct PNGConverter {
  private let program: String

  /// `searchPath` is a list of folders as in `PATH`.
  package init(searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "") throws {
    let candidates: [String] = searchPath.split(separator: ":").map { "\($0)/rsvg-convert" }
    guard let found = candidates.first(where: FileManager.default.isExecutableFile) else {
      throw UserError(
        "PNG needs rsvg-convert, which is not on the PATH. Install it with 'sudo apt-get install librsvg2-bin', or use --format svg."
      )
    }
    program = found
  }

  /// At twice the chart's size, which is sharp on dense screens.
  package func png(of chart: Chart) throws -> Data {
    let input: URL = FileManager.default.temporaryDirectory.appendingPathComponent(
      "layoutbench-\(UUID().uuidString).svg")
    try AtomicFile.write(Data(chart.svg.utf8), to: input.path)
    defer { try? FileManager.default.removeItem(at: input) }
    let output: Pipe = Pipe()
    let process: Process = Process()
    process.executableURL = URL(fileURLWithPath: program)
    process.arguments = ["--zoom", "2", input.path]
    process.standardOutput = output
    try process.run()
    let data: Data = try output.fileHandleForReading.readToEnd() ?? Data()
    process.waitUntilExit()
    guard process.terminationStatus == 0, !data.isEmpty else {
      throw UserError("\(program) could not convert the chart '\(chart.name)'. Use --format svg.")
    }
    return data
  }
}
