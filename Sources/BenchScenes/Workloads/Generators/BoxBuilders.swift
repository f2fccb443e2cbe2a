import LayoutEngine

/// Shorthand for writing cells of CSS boxes. A `nil` child is an optional part that this cell lacks.
extension Element {
  static func css(
    _ display: FlexStyle.Display, _ children: [Element?] = [], _ style: (inout FlexStyle) -> Void = { _ in }
  ) -> Element {
    Element(.flex, children: children.compactMap(\.self)).styled {
      $0.display = display
      style(&$0)
    }
  }

  /// A block of text.
  static func cssText(_ string: String, size: Float, lineHeight: Float? = nil) -> Element {
    Element(.flex, content: .text(Text(string, fontSize: size, lineHeight: lineHeight))).styled {
      $0.display = .block
    }
  }

  static func cssIcon(_ side: Float) -> Element {
    css(.block) { ($0.width, $0.height, $0.flexShrink) = (.points(side), .points(side), 0) }
  }

  /// Changes the style of a `flex` node.
  func styled(_ change: (inout FlexStyle) -> Void) -> Element {
    var style: FlexStyle = self.style ?? FlexStyle()
    change(&style)
    return with { $0.style = style }
  }

  func margins(top: Float, bottom: Float) -> Element {
    styled { ($0.margin.top, $0.margin.bottom) = (.points(top), .points(bottom)) }
  }
}

extension FlexStyle {
  mutating func setGap(_ points: Float) { (rowGap, columnGap) = (.points(points), .points(points)) }
}

extension FlexStyle.Sides<FlexStyle.Length> {
  init(vertical: Float, horizontal: Float) {
    self.init(
      top: .points(vertical), right: .points(horizontal), bottom: .points(vertical), left: .points(horizontal)
    )
  }
}
