import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine
import Testing

@testable import BenchHarness

@Suite struct FaultSignatureTests {
  private func cause(_ symptom: String = "wrong frame", _ change: (inout FlexStyle) -> Void) -> FaultSignature
  {
    var style = FlexStyle()
    change(&style)
    return FaultSignature(symptom: symptom, cells: [Element(.flex, children: [Element(.flex, style: style)])])
  }

  @Test func findingsAreGroupedByWhatTheyCannotDoWithout() {
    let top = cause { $0.margin.top = .points(4) }
    #expect(top.description == "wrong frame with margin")
    #expect(top.isLike(cause { ($0.margin.left, $0.width, $0.flexGrow) = (.auto, .points(9), 1) }))
    #expect(!top.isLike(cause { $0.flexGrow = 1 }) && !top.isLike(cause { $0.width = .points(9) }))
    #expect(!top.isLike(cause("crash") { $0.margin.top = .points(4) }))
    #expect(!cause { $0.display = .grid }.isLike(cause { $0.display = .block }))
  }

  @Test func whatIsLeftOutIsInNoTreeAndNoEdit() throws {
    var engine = EngineRecord(name: "css")
    engine.features = ([.kind(.flex)] + CSSFeature.allCases.map(Feature.css)).map(\.rawValue)
    func declarations(without words: [String]) throws -> Set<String> {
      let source = try TreeSource(for: engine, family: nil, leavingOut: Exclusions(words))
      let nodes = Set((0..<4).flatMap { FuzzCase(round: $0, seed: 1, source: source).histories.joined() })
        .flatMap(\.ownValues)
      return Set(nodes.flatMap { $0.style?.declarations.map { "\($0): \($1)" } ?? [] })
    }
    let excluded = ["margin-top", "margin-left", "display: grid", "align-items: center", "flex-grow"]
    let (all, rest) = (
      try declarations(without: []),
      try declarations(without: ["margin", "css.grid", "align-items: center", "Flex-Grow"])
    )
    for prefix in excluded {
      #expect(all.contains { $0.hasPrefix(prefix) } && !rest.contains { $0.hasPrefix(prefix) }, "\(prefix)")
    }
    #expect(rest.contains { $0.hasPrefix("align-items") })
    #expect(
      #expect(throws: UserError.self) { try Exclusions(["magrin"]) }?.description.contains("mean 'margin'")
        == true)
  }
}
