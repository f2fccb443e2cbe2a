import BenchSupport
import Testing

@testable import BenchHarness
@testable import BenchPlatform

@Suite struct EngineCodeTests {
  static func frame(_ name: String, _ file: String) -> Symbolizer.Frame {
    Symbolizer.Frame(
      function: SourceFunction(name: name, library: "mine.so"), line: SourceLine(file: file, line: 1))
  }

  /// `place` is inlined into `layout`, and `std::min` into that. `std::sort` is in the engine's file too.
  let code = EngineCode(frames: [
    "mine.so": [
      1: [frame("layout", "/src/a.cpp")],
      2: [
        frame("layout", "/src/a.cpp"), frame("place", "/src/a.cpp"),
        frame("std::min", "/usr/include/c++/algo.h"),
      ],
      3: [frame("std::sort", "/usr/include/c++/algo.h")], 4: [frame("less", "/src/a.cpp")],
    ]
  ])

  func cost(_ symbol: String, at address: UInt, _ instructions: Int, calling callee: String? = nil)
    -> CallgrindDump.Cost
  {
    func function(_ symbol: String) -> CallgrindDump.Function {
      CallgrindDump.Function(path: symbol == "memcpy" ? "libc.so" : "mine.so", symbol: symbol)
    }
    return CallgrindDump.Cost(
      function: function(symbol), address: address, callee: callee.map(function), instructions: instructions)
  }

  /// Every instruction is charged once, whatever the costs are.
  @Test(arguments: 1...20) func otherCodeIsChargedToItsCallerButNotWhatItCallsBack(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let (own, inlined, sorting, copying, comparing) = (
      Int(random.next() % 999), Int(random.next() % 999), Int(random.next() % 999) + 1,
      Int(random.next() % 999) + 1,
      Int(random.next() % 999)
    )
    let costs = [
      cost("layout", at: 1, own), cost("layout", at: 2, inlined),
      cost("layout", at: 2, sorting + copying + comparing, calling: "sort"), cost("sort", at: 3, sorting),
      cost("sort", at: 3, copying, calling: "memcpy"), cost("sort", at: 3, comparing, calling: "less"),
      cost("memcpy", at: 9, copying), cost("less", at: 4, comparing),
    ]
    let shares = code.shares(of: costs, passes: 1).mapValues { $0.values.reduce(0, +) }
    #expect(Set(shares.keys) == ["layout", "place", "less"])
    #expect(shares["layout"] == own && shares["less"] == comparing)
    #expect(abs((shares["place"] ?? 0) - (inlined + sorting + copying)) <= 1)
  }

  @Test func againstASideWithoutLinesInlinedFunctionsAreNotNamed() {
    var plain = code
    plain.namesInlinedFunctions = false
    #expect([code, plain].map { $0.site(at: 2, in: "mine.so")?.function } == ["place", "layout"])
  }
}
