import BenchScenes
import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

struct StepTests {
  private static let app = """
    {kind: 'flex', id: 'app', style: '--gap: 6px; font-size: 10px; flex-direction: column', children: [
      {kind: 'flex', id: 'title', text: 'a', fontSize: 20, lineHeight: 30, maxLines: 2, style: {padding: 4, width: 50}},
      {kind: 'flex', id: 'list', repeat: 2, children: [{kind: 'flex', id: 'row', text: 'b', style: {gap: 'var(--gap)'}}]},
      {kind: 'flex', id: 'archive', style: {fontSize: 12}, children: [{kind: 'flex', id: 'old'}]}]}
    """

  private func traced(_ steps: String, cell: String = app, keys: String = "") throws -> Scene {
    try scene("{\(keys) cells: [\(cell)], steps: [\(steps)]}")
  }

  private func node(_ id: String, after steps: String, keys: String = "") throws -> Element {
    let scene = try traced(steps, keys: keys)
    return try #require(scene.after(steps: scene.trace!.steps.count).cells[0].all.first { $0.id == id })
  }

  @Test func readsEveryKindOfChange() throws {
    let scene = try traced(
      """
      [{set: 'old', content: [18, 18]}], [{insert: {kind: 'flex', id: 'r9', text: 'New'}, into: 'list', at: 0}],
      [{move: 'r9', into: 'list'}, {remove: 'old'}], [{width: 700}], []
      """)
    var new = Element(.flex, content: .text(Text("New", fontSize: 10)))
    new.id = "r9"
    #expect(
      scene.trace?.steps == [
        [.content(.fixed(Size(width: 18, height: 18)), of: "old")], [.insert(new, into: "list", at: 0)],
        [.move("r9", into: "list", at: 2), .remove("old")], [.width(700)], [],
      ])
    #expect(try scene.after(steps: 4).preferredWidth == 700 && scene.after(steps: 3).preferredWidth == nil)
    #expect(refusal { try scene.after(steps: 6) }.contains("has 5 steps"))
  }

  @Test func aSetChangesOnlyWhatItNames() throws {
    let steps =
      "[{set: 'title', text: 'b'}], [{set: 'title', style: 'padding-inline-start: 1em; gap: var(--gap)'}]"
    let title = try node("title", after: steps, keys: "direction: 'rtl',")
    #expect(title.text == Text("b", fontSize: 20, lineHeight: 30, maxLines: 2))
    let expected = try cell("{kind: 'flex', style: 'padding: 4px 20px 4px 4px; width: 50px; gap: 6px'}")
    #expect(title.style == expected.style)
    let native = try node("old", after: "[{set: 'old', style: {flex: 1}}]", keys: "defaults: 'react-native',")
    #expect(native.style?.flexShrink == 0 && native.style?.flexDirection == .column)
  }

  @Test func descendantsInheritFromAChange() throws {
    let scene = try traced("[{set: 'app', style: '--gap: 9px; font-size: 14px'}]")
    let rows = try scene.after(steps: 1).cells[0].children[1].children
    #expect(rows.map(\.text?.fontSize) == [14, 14] && rows.map(\.style?.rowGap) == [9, 9])
    #expect(try BenchTestSupport.scene(scene.json).trace == scene.trace)
    let moved =
      "[{insert: {kind: 'flex', id: 'new', text: 'c'}, into: 'list'}], [{move: 'new', into: 'archive'}]"
    #expect(try node("new", after: moved).text?.fontSize == 12)
    let inherits = "[{set: 'old', style: {width: 'inherit'}}], [{set: 'archive', style: {width: 7}}]"
    #expect(try node("old", after: inherits).style?.width == 7)
    #expect(try traced("[{set: 'app', style: {width: 7}}]").trace?.steps[0].count == 1)
  }

  @Test(arguments: [
    ("{set: 'gone', text: 'a'}", "in step 2, no node has the id 'gone'"),
    ("{remove: 'archive'}, {remove: 'old'}", "no node has the id 'old'"),
    ("{remove: 'row'}", "several nodes have the id 'row'"),
    ("{insert: {kind: 'flex', id: 'old'}, into: 'app'}", "two nodes have the id 'old'"),
    ("{move: 'archive', into: 'old'}", "cannot be moved into itself"),
    ("{move: 'old', into: 'archive', at: 1}", "0 to 0"),
    ("{move: 'old', into: 'app', at: -1}", "a whole number"),
    ("{move: 'old'}", "needs \"into\""), ("{remove: 'app'}", "the root"), ("{set: 'old'}", "sets nothing"),
    ("{set: 'list', text: 'a'}", "has children"), ("{insert: {kind: 'flex'}, into: 'title'}", "has text"),
    ("{insert: {kind: 'box'}, into: 'app'}", "cannot be inside"), ("{sett: 'old'}", "'set'"),
    ("{set: 'old', colour: 1}", "unknown key"), ("{set: 'old', style: {width: 'wide'}}", "style.width"),
    ("{set: 'app', style: {'--gap': 'red'}}", "inherits"), ("{width: -1}", "width"), ("3", "a change"),
    ("{insert: {kind: 'flex', repeat: 6e6, children: [{kind: 'flex'}]}, into: 'app'}", "5 million nodes"),
    (
      "{insert: {kind: 'flex', repeat: 10, children: [{kind: 'flex', style: {gridRow: 'span 99999'}}]}, into: 'old'},"
        + "{move: 'old', into: 'list'}, {set: 'old', style: 'display: grid'},"
        + "{insert: {kind: 'flex', repeat: 10, children: [{kind: 'flex', style: {gridRow: 'span 99999'}}],"
        + " style: 'display: contents'}, into: 'old'}", "tracks"
    ),
  ])
  func aMistakeNamesItsStep(change: String, message: String) {
    let text = refusal { try traced("[], [\(change)]") }
    #expect(text.contains("steps[1]") && text.contains(message), "\(text)")
  }

  @Test func onlyOneCSSCellHasSteps() {
    for cells in ["{kind: 'box'}", "{kind: 'flex'}, {kind: 'flex'}"] {
      #expect(refusal { try traced("[]", cell: cells) }.contains("one cell of flex nodes"))
    }
  }

  @Test func aMoveMustStayWithinTheLevels() throws {
    func chain(_ name: String) -> String {
      (0..<120).reduce("") { "{kind: 'flex', id: '\(name)\($1)', children: [\($0)]}" }
    }
    let cell = "{kind: 'flex', children: [\(chain("a")), \(chain("b"))]}"
    #expect(refusal { try traced("[{move: 'a119', into: 'b0'}]", cell: cell) }.contains("200 levels"))
    _ = try traced("[{remove: 'a100'}, {move: 'a119', into: 'b0'}]", cell: cell)
  }

  @Test(arguments: 0..<8 as Range<UInt64>) func writtenStepsReadBack(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    let others = try generated("dashboard", cells: 2).cells + generated("squeeze", cells: 3).cells
    var styles = (others + (try generated("article", cells: 2).cells)).flatMap(\.all).compactMap(\.style)
    styles.append(
      try cell(
        "{kind: 'flex', style: 'overflow: hidden clip; align-self: safe end; direction: rtl; aspect-ratio: 2; "
          + "max-width: calc(50% + 1px); position: static; order: 2; box-sizing: content-box'}"
      ).style!)
    let words = try cell("{kind: 'flex', words: [3, 'break', 4], lineHeight: 9, space: 2, maxLines: 3}")
      .content
    let contents: [Content?] = [
      nil, words, .fixed(Size(width: 1, height: 2)), .text(Text("a")), .text(Text("\"b\"", fontSize: 9)),
      .text(Text("c", lineHeight: 2, maxLines: 1)),
    ]
    var original = try scene("{cells: [{kind: 'flex', id: 'a'}]}")
    original.trace = Trace(
      steps: (0..<60).map { _ in
        [
          .style(random.chance(0.2) ? styles.last! : random.pick(styles), of: "a"),
          .content(random.pick(contents), of: "a"),
        ]
      })
    #expect(try scene(original.json).trace == original.trace)
  }

  @Test func theWriterNamesOnlyWhatChanged() throws {
    let json = try traced("[{set: 'title', text: 'b', style: {padding: 4, width: 'auto'}}], []").json
    #expect(
      json.hasSuffix(
        """
        ], "steps": [
        [{"set":"title","style":{"width":"auto"}},{"set":"title","text":"b"}],
        []
        ]}

        """))
  }
}
