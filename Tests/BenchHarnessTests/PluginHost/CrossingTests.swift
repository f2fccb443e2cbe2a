import CLayoutPlugin
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite struct CrossingTests {
  private let scene = Scene(
    name: "probe",
    cells: ["unseen", "a longer text"].map {
      Element(.column, children: [Element(.text, content: .text(Text($0, fontSize: 10))), Element(.box)])
    })

  private func seen(by context: any EngineContext) -> [[Float]] {
    var frames = [Frame](repeating: .zero, count: 3)
    frames.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<1, to: $0) }
    return frames.map { [$0.x, $0.y, $0.width, $0.height] }
  }

  @Test func viewportsAndMeasurementsCrossAndAreCounted() throws {
    let measurer = TextMeasurer(scene: scene)
    let context = try load("probe.c").engines[0].makeContext(for: scene, cells: 1..<2, measurer: measurer)
    context.layout(0..<1, in: Viewport(width: 45))
    #expect(seen(by: context)[0] == [0, 1, 45, -1])
    #expect(seen(by: context)[2] == [30, 9.25, 45, 25])
    #expect(measurer.callCount == 3)
    context.layout(0..<1, in: Viewport(width: 45, height: 7))
    #expect(seen(by: context)[0] == [0, 1, 45, 7])
  }

  @Test func editsCross() throws {
    let context = try load("probe.c").engines[0].makeContext(
      for: scene, cells: 0..<2, measurer: TextMeasurer(scene: scene))
    let changes: [(Edit.Change, Int, Float)] = [
      (.update(node: 2), LB_CHANGE_UPDATE, 2), (.insert(node: 1), LB_CHANGE_INSERT, 1),
      (.remove(node: 2), LB_CHANGE_REMOVE, 2), (.rebind, LB_CHANGE_REBIND, 0),
      (.replace, LB_CHANGE_REPLACE, 0),
    ]
    for (change, constant, node) in changes {
      context.apply([Edit(slot: 1, change: change, cell: 0)])
      #expect(seen(by: context)[1] == [1, Float(constant), node, 0])
    }
  }

  @Test func aTextSystemAnswersForTextsAndTheHostForFixedContent() throws {
    let contents: [Content] = [
      .text(Text("naïve", fontSize: 10, lineHeight: 14, maxLines: 2)), .text(Text("")),
      .fixed(Size(width: 30, height: 8)),
    ]
    let system = try load("probe.c").textSystems[0]
    let measurer = system.makeMeasurer(
      for: Scene(name: "", cells: contents.map { Element(.flex, content: $0) }))
    let ids = (0..<3).map(ContentID.init(rawValue:))
    #expect([system.name, system.summary] == ["bytes", "a point a byte"])
    #expect(ids.map { measurer.size(of: $0, width: 20).width } == [6, 0, 20])
    #expect(ids.map { measurer.size(of: $0, width: 20).height } == [14, 20, 8])
    #expect(ids.map(measurer.minContentWidth) == [2, 0, 30])
    #expect(ids.map(measurer.baseline) == [10, nil, nil])
  }

  @Test func aSceneIsFlattenedOnceUntilItChanges() {
    let flat = FlatScene.shared(for: scene)
    #expect(FlatScene.shared(for: scene) === flat)
    var changed = scene
    changed.direction = .rtl
    #expect(FlatScene.shared(for: changed).pointer.pointee.direction == LB_DIRECTION_RTL)
    changed.append(Element(.box))
    #expect(FlatScene.shared(for: changed).pointer.pointee.cells.count == 3)
    #expect(flat.pointer.pointee.cells.count == 2)
  }

  @Test func stylesAndTiesAreFoundByTheirNodes() {
    var style = FlexStyle()
    (style.margin.left, style.border.top, style.flexBasis) = (.fraction(0.5), 3, .content)
    var overlay = Element(.overlay, children: [Element(.box), Element(.box)])
    overlay.children[0].id = "target"
    overlay.children[1].tie = Element.TieReference(target: "target", x: 1, y: 0.25)
    let flat = FlatScene.shared(
      for: Scene(name: "", cells: [Element(.flex), Element(.flex, style: style), overlay]))
    withExtendedLifetime(flat) {
      let crossed = lb_style(flat.pointer, Int(lb_node(flat.pointer, 1).pointee.style)).pointee
      #expect(crossed.margin.left.unit == LB_UNIT_FRACTION && crossed.margin.left.value == 0.5)
      #expect(crossed.border.top.value == 3 && crossed.flex_basis.unit == LB_UNIT_CONTENT)
      #expect(crossed.direction == LB_DIRECTION_INHERIT)
      let tie = lb_tie(flat.pointer, Int(lb_node(flat.pointer, 4).pointee.tie)).pointee
      #expect(tie.target == 3 && tie.x == 1 && tie.y == 0.25)
    }
  }

  @Test func theHeaderNumbersEveryCaseAsSwiftDoes() {
    func check<Case: CaseIterable & RawRepresentable<UInt8>>(_ pairs: KeyValuePairs<Case, Int>) {
      #expect(pairs.map(\.key.rawValue) == Case.allCases.map(\.rawValue))
      #expect(pairs.allSatisfy { Int($0.key.rawValue) == $0.value }, "\(Case.self)")
    }
    check([Direction.ltr: LB_DIRECTION_LTR, .rtl: LB_DIRECTION_RTL])
    check([
      Node.Kind.box: LB_KIND_BOX, .text: LB_KIND_TEXT, .row: LB_KIND_ROW, .column: LB_KIND_COLUMN,
      .flow: LB_KIND_FLOW,
      .overlay: LB_KIND_OVERLAY, .grid: LB_KIND_GRID, .masonry: LB_KIND_MASONRY, .radial: LB_KIND_RADIAL,
      .fits: LB_KIND_FITS, .flex: LB_KIND_FLEX,
    ])
    check([Node.Align.start: LB_ALIGN_START, .center: LB_ALIGN_CENTER, .end: LB_ALIGN_END])
    check([
      Node.Justify.start: LB_JUSTIFY_START, .center: LB_JUSTIFY_CENTER, .end: LB_JUSTIFY_END,
      .between: LB_JUSTIFY_BETWEEN,
    ])
    check([
      FlexStyle.Display.flex: LB_DISPLAY_FLEX, .hidden: LB_DISPLAY_NONE, .block: LB_DISPLAY_BLOCK,
      .flowRoot: LB_DISPLAY_FLOW_ROOT, .grid: LB_DISPLAY_GRID, .contents: LB_DISPLAY_CONTENTS,
    ])
    check([FlexStyle.BoxSizing.borderBox: LB_BOX_SIZING_BORDER, .contentBox: LB_BOX_SIZING_CONTENT])
    check([
      FlexStyle.Position.relative: LB_POSITION_RELATIVE, .absolute: LB_POSITION_ABSOLUTE,
      .static: LB_POSITION_STATIC,
    ])
    check([
      FlexStyle.Overflow.visible: LB_OVERFLOW_VISIBLE, .hidden: LB_OVERFLOW_HIDDEN,
      .scroll: LB_OVERFLOW_SCROLL, .clip: LB_OVERFLOW_CLIP,
    ])
    check([
      FlexStyle.FlexDirection.row: LB_FLEX_ROW, .rowReverse: LB_FLEX_ROW_REVERSE, .column: LB_FLEX_COLUMN,
      .columnReverse: LB_FLEX_COLUMN_REVERSE,
    ])
    check([FlexStyle.Wrap.nowrap: LB_WRAP_NONE, .wrap: LB_WRAP, .wrapReverse: LB_WRAP_REVERSE])
    check([
      FlexStyle.ItemAlignment.auto: LB_ITEMS_AUTO, .stretch: LB_ITEMS_STRETCH,
      .flexStart: LB_ITEMS_FLEX_START,
      .flexEnd: LB_ITEMS_FLEX_END, .start: LB_ITEMS_START, .end: LB_ITEMS_END, .center: LB_ITEMS_CENTER,
      .baseline: LB_ITEMS_BASELINE, .selfStart: LB_ITEMS_SELF_START, .selfEnd: LB_ITEMS_SELF_END,
      .normal: LB_ITEMS_NORMAL, .left: LB_ITEMS_LEFT, .right: LB_ITEMS_RIGHT,
    ])
    check([
      FlexStyle.ContentAlignment.normal: LB_CONTENT_NORMAL, .stretch: LB_CONTENT_STRETCH,
      .flexStart: LB_CONTENT_FLEX_START, .flexEnd: LB_CONTENT_FLEX_END, .start: LB_CONTENT_START,
      .end: LB_CONTENT_END,
      .center: LB_CONTENT_CENTER, .spaceBetween: LB_CONTENT_SPACE_BETWEEN,
      .spaceAround: LB_CONTENT_SPACE_AROUND,
      .spaceEvenly: LB_CONTENT_SPACE_EVENLY, .left: LB_CONTENT_LEFT, .right: LB_CONTENT_RIGHT,
    ])
    check([
      FlexStyle.OverflowAlignment.unspecified: LB_SAFETY_UNSPECIFIED, .safe: LB_SAFETY_SAFE,
      .unsafe: LB_SAFETY_UNSAFE,
    ])
    check([
      FlexStyle.GridAutoFlow.row: LB_GRID_FLOW_ROW, .column: LB_GRID_FLOW_COLUMN,
      .rowDense: LB_GRID_FLOW_ROW_DENSE, .columnDense: LB_GRID_FLOW_COLUMN_DENSE,
    ])
  }
}
