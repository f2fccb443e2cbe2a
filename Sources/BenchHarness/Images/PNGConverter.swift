import BenchPlatform
import BenchSupport
import Foundation

/// Turns SVG into PNG with `rsvg-convert`.
package struct PNGConverter {
  private let program: String

  /// `searchPath` is a list of folders as in `PATH`.
  package init(searchPath: String? = ProcessInfo.processInfo.environment["PATH"]) throws {
    guard let found = Tool.find(["rsvg-convert"], in: searchPath) else {
      throw UserError(
        "PNG needs rsvg-convert, which is not on the PATH. Install it with 'sudo apt-get install librsvg2-bin', or use --format svg."
      )
    }
    program = found
  }

  /// The image has twice the size in pixels, so that it is sharp on high-density screens.
  package func png(of svg: Data) throws -> Data {
    let folder: ScratchFolder = try ScratchFolder()
    defer { withExtendedLifetime(folder) {} }
    let (input, output): (String, String) = (folder.newFile("chart.svg"), folder.newFile("chart.png"))
    try svg.write(to: URL(fileURLWithPath: input))
    guard Tool.succeeds([program, "--zoom", "2", "--output", output, input]) else {
      throw UserError("\(program) could not convert the chart. Use --format svg.")
    }
    return try Data(contentsOf: URL(fileURLWithPath: output))
  }
}
