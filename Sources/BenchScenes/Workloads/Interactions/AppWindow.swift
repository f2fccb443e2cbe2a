import LayoutEngine

/// The parts that all the screens share. They use flexbox alone, and say `flex-shrink: 0` and `min-width: 0` where
/// style sheets do, so that Yoga agrees with CSS on them.
enum AppWindow {
  static let width: Float = 1440

  /// A toolbar and a status bar, around a sidebar, a splitter and the tabs of `content`. `floating` lies above all.
  static func make(content: [Element], floating: [Element] = []) -> Element {
    let menus: [Element] = ["File", "Edit", "View", "Go", "Window", "Help"].map(button)
    let search: Element = .bar([.glyph(16), .caption("Search")]).styled {
      ($0.width, $0.border) = (280, .init(all: 1))
    }
    let toolbar: Element = .bar([.glyph(24)] + menus + [.spacer, search, .glyph(28)], height: 48)
    let places: [Element] = Phrases.topics.prefix(10).map {
      .bar([.glyph(16), .caption($0).filling, .caption("\($0.count)", size: 12)], height: 32)
    }
    let sidebar: Element = .stack(places).styled { ($0.width, $0.overflow) = (240, .scroll) }.named("sidebar")
    let tabs: Element = .bar(Phrases.nouns.prefix(4).map { .bar([.caption($0), .glyph(12)]) }, height: 36)
    let panes: [Element] = [
      sidebar, Element.stack([]).styled { $0.width = 4 }, .stack([tabs] + content).filling,
    ]
    let status: Element = .bar(
      [.caption("Ready", size: 12).named("status"), .spacer, .caption("UTF-8", size: 12), .glyph(14)],
      height: 24)
    return Element.stack([toolbar, .css(.flex, panes).filling, status] + floating).styled { $0.height = 900 }
      .named("window")
  }

  /// A column that takes the room that is left, and scrolls. Its id is `list`.
  static func list(_ rows: [Element]) -> Element {
    Element.stack(rows).filling.styled { $0.overflow = .scroll }.named("list")
  }

  static func button(_ title: String) -> Element { .bar([.caption(title)], height: 28) }

  /// An absolute box that starts hidden.
  static func popup(_ id: String, width: Float, _ children: [Element]) -> Element {
    Element.stack(children).styled {
      $0 = $0.placed(x: 0, y: 0).width(.points(width)).padding(4).border(1)
    }
    .hidden.named(id)
  }
}

extension Element {
  static var spacer: Element { css(.flex) { $0.flexGrow = 1 } }

  static func glyph(_ side: Float) -> Element { square(side).styled { $0.flexShrink = 0 } }

  /// A padded row of centred children.
  static func bar(_ children: [Element], height: Float? = nil) -> Element {
    css(.flex, children) {
      $0 = $0.alignItems(.center).gap(8).padding(horizontal: 8, vertical: 0).shrink(0)
      $0.height = height.map { .points($0) } ?? .auto
    }
  }

  static func stack(_ children: [Element], gap: Float = 0) -> Element {
    css(.flex, children) { $0 = $0.flexDirection(.column).gap(.points(gap)).shrink(0) }
  }

  static func caption(_ string: String, size: Float = 14) -> Element {
    Element(
      .flex, content: .text(Text(string, fontSize: size, lineHeight: size + 6)), style: FlexStyle().shrink(0))
  }

  /// As `flex: 1 1 0; min-width: 0; min-height: 0`.
  var filling: Element { styled { $0 = $0.grow(1).shrink(1).basis(0).minWidth(0).minHeight(0) } }

  var hidden: Element { styled { $0.display = .hidden } }
}

extension FlexStyle {
  /// An absolute box, by physical sides, as a scene file has them.
  func placed(x: Float, y: Float) -> FlexStyle {
    styled { ($0.position, $0.inset.left, $0.inset.top) = (.absolute, .points(x), .points(y)) }
  }
}
