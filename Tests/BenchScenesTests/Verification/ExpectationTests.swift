import BenchScenes
import BenchSupport
import LayoutEngine
import Testing

@Suite struct ExpectationTests {
  @Test(
    arguments: [(10.0, 10.09, true), (10, 10.11, false), (4e6, 4_000_000.5, true), (4e6, 4_000_002, false)]
      as [(Double, Double, Bool)])
  func framesAgreeWithinATenth(first: Double, second: Double, agree: Bool) {
    let frame = Frame(x: 0, y: Float(first), width: 1, height: 1)
    #expect(frame.agrees(with: Frame(x: 0, y: Float(second), width: 1, height: 1)) == agree)
  }

  @Test(arguments: [Float.nan, .infinity])
  func nothingAgreesWithANumberThatIsNotFinite(number: Float) {
    let frame = Frame(x: number, y: 0, width: 0, height: 0)
    #expect(!frame.agrees(with: frame))
    #expect(!frame.agrees(with: .zero))
    #expect(!Frame.zero.agrees(with: frame))
  }

  @Test func oneWrongFrameInAnyStepIsFoundAndPlaced() throws {
    for seed: UInt64 in 0..<30 {
      var random = SeededRandom(seed: seed)
      let script = RandomScripts(makeCell: RandomTrees().cell(using:)).script(using: &random)
      var expectation = Expectation(script: script)
      try expectation.ask(Reference())
      var frames = ReferenceEngine().play(script)
      #expect(expectation.firstDifference { frames[$0] } == nil)
      let step = random.int(in: 0...frames.count - 1)
      let node = random.int(in: 0...frames[step].count - 1)
      frames[step][node].x += 1
      let found = try #require(expectation.firstDifference { frames[$0] })
      #expect(
        found.step == step && found.differingNodes == 1 && found.actual[found.node] == frames[step][node])
    }
  }

  /// A column of 3,000 rows whose sum is rounded at each step, as an engine does it, against the exact sums.
  @Test(arguments: [nil, 0, 1, 1700, 3000]) func roundingMayAddUpButNoBoxMayBeOutOfLine(shifted: Int?) {
    let cell = Element(.column, children: Array(repeating: Element(.box), count: 3000))
    let script = Script(scene: Scene(name: "", cells: [cell]), steps: [.init(viewport: Viewport(width: 9))])
    func column(_ top: (Int) -> Float) -> [Frame] {
      [Frame(x: 0, y: 0, width: 9, height: top(3000))]
        + (0..<3000).map { Frame(x: 0, y: top($0), width: 9, height: 120.3) }
    }
    var expectation = Expectation(script: script)
    expectation.record(column { Float(Double($0) * 120.3) }, for: script.firstStates[0])
    let sums = (0..<3000).reduce(into: [Float(0)]) { sums, _ in sums.append(sums.last! + 120.3) }
    #expect(abs(sums[3000] - 360_900) > 5)
    var frames = column { sums[$0] }
    if shifted == 0 { frames[0].height += 0.2 } else if let shifted { frames[shifted].y += 0.2 }
    let found = expectation.firstDifference { _ in frames }
    #expect(shifted == nil ? found == nil : found != nil && found!.differingNodes <= 2)
  }

  @Test(arguments: 1...20) func smallErrorsMayNotAddUpInASmallCell(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let (count, error) = (random.int(in: 4...200), Float(0.04 + 0.05 * random.unit()))
    let cell = Element(.column, children: Array(repeating: Element(.box), count: count))
    let script = Script(scene: Scene(name: "", cells: [cell]), steps: [.init(viewport: Viewport(width: 9))])
    func column(_ pitch: Float) -> [Frame] {
      (0...count).map { Frame(x: 0, y: Float($0) * pitch, width: 9, height: 20) }
    }
    var expectation = Expectation(script: script)
    expectation.record(column(20), for: script.firstStates[0])
    #expect(expectation.firstDifference { _ in column(20 + error) } != nil)
    #expect(expectation.firstDifference(excusing: { slot, _ in slot == 0 }, in: { _ in column(21) }) == nil)
  }

  @Test func aPlaceIsThePathInTheSceneFile() {
    var leaf = Element(.box)
    leaf.id = "dot"
    let cell = Element(.row, children: [Element(.box), Element(.column, children: [leaf]), Element(.box)])
    let scene = Scene(name: "", cells: [cell])
    #expect(scene.place(ofNode: 3, inCell: 0, slot: 7) == "cells[7].children[1].children[0] (box \"dot\")")
    #expect(scene.place(ofNode: 0, inCell: 0, slot: 0) == "cells[0] (row)")
  }
}
