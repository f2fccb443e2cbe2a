import BenchSupport
import LayoutEngine

/// A whiteboard of absolute notes. The dragged one comes to the front, and the status bar shows where it is.
enum BoxDrag: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    let header: Element = .bar(
      [.glyph(16), .caption(random.pick(Phrases.topics)).filling, .glyph(12)], height: 28)
    let (x, y): (Float, Float) = (Float(random.int(in: 0...8000)), Float(random.int(in: 0...8000)))
    return Element.stack([header, .caption(random.prose(sentences: 1...2), size: 12)], gap: 4).styled {
      $0 = $0.placed(x: x, y: y).width(200).padding(8).border(1)
    }.named(id)
  }

  static func window(rows: [Element]) -> Element {
    let board: Element = Element.stack(rows).styled { ($0.width, $0.height) = (8400, 8400) }.named("board")
    let tools: Element = .bar(["Select", "Note", "Arrow", "Frame"].map(AppWindow.button), height: 44)
    return AppWindow.make(content: [tools, AppWindow.list([board])])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    for note in (0..<3).map({ "row\($0)" }) {
      guard let inset = try user.node(note).style?.inset, case .points(var x) = inset.left,
        case .points(var y) = inset.top
      else { continue }
      try user.make(.move(note, into: "board", at: user.childCount(of: "board") - 1))
      user.step()
      let speed: (x: Int, y: Int) = (random.int(in: -9...9), random.int(in: -9...9))
      for _ in 0..<32 {
        x += Float(speed.x + random.int(in: -2...2))
        y += Float(speed.y + random.int(in: -2...2))
        try user.place(note, x: x, y: y)
        try user.write("x \(x.written), y \(y.written)", in: "status")
        user.step()
      }
    }
  }
}
