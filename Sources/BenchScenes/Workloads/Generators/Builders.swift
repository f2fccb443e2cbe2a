import BenchSupport
import LayoutEngine

/// Shorthand for writing cells. A `nil` child is an optional part that this cell lacks.
extension Element {
  static func box(width: Float, height: Float) -> Element {
    Element(.box).width(.points(width)).height(.points(height))
  }

  static func icon(_ side: Float) -> Element { box(width: side, height: side) }

  static func image(width: Node.Sizing = .fill, aspect: Float) -> Element {
    Element(.box).width(width).with { $0.node.aspect = aspect }
  }

  static func label(_ string: String, size: Float, maxLines: Int? = nil) -> Element {
    Element(.text, content: .text(Text(string, fontSize: size, maxLines: maxLines)))
  }

  static func row(
    spacing: Float = 0, align: Node.Align = .start, justify: Node.Justify = .start, _ children: [Element?]
  ) -> Element {
    container(.row, spacing: spacing, children).with { ($0.node.align, $0.node.justify) = (align, justify) }
  }

  static func column(spacing: Float = 0, align: Node.Align = .start, _ children: [Element?]) -> Element {
    container(.column, spacing: spacing, children).with { $0.node.align = align }
  }

  static func flow(spacing: Float, _ children: [Element]) -> Element {
    container(.flow, spacing: spacing, children).width(.fill).with { $0.node.lineSpacing = spacing }
  }

  static func overlay(_ children: [Element?]) -> Element { container(.overlay, spacing: 0, children) }

  /// A `grid` or a `masonry`.
  static func tiles(_ kind: Node.Kind, columns: Int, spacing: Float, _ children: [Element]) -> Element {
    container(kind, spacing: spacing, children).width(.fill).with { $0.node.columns = Int32(columns) }
  }

  /// A short text in a padded capsule.
  static func chip(_ string: String, size: Float = 12) -> Element {
    row([label(string, size: size)]).padding(vertical: 4, horizontal: 8)
  }

  /// A title that takes the room that a short note beside it leaves.
  static func heading(_ title: String, note: String) -> Element {
    row(
      spacing: 8, align: .center, [label(title, size: 18, maxLines: 2).width(.fill), label(note, size: 13)]
    )
    .width(.fill)
  }

  func width(_ width: Node.Sizing) -> Element { with { $0.node.width = width } }

  func height(_ height: Node.Sizing) -> Element { with { $0.node.height = height } }

  func padding(vertical: Float, horizontal: Float) -> Element {
    with {
      $0.node.padding = Insets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
    }
  }

  func named(_ id: String) -> Element { with { $0.id = id } }

  /// Places a layer of an overlay.
  func at(x: Float, y: Float) -> Element { with { ($0.node.x, $0.node.y) = (x, y) } }

  func with(_ change: (inout Element) -> Void) -> Element {
    var element: Element = self
    change(&element)
    return element
  }

  private static func container(_ kind: Node.Kind, spacing: Float, _ children: [Element?]) -> Element {
    Element(kind, children: children.compactMap(\.self)).with { $0.node.spacing = spacing }
  }
}

extension SeededRandom {
  mutating func several<Item>(_ count: ClosedRange<Int>, _ make: (inout SeededRandom) -> Item) -> [Item] {
    (0..<int(in: count)).map { _ in make(&self) }
  }
}
