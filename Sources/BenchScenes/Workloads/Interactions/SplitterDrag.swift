import BenchSupport
import LayoutEngine

/// A document of blocks beside a sidebar. Each move of the splitter gives every paragraph another width.
enum SplitterDrag: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    let paragraphs: [Element] = random.several(1...4) {
      Element.cssText($0.prose(sentences: 2...8), size: 16, lineHeight: 24).margins(top: 12, bottom: 12)
    }
    let items: [Element] = random.several(0...4) {
      .cssText($0.prose(sentences: 1...2), size: 16, lineHeight: 24)
    }
    let list: Element = Element.css(.block, items) { $0.padding.left = 32 }.margins(top: 12, bottom: 12)
    let heading: Element = Element.cssText(random.title(), size: 24).margins(top: 32, bottom: 12)
    let byline: Element = .bar([
      .glyph(20), .caption(random.handle()), .spacer, .caption(random.age(), size: 12),
    ])
    return .css(.block, [heading, byline] + paragraphs + [items.isEmpty ? nil : list])
  }

  static func window(rows: [Element]) -> Element {
    let document: Element = AppWindow.list(rows).styled {
      $0 = $0.display(.block).padding(horizontal: 32, vertical: 0)
    }
    return AppWindow.make(content: [document])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    var width: Int = 240
    for frame in 0..<90 {
      width += frame < 55 ? random.int(in: 1...10) : -random.int(in: 1...8)
      try user.restyle("sidebar") { $0.width = .points(Float(width)) }
      user.step()
    }
  }
}
