import BenchSupport
import LayoutEngine

/// A list of tasks. A copy of the dragged one follows the pointer, and the task changes places with each that it
/// passes. Now and then one is sent to the top.
enum ListReorder: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    let note: [Element] = random.chance(0.4) ? [.caption(random.prose(sentences: 1...3), size: 12)] : []
    let tags: [Element] = random.several(0...2) {
      .bar([.caption($0.pick(Phrases.topics), size: 12)], height: 22)
    }
    let parts: [Element] = [.glyph(12), .glyph(18), .stack([.caption(random.title())] + note).filling]
    return Element.bar(parts + tags + [.glyph(24)]).styled {
      ($0.padding, $0.border.bottom) = (FlexStyle.Sides(all: 8), 1)
    }.named(id)
  }

  static func window(rows: [Element]) -> Element {
    AppWindow.make(
      content: [
        .bar([.caption("Tasks", size: 20), .spacer, AppWindow.button("Add")], height: 56),
        AppWindow.list(rows),
      ],
      floating: [AppWindow.popup("ghost", width: 600, [Element.caption("").named("ghost.title")])])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    for task in random.shuffled((0..<6).map { "row\($0)" }) {
      let direction: Int = random.pick([-1, 1])
      try user.write(random.title(), in: "ghost.title")
      try user.show("ghost", true)
      for frame in 0..<12 {
        try user.place("ghost", x: 300, y: Float(450 + 20 * frame * direction))
        if frame % 2 == 1 {
          try user.make(.move(task, into: "list", at: max(0, user.index(of: task) + direction)))
        }
        user.step()
      }
      try user.show("ghost", false)
      user.step()
      guard task == "row0" || task == "row3" else { continue }
      try user.make(.move(task, into: "list", at: 0))
      user.step()
    }
  }
}

/// The same list while nothing happens, as an app that lays out in every display frame has it.
enum Idling: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    ListReorder.row(id, using: &random)
  }

  static func window(rows: [Element]) -> Element { ListReorder.window(rows: rows) }

  static func act(as user: inout AppUser, using random: inout SeededRandom) {
    for _ in 0..<60 { user.step() }
  }
}
