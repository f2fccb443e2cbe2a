import BenchSupport
import LayoutEngine

/// A table as one grid, with a column as wide as its content. The row under the pointer shows its buttons, and a tooltip
/// opens where the pointer rests.
enum TableHover: AppScreen {
  /// The row's cells, which `window` takes out of it.
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    let actions: Element = Element.bar([.glyph(20), .glyph(20)]).hidden.named("\(id).actions")
    let cells: [[Element]] = [
      [.glyph(16)], [.glyph(24), .caption(random.title()).filling], [.caption(random.handle()).filling],
      [.caption(random.age())], [.caption(random.tally())], [actions],
    ]
    return .stack(cells.map { Element.bar($0).styled { $0.minHeight = 36 } })
  }

  static func window(rows: [Element]) -> Element {
    let header: [Element] = ["", "Name", "Owner", "Changed", "Views", ""].map {
      .bar([.caption($0)], height: 40)
    }
    let table: Element = .css(.grid, header + rows.flatMap(\.children)) {
      $0.gridTemplateColumns = [
        .points(40), .minmax(.points(0), .fr(2)), .minmax(.points(0), .fr(1)), .maxContent, .points(96),
        .points(80),
      ]
      ($0.rowGap, $0.flexShrink) = (1, 0)
    }
    return AppWindow.make(
      content: [
        .bar(["Filter", "Sort", "Export"].map(AppWindow.button), height: 44), AppWindow.list([table]),
      ],
      floating: [AppWindow.popup("tooltip", width: 240, [Element.caption("").named("tip")])])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    var (row, direction): (Int, Int) = (0, 1)
    while user.stepCount < 60 {
      if user.stepCount > 0 { try user.show("row\(row).actions", false) }
      if random.chance(0.2) { direction = -direction }
      if !(0..<12).contains(row + direction) { direction = -direction }
      row += direction
      try user.show("row\(row).actions", true)
      user.step()
      guard random.chance(0.2) else { continue }
      try user.write(random.prose(sentences: 1...2), in: "tip")
      try user.place("tooltip", x: Float(random.int(in: 300...900)), y: Float(220 + 37 * row))
      try user.show("tooltip", true)
      user.step()
      try user.show("tooltip", false)
    }
  }
}
