import BenchSupport
import LayoutEngine

/// Flexbox cards whose lines are too long or too short for their items.
///
/// Yoga resolves flexible lengths in two passes, while CSS repeats until no item violates its limits. The two agree
/// here because each line has at most one item with a limit, every basis lies within its limits, and no item
/// with padding shrinks.
enum SqueezeFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let parts: [Element?] = [
      header(using: &random), body(using: &random), random.chance(0.7) ? options(using: &random) : nil,
      footer(using: &random),
    ]
    return line(gap: 10, parts.compactMap(\.self)).styled {
      ($0.flexDirection, $0.padding) = (.column, FlexStyle.Sides(all: .points(12)))
      $0.border.bottom = 1
    }
  }

  /// Both texts shrink, until the price reaches its minimum.
  private static func header(using random: inout SeededRandom) -> Element {
    let title: Element = text(random.title(), size: 17, maxLines: 2)
      .flexing(shrink: 1, basis: random.pick([280, 340, 400]))
    let price: Element = text("from \(random.int(in: 5...240)).\(random.int(in: 10...99))", size: 14)
      .flexing(shrink: 2, basis: 140).styled { $0.minWidth = .points(random.pick([72, 88, 104])) }
    return line(gap: 8, [box(width: 36, height: 36), title, price]).styled { $0.alignItems = .center }
  }

  /// The text lies beside the photo where there is room, and under it elsewhere. The photo grows to a maximum.
  private static func body(using random: inout SeededRandom) -> Element {
    let photo: Element = Element(.flex).flexing(grow: 1, basis: random.pick([100, 120, 140])).styled {
      ($0.height, $0.maxWidth) = (
        .points(random.pick([80, 96, 120])), .points(random.pick([150, 180, 320]))
      )
    }
    let summary: Element = text(random.prose(sentences: 1...3), size: 14).styled {
      $0.maxHeight = .points(random.pick([70, 105]))
      $0.overflow = .hidden
    }
    let details: Element = line(gap: 6, [summary, seller(using: &random)])
      .flexing(grow: 2, basis: random.pick([170, 210, 250])).styled { $0.flexDirection = .column }
    return line(gap: 10, [photo, details]).styled { ($0.flexWrap, $0.alignItems) = (.wrap, .flexStart) }
  }

  /// The one text that shrinks gives way to its neighbours.
  private static func seller(using random: inout SeededRandom) -> Element {
    let name: Element = text("\(random.handle()) · \(random.age())", size: 12, maxLines: 1).styled {
      $0.flexShrink = 1
    }
    return line(gap: 4, [box(width: 16, height: 16), name, text(random.tally(), size: 12)])
      .styled { $0.alignItems = .center }
  }

  /// Chips wrap, and then grow to fill their lines.
  private static func options(using random: inout SeededRandom) -> Element {
    let chips: [Element] = random.several(3...9) { random in
      text(random.pick(Phrases.topics), size: 13).styled {
        ($0.flexGrow, $0.padding) = (1, FlexStyle.Sides(vertical: 4, horizontal: 10))
      }
    }
    return line(gap: 6, chips).styled { $0.flexWrap = .wrap }
  }

  /// Shrinks on a narrow screen. On a wide one it grows, until the button reaches its maximum.
  private static func footer(using random: inout SeededRandom) -> Element {
    let note: Element = text(random.prose(sentences: 1...1), size: 12, maxLines: 2).flexing(
      grow: 1, shrink: 1, basis: 170)
    let button: Element = line(
      gap: 6, [box(width: 16, height: 16), text(random.pick(["Book", "Add", "Reserve"]), size: 14)]
    )
    .flexing(grow: 2, shrink: 1, basis: 120).styled {
      ($0.justifyContent, $0.alignItems) = (.center, .center)
      ($0.minHeight, $0.maxWidth) = (.points(36), .points(random.pick([130, 160])))
    }
    return line(gap: 8, [note, button]).styled { $0.alignItems = .center }
  }

  private static func line(gap: Float, _ children: [Element]) -> Element {
    rigid(Element(.flex, children: children)).styled {
      ($0.rowGap, $0.columnGap) = (.points(gap), .points(gap))
    }
  }

  private static func text(_ string: String, size: Float, maxLines: Int? = nil) -> Element {
    rigid(Element(.flex, content: .text(Text(string, fontSize: size, maxLines: maxLines))))
  }

  private static func box(width: Float, height: Float) -> Element {
    rigid(Element(.flex)).styled { ($0.width, $0.height) = (.points(width), .points(height)) }
  }

  /// Turns off shrinking, and the automatic minimum size, which Yoga does not have.
  private static func rigid(_ element: Element) -> Element {
    element.styled { ($0.flexShrink, $0.minWidth) = (0, .points(0)) }
  }
}

extension Element {
  fileprivate func flexing(grow: Float = 0, shrink: Float = 0, basis: Float) -> Element {
    styled { ($0.flexGrow, $0.flexShrink, $0.flexBasis) = (grow, shrink, .points(basis)) }
  }
}
