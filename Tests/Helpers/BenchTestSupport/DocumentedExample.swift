import Foundation

/// The lines of Swift on a page of the docs that a test file lacks, in order. A test that holds them all
/// shows that the page's example compiles.
package func exampleLines(of page: String, missingFrom testFile: String = #filePath) throws -> [String] {
  func lines(_ text: String) -> [String] {
    text.split(separator: "\n").map {
      $0.trimmingCharacters(in: .whitespaces).replacing("@testable ", with: "")
    }
  }
  let text = try String(contentsOf: packageRoot.appendingPathComponent(page), encoding: .utf8)
  let blocks = text.components(separatedBy: "```swift\n").dropFirst()
  guard !blocks.isEmpty else { return ["\(page) has no example"] }
  let compiled = Set(lines(try String(contentsOfFile: testFile, encoding: .utf8)))
  return blocks.flatMap { lines($0.components(separatedBy: "```")[0]) }.filter { !compiled.contains($0) }
}
