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

  @Test func aNodeThatIsWrongAsInTheExcusedFramesCountsAsRight() throws {
    let cell = Element(.column, children: Array(repeating: Element(.box), count: 3))
    let script = Script(scene: Scene(name: "", cells: [cell]), steps: [.init(viewport: Viewport(width: 0))])
    var expectation = Expectation(script: script)
    #expect(expectation.stepsWithoutAnswer == [0])
    try expectation.ask(Reference())
    func frames(_ xs: Float...) -> [Frame] { xs.map { Frame(x: $0, y: 0, width: 0, height: 0) } }
    let excused = frames(0, 5, 5, .nan)
    #expect(expectation.stepsWithoutAnswer.isEmpty)
    #expect(
      expectation.firstDifference(in: { _ in frames(0, 5, 0, .nan) }, excusing: { _ in excused }) == nil)
    let found = expectation.firstDifference(in: { _ in frames(0, 5, 6, 5) }, excusing: { _ in excused })
    #expect(found?.node == 2 && found?.differingNodes == 2)
    #expect(found?.actualWithoutExcused == frames(0, 0, 6, 5))
    var taller = excused
    taller[3].height = 500
    #expect(expectation.firstDifference(in: { _ in taller }, excusing: { _ in excused })?.node == 3)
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
