/// A node of a translated cell, with all below it.
struct FlexboxNode {
  var style: FlexStyle
  /// Whether it holds the content of its counterpart.
  var hasContent: Bool = false
  /// Whether the translation added this node. A helper has no counterpart in the scene.
  var isHelper: Bool
  var children: [FlexboxNode] = []

  /// Starts from CSS's defaults, except that the node does not shrink, because core nodes never do.
  init(isHelper: Bool, children: [FlexboxNode] = [], configure: (inout FlexStyle) -> Void = { _ in }) {
    self.style = FlexStyle()
    self.isHelper = isHelper
    self.children = children
    style.flexShrink = 0
    configure(&style)
  }

}

extension FlexStyle.Sides {
  /// The side where text starts.
  subscript(leading direction: Direction) -> Value {
    get { direction == .rtl ? right : left }
    set { if direction == .rtl { right = newValue } else { left = newValue } }
  }

  /// The side where text ends.
  subscript(trailing direction: Direction) -> Value {
    get { direction == .rtl ? left : right }
    set { if direction == .rtl { left = newValue } else { right = newValue } }
  }
}

extension FlexStyle.Sides<FlexStyle.Length> {
  init(_ insets: Insets, direction: Direction) {
    self.init(all: .points(0))
    (top, bottom) = (.points(insets.top), .points(insets.bottom))
    self[leading: direction] = .points(insets.leading)
    self[trailing: direction] = .points(insets.trailing)
  }
}
