import BenchSupport
import LayoutEngine

/// The panels of an analytics screen: grids inside grids, whose columns change with the width.
enum DashboardFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let widgets: [Element] = [chart(using: &random), table(using: &random)]
    let body: Element = .css(.grid, widgets) {
      $0.gridTemplateColumns = [.repeating(.autoFit, [.minmax(.points(220), .fr(1))])]
      $0.setGap(12)
    }
    return .css(.grid, [header(using: &random), figures(using: &random), body]) {
      $0.gridTemplateColumns = [.minmax(.points(0), .fr(1))]
      ($0.rowGap, $0.padding) = (.points(12), FlexStyle.Sides(all: .points(16)))
    }
  }

  /// Named areas, with an icon that spans two rows.
  private static func header(using random: inout SeededRandom) -> Element {
    let parts: [Element] = [
      .cssIcon(40).styled { $0.setGridArea("icon") },
      .cssText(random.title(), size: 18).styled { $0.setGridArea("title") },
      .cssText(random.age(), size: 12).styled { $0.setGridArea("age") },
      .cssText(random.prose(sentences: 1...1), size: 13).styled { $0.setGridArea("note") },
    ]
    return .css(.grid, parts) {
      $0.gridTemplateAreas = ["icon title age", "icon note note"]
      $0.gridTemplateColumns = [.auto, .fr(1), .maxContent]
      ($0.rowGap, $0.columnGap, $0.alignItems) = (.points(2), .points(10), .center)
    }
  }

  /// As many tiles in a row as fit. Some are twice as wide, and later ones fill the holes that those leave.
  private static func figures(using random: inout SeededRandom) -> Element {
    let tiles: [Element] = random.several(3...7) { random in
      let parts: [Element] = [
        .cssText(random.pick(Phrases.nouns), size: 12).styled { $0.gridColumn = .lines(1, -1) },
        .cssText(random.tally(), size: 22), .cssText("+\(random.int(in: 1...40))%", size: 11),
      ]
      return .css(.grid, parts) {
        $0.gridTemplateColumns = [.fr(1), .auto]
        ($0.alignItems, $0.padding) = (.baseline, FlexStyle.Sides(all: .points(8)))
        $0.border = FlexStyle.Sides(all: 1)
        if random.chance(0.25) { $0.gridColumn = .span(2) }
      }
    }
    return .css(.grid, tiles) {
      $0.gridTemplateColumns = [.repeating(.autoFill, [.minmax(.points(104), .fr(1))])]
      $0.gridAutoFlow = .rowDense
      $0.setGap(8)
    }
  }

  /// Bars in implicit columns, each above its label.
  private static func chart(using random: inout SeededRandom) -> Element {
    let bars: [[Element]] = (1...random.int(in: 5...8)).map { day in
      [
        .css(.block) { ($0.height, $0.alignSelf) = (.fraction(Float(random.int(in: 1...8)) / 8), .end) },
        .cssText("\(day)", size: 10).styled { $0.justifySelf = .center },
      ]
    }
    return .css(.grid, Array(bars.joined())) {
      ($0.gridTemplateRows, $0.gridAutoColumns, $0.gridAutoFlow) = ([.points(96), .auto], [.fr(1)], .column)
      $0.setGap(4)
    }
  }

  /// Columns as wide as their content, around one that wraps.
  private static func table(using random: inout SeededRandom) -> Element {
    let rows: [[Element]] = random.several(3...6) { random in
      [
        .cssText(random.clockTime(), size: 12), .cssText(random.title(), size: 13),
        .cssText(random.tally(), size: 13).styled { $0.justifySelf = .end },
      ]
    }
    return .css(.grid, Array(rows.joined())) {
      $0.gridTemplateColumns = [.maxContent, .minmax(.points(0), .fr(1)), .fitContent(.points(64))]
      ($0.rowGap, $0.columnGap, $0.alignContent) = (.points(6), .points(10), .start)
    }
  }
}
