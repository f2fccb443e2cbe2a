import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

struct ValueTests {
  @Test(
    arguments: [
      ("calc(50% - 6px)", 94), ("calc((100% - 2 * 10px) / 3)", 60), ("MIN(10%, 30px, 2em)", 20),
      ("max(10%, 1rem + 8px)", 24), ("clamp(10px, 50%, 40px)", 40), ("clamp(60px, 10%, 40px)", 60),
      ("calc(100% - min(10%, 50px))", 180), ("calc(-1 * max(10%, 5px) + 100px)", 80),
      ("calc(1e1px + 5%)", 20),
    ] as [(String, Float)])
  func aCalculationResolvesAsInCSS(text: String, points: Float) throws {
    guard case .calculated(let calculation) = try css("width: \(text)").width else {
      throw UserError("not a calculation")
    }
    #expect(abs(calculation.resolved(of: 200) - points) < 0.001)
  }

  @Test func aCalculationWithoutAPercentageIsPointsAndIsClamped() throws {
    let read = try css("width: calc(1in - 6pt); padding-top: calc(1px - 5px); margin-top: calc(1px - 5px)")
    #expect(read.width == .points(88) && read.padding.top == .points(0) && read.margin.top == .points(-4))
  }

  @Test func tracksAreWhatTheLibraryWouldWrite() throws {
    let read = try css(
      "grid-template-columns: [a B] 40px repeat(2, minmax(0, 1fr) [c]) fit-content(10%) min-content;"
        + "grid-template-areas: \"a a .\" 'b ... c'; grid-row: span 2 B / -1 c")
    #expect(
      read.gridTemplateColumns == [
        .names("a", "B"), .points(40), .repeating(2, [.minmax(.points(0), .fr(1)), .names("c")]),
        .fitContent(.fraction(0.1)), .minContent,
      ])
    #expect(read.gridTemplateAreas == ["a a .", "b . c"])
    #expect(read.gridRow == .init(start: .span(2, named: "B"), end: .line(-1, named: "c")))
  }

  @Test(arguments: [
    ("grid-area: a", "grid-row: a / a; grid-column: a / a"),
    ("grid-area: 1 / b", "grid-row-start: 1; grid-column-start: b; grid-column-end: b"),
    ("grid-area: 1/2/3/span 4", "grid-row: 1 / 3; grid-column: 2 / span 4"),
    ("grid-template: auto 1fr / 80px", "grid-template-rows: auto 1fr; grid-template-columns: 80px"),
    (
      "grid: [x] 'a b' 40px [y] [z] 'c c' / 1fr 2fr",
      "grid-template-rows: [x] 40px [y z] auto; grid-template-columns: 1fr 2fr; grid-template-areas: 'a b' 'c c'"
    ),
    (
      "grid: 10px / dense auto-flow 20px",
      "grid-template-rows: 10px; grid-auto-flow: column dense; grid-auto-columns: 20px"
    ),
    ("place-items: safe center end", "align-items: safe center; justify-items: end"),
    ("place-content: unsafe end", "align-content: unsafe end; justify-content: unsafe end"),
    ("align-self: safe end; align-self: start", "align-self: start"),
    ("overflow: hidden auto", "overflow-x: hidden; overflow-y: scroll"),
    ("flex-wrap: wrap; flex-flow: column", "flex-direction: column"),
    ("inset: 1px 2px", "top: 1px; bottom: 1px; left: 2px; right: 2px"),
    ("padding-inline: 1px 2px; inline-size: 3px", "padding-left: 1px; padding-right: 2px; width: 3px"),
    ("margin-inline-start: 1px; direction: rtl", "margin-right: 1px; direction: rtl"),
    ("border: rgb(0, 0, 0) thin solid; border-top: none", "border-width: 0 1px 1px"),
    ("border: 2px red; border-left: dashed", "border-left-width: 3px"),
    ("border-style: none; border-width: 4px", "border-width: 0"),
    ("width: 2em; font: italic 700 10px/1.5 'A B', serif; height: 2rem", "width: 20px; height: 32px"),
    ("padding-left: 40px; padding: 10px", "padding: 10px"),
    ("padding: 1px !important; padding-left: 2px", "padding: 1px"),
    ("/* a; b */ gap: 1px;; background: url(data:a;b) ; --x: 1; float: none", "gap: 1px"),
    ("width: 1px; width: initial; position: unset", "position: static"),
    ("width: -webkit-fill-available; aspect-ratio: 4/2", "width: stretch; aspect-ratio: 2"),
  ])
  func theseMeanTheSame(text: String, plain: String) throws { #expect(try css(text) == css(plain)) }

  @Test(arguments: [
    ("float: left", "floats are not supported"), ("display: table-cell", "table layout"),
    ("display: inline-block", "inline layout"), ("writing-mode: vertical-rl", "writing modes are not"),
    ("white-space: nowrap", "inline layout is not"), ("position: fixed", "'fixed' needs"),
    ("width: 50vw", "the unit 'vw'"), ("width: var(--w)", "var()"), ("width: calc(50%-6px)", "calc()"),
    ("width: calc(1px / 0)", "found"), ("width: calc(1px * 1px)", "found"), ("width: calc(1px + 2)", "found"),
    ("width: calc(1e30px + 1%)", "found"), ("width: 1fr", "found"), ("order: 1.5", "whole number"),
    ("align-items: safe stretch", "unknown value"), ("grid-row: 0", "other than 0"),
    ("grid-row: span -1", "found"), ("grid-row: a<b", "found"), ("grid-template-rows: [<] 1px", "found"),
    ("grid-template-areas: 'a b' 'b a'", "rectangle"), ("grid-template-areas: 'a<'", "found"),
    ("grid-template-rows: minmax(1fr, 2px)", "found"), ("grid-template-rows: repeat(0, 1px)", "found"),
    ("grid-template-rows: repeat(2, repeat(2, 1px))", "found"), ("grid-auto-rows: repeat(2, 1px)", "without"),
    ("grid-template-rows: repeat(auto-fill, 1fr)", "every track needs a length"),
    ("grid-template-rows: subgrid", "subgrid is not supported"),
    ("grid-template-rows: repeat(1000000, 1px)", "limit of 100000"),
    ("grid-template-rows: repeat(60000, 1px 1px)", "120000 tracks"),
    ("grid-column: 1000000000", "limit of 100000"), ("grid-column: span 1e300", "limit of 100000"),
    (
      "width: " + String(repeating: "calc(", count: 200) + "1px" + String(repeating: ")", count: 200),
      "limit of 100"
    ),
    ("width: calc(" + String(repeating: "1% + 1px + ", count: 40) + "1px)", "limit of 64"),
    ("widht: 1px", "Did you mean 'width'?"), ("quotes: none", "'quotes'. docs"),
    (".card { gap: 1px }", "without a selector"),
  ])
  func aRefusalNamesItsCause(text: String, cause: String) {
    let message = refusal { try css(text) }
    #expect(message.contains(cause) && message.contains("cells[0].style"), "\(message)")
  }

  @Test(arguments: RandomFlexTrees.Variety.allCases)
  func whatIsWrittenReadsBackTheSame(variety: RandomFlexTrees.Variety) throws {
    var random = SeededRandom(seed: 5)
    let made = Scene(name: "", cells: (0..<150).map { _ in RandomCSSTrees(variety).cell(using: &random) })
    #expect(try scene(made.json).cells == made.cells)
    for style in made.styles.prefix(200) {
      #expect(
        try css(style.declarations.map { "\($0.property):\($0.value)" }.joined(separator: ";")) == style)
    }
  }

  @Test func theLongestCalculationReadsBack() throws {
    var deep = FlexStyle.Expression.fraction(1)
    for step in 1..<FlexStyle.Limits.calculationTerms {
      deep = step % 2 == 0 ? .min(.points(Float(step)), deep) : .points(1) - deep
    }
    var style = FlexStyle()
    style.gridTemplateRows = [.repeating(2, [.minmax(.calc(deep), .fr(1))])]
    #expect(try css("grid-template-rows: " + style.declarations[0].value) == style)
  }

  @Test func damagedValuesAreReadOrRefusedButNeverTrap() throws {
    var random = SeededRandom(seed: 9)
    let keys = "width margin flex grid grid-template grid-area border font place-self aspect-ratio order"
      .split(
        separator: " ")
    let pieces =
      "1 0 -1 2px 1fr 50% 1e9em nan auto none span a safe auto-flow dense / , * + - ( ) [ ] [a] 'a' '' calc( min( repeat( minmax( auto-fit"
      .split(separator: " ")
    for _ in 0..<2000 {
      let value = (0..<random.int(in: 0...6)).map { _ in random.pick(pieces) }.joined(separator: " ")
      let message = refusal { try style(#""\#(random.pick(keys))": "\#(value)""#) }
      #expect(message.hasPrefix("accepted") || message.contains("cells[0].style."), "\(value): \(message)")
    }
  }
}
