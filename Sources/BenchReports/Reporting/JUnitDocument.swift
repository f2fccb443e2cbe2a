import BenchSupport

/// Test results as JUnit XML, which most CI systems can show.
struct JUnitDocument {
  struct Test {
    /// How a test that did not pass ended. The raw value is the element's name.
    enum Ending: String {
      case failure, error, skipped
    }

    let group: String
    let name: String
    /// `nil` if the test passed.
    var ending: Ending?
    var message: String = ""
    var lines: [String] = []
    var seconds: Double = 0
  }

  let name: String
  let suites: [(name: String, tests: [Test])]

  var text: String {
    let body: [String] = suites.flatMap { name, tests in
      let skipped: Int = tests.count { $0.ending == .skipped }
      return ["  <testsuite \(Self.totals(name, tests)) skipped=\"\(skipped)\" \(Self.time(of: tests))>"]
        + tests.map(Self.markup) + ["  </testsuite>"]
    }
    let all: [Test] = suites.flatMap(\.tests)
    let opening: [String] = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      "<testsuites \(Self.totals(name, all)) \(Self.time(of: all))>",
    ]
    return (opening + body + ["</testsuites>", ""]).joined(separator: "\n")
  }

  private static func totals(_ name: String, _ tests: [Test]) -> String {
    "name=\"\(escaped(name))\" tests=\"\(tests.count)\" failures=\"\(tests.count { $0.ending == .failure })\" "
      + "errors=\"\(tests.count { $0.ending == .error })\""
  }

  private static func markup(of test: Test) -> String {
    let body: String = test.lines.map(escaped).joined(separator: "\n")
    let content: String =
      test.ending.map { "<\($0) message=\"\(escaped(test.message))\">\(body)</\($0)>" }
      ?? (body.isEmpty ? "" : "<system-out>\(body)</system-out>")
    return "    <testcase classname=\"\(escaped(test.group))\" name=\"\(escaped(test.name))\" "
      + "\(time(of: [test]))>\(content)</testcase>"
  }

  private static func time(of tests: [Test]) -> String {
    "time=\"\(Format.plain(tests.reduce(0) { $0 + $1.seconds }, places: 3))\""
  }

  private static func escaped(_ text: String) -> String { text.printable.markupEscaped }
}
