import BenchSupport
import Foundation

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

  /// The image has twice the chart's size in pixels, so that it is sharp on high-density screens.
  package func png(of chart: Chart, width: Double? = nil) throws -> Data {
    let input: Pipe = Pipe()
    let output: Pipe = Pipe()
    let process: Process = Process()
    process.executableURL = URL(fileURLWithPath: program)
    process.arguments = ["--zoom", "2"]
    process.standardInput = input
    process.standardOutput = output
    try process.run()
    // The converter reads all of its input before it writes, so neither pipe can fill up and block the other.
    try input.fileHandleForWriting.writeUnlessClosed(Data(SVG.document(chart.standalone(width: width)).utf8))
    try input.fileHandleForWriting.close()
    let data: Data = try output.fileHandleForReading.readToEnd() ?? Data()
    process.waitUntilExit()
    guard process.terminationStatus == 0, !data.isEmpty else {
      throw UserError("\(program) could not convert the chart '\(chart.name)'. Use --format svg.")
    }
    return data
  }
}
