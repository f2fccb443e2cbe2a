import BenchScenes
import BenchSupport
import BenchTestSupport
import CLayoutPlugin
import FlexEngine
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite struct StyleCrossingTests {
  /// The fields of an `LBStyle` by their names in CSS.
  private func fields(of style: FlexStyle) -> [(name: String, value: String)] {
    var styles = FlatStyles()
    return Mirror(reflecting: styles.flatten(style)).children.flatMap { label, value in
      let name = label!.replacing("_", with: "-")
      guard value is LBSides else { return [(name == "overflow" ? "overflow-x" : name, "\(value)")] }
      return Mirror(reflecting: value).children.map { side, length in
        (name == "inset" ? side! : "\(name)-\(side!)\(name == "border" ? "-width" : "")", "\(length)")
      }
    }
  }

  @Test func eachRowOfTheTableFillsTheFieldOfItsName() throws {
    let plain = fields(of: FlexStyle())
    #expect(plain.map(\.name) == Property.all.map(\.name))
    for property in Property.all {
      var style = FlexStyle()
      switch property.storage {
      case .keyword(let field, let keywords):
        style[field] = try #require(keywords.first { $0.value != style[field] }).value
      case .length(let field, _): style[field] = .fraction(0.5)
      case .number(let field), .ratio(let field), .points(let field): style[field] = 7
      case .integer(let field): style[field] = -7
      case .tracks(let field, _): style[field] = [.auto]
      case .areas(let field): style[field] = ["a"]
      case .line(let field): style[field] = .span(2)
      }
      #expect(zip(fields(of: style), plain).filter { $0 != $1 }.map(\.0.name) == [property.name])
    }
  }

  @Test func calculationsTracksAndNamesCross() throws {
    let flat = FlatScene.shared(
      for: try scene(
        """
        {"cells": [{"kind": "flex", "style": {"height": "calc(1% + 1px)", "width": "clamp(10px, 50% - 6px, 400px)",
          "grid-template-columns": "[a-end] 1fr repeat(3, fit-content(8px))", "grid-template-areas": "'. a a'",
          "grid-row": "span 2 / -1 a"}}]}
        """))
    withExtendedLifetime(flat) {
      let style = lb_style(flat.pointer, 0).pointee
      #expect([0, 200, 2000].map { lb_resolve_calc(flat.pointer, style.width, $0) } == [10, 94, 400])
      #expect(lb_resolve_calc(flat.pointer, style.height, 100) == 2)
      let columns = style.grid_template_columns
      let items = (0..<columns.count).map { lb_track_item(flat.pointer, Int(columns.first + $0)).pointee }
      #expect(
        items.map { Int($0.kind) } == [
          LB_TRACK_LINE_NAME, LB_TRACK_MINMAX, LB_TRACK_REPEAT, LB_TRACK_FIT_CONTENT, LB_TRACK_END_REPEAT,
        ])
      #expect(items[1].min.unit == LB_UNIT_AUTO && items[1].max.unit == LB_UNIT_FR)
      #expect(items[2].value == 3 && items[3].max.value == 8)
      let (whole, area) = (lb_grid_area(flat.pointer, 0).pointee, lb_grid_area(flat.pointer, 1).pointee)
      #expect(whole.name.name == 0 && whole.columns.count == 3 && area.columns.first == 1)
      #expect(area.name.with_end == items[0].value && area.name.name == style.grid_row_end.name.name)
      #expect(style.grid_row_start.is_span == 1 && style.grid_row_end.number == -1)
    }
  }

  @Test(arguments: [
    ("width: max-content; flex-basis: content; overflow: auto; height: calc(1px + 1rem)", ""),
    ("display: flow-root", "block"), ("display: contents", "contents"), ("position: static", "static"),
    ("grid-row: span 2", "grid"), ("grid-area: a", "grid grid-names"), ("order: 1", "order"),
    ("grid-auto-rows: calc(1% + 1px)", "calc-lengths grid"), ("margin-top: min(1%, 1px)", "calc-lengths"),
    ("grid-auto-rows: fit-content(calc(1% + 1px))", "calc-fit-content grid"),
    ("height: max-content", "intrinsic-preferred-sizes"), ("min-width: min-content", "intrinsic-limits"),
    ("width: stretch", "stretch-preferred-size"), ("max-width: stretch", "stretch-limits"),
    ("justify-items: left", "justify-grid-items physical-alignment"),
    ("align-self: self-end", "self-start-end"), ("align-self: normal", "self-normal"),
    ("align-content: unsafe end", "safe-alignment"), ("overflow-x: hidden", "overflow-axes"),
    ("overflow: clip", "overflow-clip"),
  ])
  func aStyleNeedsTheFeaturesThatItUses(style: String, names: String) throws {
    let needed = try scene(#"{"cells": [{"kind": "flex", "style": "\#(style)"}]}"#).features
    #expect(
      needed.map(\.rawValue).sorted() == names.split(separator: " ").map { "css.\($0)" } + ["kind.flex"])
  }

  @Test(arguments: [
    ("display: grid", "justify-self: end", false), ("display: flex", "justify-self: end", false),
    ("display: flex; justify-items: end", "", false), ("display: block", "justify-self: end", true),
    ("display: block; justify-items: end", "", true), ("", "position: absolute; justify-self: end", true),
    ("display: block", "display: none; justify-self: end", false),
  ])
  func justifyingNeedsMoreOutsideAGrid(parent: String, child: String, needsMore: Bool) throws {
    let needed = try scene(
      """
      {"cells": [{"kind": "flex", "style": "\(parent)", "children": [{"kind": "flex", "style": "\(child)"}]}]}
      """
    ).features
    #expect(needed.contains(.css(.justifyOutsideGrids)) == needsMore)
    #expect(!needed.lacked(by: [.css(.justifySelf)]).contains { $0.rawValue.contains("justify") })
  }

  @Test func gridNamesCrossAsStrings() throws {
    let flat = FlatScene.shared(
      for: try scene(
        #"{"cells": [{"kind": "flex", "style": "grid-row-start: côté; grid-template-rows: [a] 1px"}]}"#))
    let name = lb_style(flat.pointer, 0).pointee.grid_row_start.name
    let strings = [
      0, name.name, name.with_start, name.with_end, lb_track_item(flat.pointer, 0).pointee.value,
    ].map {
      String(cString: lb_grid_name(flat.pointer, $0))
    }
    #expect(strings == ["", "côté", "côté-start", "côté-end", "a"])
    withExtendedLifetime(flat) {}
  }

  @Test func randomTreesKeepToTheFeaturesThatTheyAreGiven() {
    var random = SeededRandom(seed: 2)
    for allowed in CSSFeature.allCases.map({ Set([$0]) }) + [Set(CSSFeature.allCases)] {
      let trees = RandomCSSTrees(.everyProperty, features: allowed)
      let needed = Scene(name: "", cells: (0..<20).map { _ in trees.cell(using: &random) }).features
      #expect(needed.lacked(by: Set(allowed.map(Feature.css))) == [.kind(.flex)])
    }
  }

  @Test func aPluginOfTheFirstReleaseStillReadsItsStyles() throws {
    let old = try load("old_flexbox.c").engines[0]
    let script = Script(
      scene: try generated("squeeze", cells: 30),
      steps: [300, 390, 500].map { .init(viewport: Viewport(width: $0)) })
    #expect(script.scene.features.isSubset(of: old.info.features))
    #expect(Conformance.fault(of: old, on: script, referee: FreshLayout(of: FlexEngine())) == nil)
    #expect(
      try generated("dashboard", cells: 1).features.subtracting(old.info.features).contains(.css(.grid)))
  }
}

@Suite(.enabled(if: runsSlowTests)) struct YogaStyleTests {
  @Test func yogaHasStaticAndContents() throws {
    let yoga = try Plugin.load(path: TestPlugin.peer("yoga")).engines[0]
    let made = try scene(
      """
      {"cells": [{"kind": "flex", "style": "padding: 10px; height: 100px", "children": [
        {"kind": "flex", "style": "display: contents", "children": [{"kind": "flex", "style": "width: 30px"}]},
        {"kind": "flex", "style": "position: static; left: 7px; width: 40px", "children": [
          {"kind": "flex", "style": "position: absolute; left: 0; top: 0; width: 50%; height: 5px"}]}]}]}
      """)
    #expect(made.features.isSubset(of: yoga.info.features))
    let frames = yoga.play(Script(scene: made, steps: [.init(viewport: Viewport(width: 200))]))[0]
    #expect(
      frames.map { [$0.x, $0.y, $0.width, $0.height] } == [
        [0, 0, 200, 100], [0, 0, 0, 0], [10, 10, 30, 80], [40, 10, 40, 80], [-40, -10, 100, 5],
      ])
  }
}
