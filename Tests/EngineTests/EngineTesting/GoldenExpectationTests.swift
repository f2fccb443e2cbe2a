import BenchScenes
import BenchTestSupport
import EngineTesting
import Foundation
import LayoutEngine
import Testing

@Suite struct GoldenExpectationTests {
  private static func bar(_ height: Int, _ width: CGFloat) -> [String: CGRect] {
    ["bar": CGRect(x: 0, y: 0, width: width, height: CGFloat(height))]
  }

  /// The message of the failure, against golden frames of the inputs 1 and 2 at 100 and 393.3.
  private func failure(_ benchmark: AnyLayoutBenchmark, implementation: String? = nil) throws -> String? {
    var golden = GoldenFrames(
      widths: [100, 393.3], inputs: LayoutBenchmark("bars", inputs: [1, 2], widths: []).inputDigests())
    for input in 0..<2 {
      for width in golden.widths { golden[input, width] = Self.bar(input + 1, CGFloat(width)).namedFrames }
    }
    return try TestPlugin.withDirectory { folder in
      try golden.write(to: folder.path + "/Frames/bars.json")
      do {
        try expectGoldenFrames(
          benchmark, implementation: implementation, file: folder.path + "/Tests/A/Test.swift")
        return nil
      } catch { return "\(error)" }
    }
  }

  @Test func eachImplementationIsHeldToTheFramesAtEveryWidth() throws {
    let benchmark = LayoutBenchmark("bars", inputs: [1, 2], widths: [100, 393.3])
      .implementation("right") { Self.bar($0, $1 == 100 || $1 == 393.3 ? $1 : 0) }
      .implementation("wrong") { Self.bar($0 == 2 && $1 > 100 ? 3 : $0, $1) }
    #expect(try failure(benchmark, implementation: "right") == nil)
    #expect(
      try failure(benchmark)?.hasPrefix(
        "wrong, bars 1 at 393.3: bar moved from [0, 0, 393.3, 2] to [0, 0, 393.3, 3].")
        == true)
    #expect(try failure(benchmark, implementation: "rigth")?.contains("Did you mean 'right'") == true)
  }

  @Test func aCacheThatIsKeptTooLongIsFound() throws {
    let benchmark = LayoutBenchmark("bars", inputs: [1, 2], widths: [100, 393.3])
      .implementation("stale") {
        (height: $0, widest: CGFloat.zero)
      } layout: { state, width in
        state.widest = max(state.widest, width)
        return Self.bar(state.height, state.widest)
      }
    #expect(try failure(benchmark)?.hasPrefix("stale, bars 0 at 100: bar moved") == true)
  }

  @Test func whatIsUnrecordedIsNamedAndNothingElse() throws {
    func message(_ name: String = "bars", _ inputs: [Int], _ widths: [CGFloat]) throws -> String {
      try failure(
        LayoutBenchmark(name, inputs: inputs, widths: widths).implementation("one") { Self.bar($0, $1) })
        ?? ""
    }
    #expect(try message("bars", [1, 7, 2], [100]).hasPrefix("bars 1 is unrecorded in "))
    #expect(try message("bars", [2], [100, 50]).hasPrefix("the width 50 is unrecorded in "))
    #expect(
      try message("other", [1], [100]).hasPrefix("other is unrecorded, since there is no Frames/other.json"))
    #expect(try message("bars", [2], [100]) == "")
  }

  @Test func aBenchmarkThatCannotRunIsRefusedWithTheCause() throws {
    func make(
      _ name: String = "bars", inputs: [Int] = [1], widths: [CGFloat] = [100], _ names: [String] = ["a"]
    )
      -> AnyLayoutBenchmark
    {
      names.reduce(LayoutBenchmark(name, inputs: inputs, widths: widths)) {
        $0.implementation($1) { Self.bar($0, $1) }
      }
    }
    let faults = [
      (make("../up"), "can name a file"), (make(inputs: []), "no inputs"), (make(widths: []), "no widths"),
      (make(widths: [.nan]), "the width nan"), (make("bars", []), "no implementation"),
      (make("bars", ["a", "A"]), "two implementations"), (make("bars", ["a,b"]), "no comma"),
    ]
    for (benchmark, cause) in faults { #expect(try failure(benchmark)?.contains(cause) == true, "\(cause)") }
  }
}
