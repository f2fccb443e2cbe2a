import BenchTestSupport
import Foundation

/// Swift that the manual shows. An example with an import starts a program, and one without continues the last.
struct ManualProgram: CustomStringConvertible {
  /// The page and the number of the first example, as in `flex_1`.
  let name: String
  private(set) var code: String

  var description: String { name }
  var imports: [String] { code.matches(of: /(?m)^import (\w+)/).map { String($0.1) } }
  /// Whether an app would write it, as opposed to the author of an engine.
  var usesOnlyLibraries: Bool {
    !imports.contains { $0.contains("Engine") || $0.hasPrefix("Bench") || $0 == "CLayoutPlugin" }
  }

  static func all() throws -> [ManualProgram] {
    let pages = try FileManager.default.subpathsOfDirectory(atPath: packageRoot.appending(path: "docs").path)
    return try (["README.md"] + pages.filter { $0.hasSuffix(".md") }.sorted().map { "docs/\($0)" }).flatMap {
      let url = packageRoot.appending(path: $0)
      return programs(
        in: try String(contentsOf: url, encoding: .utf8), page: url.deletingPathExtension().lastPathComponent)
    }
  }

  static func programs(in text: String, page: String) -> [ManualProgram] {
    var programs: [ManualProgram] = []
    for (index, block) in text.components(separatedBy: "```swift\n").dropFirst().enumerated() {
      let example = ManualProgram(
        name: "\(page.replacing("-", with: "_"))_\(index + 1)", code: block.components(separatedBy: "```")[0])
      if example.imports.isEmpty, !programs.isEmpty {
        programs[programs.count - 1].code += example.code
      } else {
        programs.append(example)
      }
    }
    return programs
  }
}
