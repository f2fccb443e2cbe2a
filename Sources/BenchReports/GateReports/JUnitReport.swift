import BenchResults
import BenchSupport

/// A comparison as JUnit XML: a test for each case, and an error for whatever kept it from being made.
struct JUnitReport {
  private struct Test {
    let group: String
    let name: String
    /// `failure`, `error` or `skipped`. `nil` if the test passed.
    let element: String?
    let message: String
    var details: [String] = []
    var seconds: Double = 0
  }

  let comparison: Comparison
  let isStrict: Bool

  var text: String {
    let tests: [Test] =
      comparison.obstacles.enumerated().map {
        Test(group: "gate", name: "comparison \($0.offset + 1)", element: "error", message: $0.element)
      }
      + comparison.cases.map {
        Test(
          group: $0.name.engine, name: $0.name.text, element: element(for: $0.verdict),
          message: (["\($0.verdict)."] + $0.reasons).joined(separator: " "), details: $0.causeLines,
          seconds: $0.seconds)
      }
    func count(_ element: String) -> Int { tests.count { $0.element == element } }
    let totals: String =
      "name=\"layoutbench\" tests=\"\(tests.count)\" failures=\"\(count("failure"))\" errors=\"\(count("error"))\" "
      + Self.time(tests.reduce(0) { $0 + $1.seconds })
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(totals)>
        <testsuite \(totals) skipped="\(count("skipped"))">
      \(tests.map(Self.markup).joined(separator: "\n"))
        </testsuite>
      </testsuites>

      """
  }

  private func element(for verdict: Verdict) -> String? {
    switch verdict {
    case .failed: "error"
    case .regressed: "failure"
    case .inconclusive, .vanished: isStrict ? "failure" : "skipped"
    case .new, .skipped: "skipped"
    case .improved, .unchanged: nil
    }
  }

  private static func time(_ seconds: Double) -> String { "time=\"\(Format.plain(seconds, places: 3))\"" }

  private static func markup(of test: Test) -> String {
    let message: String = test.message.markupEscaped
    let body: String = ([message] + test.details.map(\.markupEscaped)).joined(separator: "\n")
    let content: String =
      test.element.map { "<\($0) message=\"\(message)\">\(body)</\($0)>" }
      ?? "<system-out>\(message)</system-out>"
    return
      "    <testcase classname=\"layoutbench.\(test.group.markupEscaped)\" name=\"\(test.name.markupEscaped)\" "
      + "\(time(test.seconds))>\(content)</testcase>"
  }
}
