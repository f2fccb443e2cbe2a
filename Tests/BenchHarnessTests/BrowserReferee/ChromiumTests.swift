import BenchHarness
import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

@Suite(.enabled(if: runsSlowTests), .serialized) struct ChromiumTests {
  private func frames(of scene: Scene, _ viewport: Viewport, by referee: (any Referee)? = nil) throws
    -> [[Frame]]
  {
    try (referee ?? ChromiumReferee()).frames(
      ofCells: Array(0..<scene.cellCount), in: scene, viewport: viewport)
  }

  private func differingCells(_ actual: [[Frame]], _ expected: [[Frame]]) -> [Int] {
    expected.indices.filter { !actual[$0].elementsEqual(expected[$0]) { $0.agrees(with: $1) } }
  }

  @Test(arguments: ["core-ltr", "core-rtl", "flex-apps"])
  func reproducesTheRecordedCases(name: String) throws {
    let stem = packageRoot.path + "/Tests/Cases/\(name)"
    let expected = try FramesFile.read(path: stem + ".frames.json")
    let actual = try frames(of: SceneFile.read(path: stem + ".scene.json"), Viewport(width: expected.width))
    #expect(differingCells(actual, expected.cells) == [])
  }

  @Test(arguments: [(Direction.ltr, Viewport(width: 333)), (.rtl, Viewport(width: 30, height: 200))])
  func agreesWithTheReferenceOnRandomCoreTrees(direction: Direction, viewport: Viewport) throws {
    var random = SeededRandom(seed: 5)
    let scene = Scene(
      name: "random", direction: direction, cells: (0..<1500).map { _ in RandomTrees().cell(using: &random) })
    #expect(
      try differingCells(frames(of: scene, viewport), frames(of: scene, viewport, by: Reference())) == [])
  }

  @Test func breaksAwkwardTextLikeTheMeasurer() throws {
    var random = SeededRandom(seed: 6)
    let pieces = [
      "a", "word", " ", " ", "\n", "\r\n", "\t", "\u{200B}", "\u{A0}", "é", "👩‍🚀", "مرحبا", "<b>", "&amp;", "-",
    ]
    let cells = (0..<600).map { _ in
      let string = (0..<random.int(in: 0...9)).map { _ in random.pick(pieces) }.joined()
      let text = Text(string, fontSize: random.pick([3, 13.3, 16]), lineHeight: random.pick([nil, 2, 30]))
      return Element(.column, children: [Element(.text, content: .text(text))])
    }
    let (scene, viewport) = (Scene(name: "texts", cells: cells), Viewport(width: 40))
    let differing = try differingCells(
      frames(of: scene, viewport), frames(of: scene, viewport, by: Reference()))
    #expect(differing.map { cells[$0][1].content } == [])
  }

  @Test func keepsHairlineBordersAndHugeSizes() throws {
    var (bordered, tall) = (FlexStyle(), FlexStyle())
    (bordered.border.top, tall.height) = (1 / 3, .points(5_000_000))
    let scene = Scene(
      name: "extremes", cells: [Element(.flex, style: bordered), Element(.flex, style: tall)])
    let heights = try frames(of: scene, Viewport(width: 100)).map { $0[0].height }
    #expect(abs(heights[0] - 1 / 3) < 0.001 && heights[1] == 5_000_000)
  }

  /// The large basis overflows Chromium's lengths when it is magnified further, although no frame is large.
  @Test(
    arguments: [(15_000, 0, 9955), (3_000, 0, 1037), (3_000, 10, 1037), (400, 1500, 1000)]
      as [(Int, Float, Float)])
  func aLongRowSharesItsWidthEqually(count: Int, basis: Float, width: Float) throws {
    var item = FlexStyle()
    (item.flexGrow, item.flexShrink, item.flexBasis) = (1, 1, .points(basis))
    let row = Element(
      .flex, style: FlexStyle(), children: Array(repeating: Element(.flex, style: item), count: count))
    let share = Double(width) / Double(count)
    let expected = (0..<count).map {
      Frame(x: Float(Double($0) * share), y: 0, width: Float(share), height: 0)
    }
    let actual = try frames(of: Scene(name: "row", cells: [row]), Viewport(width: width))[0].dropFirst()
    let wrong = zip(actual, expected).count { !$0.agrees(with: $1) }
    #expect(wrong == 0)
  }

  @Test func squeezeShrinksWrapsAndHitsItsLimits() throws {
    let scene = try #require(Generator.all.first { $0.name == "squeeze" }).make(GeneratorOptions(cells: 40))
    let frames = try frames(of: scene, Viewport(width: 390)).flatMap(\.self)
    func count(where holds: (FlexStyle, Int) -> Bool) -> Int {
      scene.nodes.indices.count { holds(scene.style(of: scene.nodes[$0]), $0) }
    }
    #expect(
      count { if case .points(let basis) = $0.flexBasis { frames[$1].width < basis - 1 } else { false } } > 40
    )
    #expect(count { $0.flexWrap == .wrap && Set(scene.children(of: $1).map { frames[$0].y }).count > 1 } > 10)
    #expect(count { frames[$1].width > 0 && $0.minWidth == .points(frames[$1].width) } > 10)
    #expect(count { $0.maxWidth == .points(frames[$1].width) } > 10)
  }
}
