import BenchScenes
import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite(.enabled(if: runsSlowTests)) struct PangoTests {
  private static let samples = [
    "Morning walk over the bridge", "نزهة الصباح فوق الجسر القديم", "朝の散歩で古い橋を渡りました", "🙂 👩‍👩‍👧 🇩🇪 👍🏽",
    "abc نزهة 朝の 🙂 well-known, (really)!",
  ]
  private let pango: any TextSystem
  private let first = ContentID(rawValue: 0)

  init() throws { pango = try Plugin.load(path: TestPlugin.peer("pango")).textSystems[0] }

  private func measurer(_ string: String, fontSize: Float = 16, maxLines: Int? = nil) -> TextMeasurer {
    let text = Text(string, fontSize: fontSize, lineHeight: 20, maxLines: maxLines)
    return pango.makeMeasurer(for: Scene(name: "", cells: [Element(.text, content: .text(text))]))
  }

  private func natural(_ string: String) -> Size { measurer(string).size(of: first, width: .infinity) }

  @Test func theSummaryNamesVersionAndFont() {
    #expect(pango.summary.hasPrefix("Pango 1.") && pango.summary.contains("Noto Sans"))
  }

  @Test func glyphsAreShaped() {
    #expect(natural("iiii").width < natural("MMMM").width / 2)
    #expect(natural("سسسس").width < natural("س").width * 3.5, "Arabic letters join")
    #expect(natural("👩‍👩‍👧") == natural("🙂"), "a joined sequence is one emoji")
    #expect(natural("朝の散歩").width == 64)
  }

  @Test(arguments: samples, [Float(11), 16, 23.5])
  func aTextWrapsJustBelowItsNaturalWidth(sample: String, fontSize: Float) {
    let measurer = measurer(sample, fontSize: fontSize)
    let size = measurer.size(of: first, width: .infinity)
    #expect(size.height == 20)
    #expect(measurer.size(of: first, width: size.width) == size)
    #expect(measurer.size(of: first, width: size.width + 50) == size)
    #expect(measurer.size(of: first, width: size.width - 1) == Size(width: size.width - 1, height: 40))
    #expect((1..<size.width / 2).contains(measurer.minContentWidth(of: first)))
  }

  @Test func spacesAndLinesMeanWhatScenesSay() {
    #expect(natural("  a \t b  \n") == natural("a b"))
    #expect(natural(" ") == .zero && measurer(" ").baseline(of: first) == nil)
    #expect(natural("long line\n\nb") == Size(width: natural("long line").width, height: 60))
    #expect(measurer("a b c d", maxLines: 2).size(of: first, width: 0) == Size(width: 0, height: 40))
    #expect((14...18).contains(measurer("a").baseline(of: first) ?? 0))
  }

  @Test(arguments: ["social", "chat", "tags"]) func enginesAgreeWithTheReference(scene: String) throws {
    let script = try editedFeed(named: scene, cells: 20)
    var expectation = Expectation(script: script)
    try expectation.ask(Reference(text: pango))
    let peers = try ["yoga", "taffy", "kiwi"].flatMap { try Plugin.load(path: TestPlugin.peer($0)).engines }
    for engine in peers + [FlexEngine()] {
      let frames = engine.play(script, text: pango)
      #expect(expectation.firstDifference { frames[$0] }?.node == nil, "\(engine.info.name)")
    }
  }
}
