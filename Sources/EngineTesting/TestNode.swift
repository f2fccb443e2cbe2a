@_exported import LayoutEngine

/// A node and its descendants, written in code for a test. `Scene(cells:)` turns such trees into a scene.
///
/// The kinds and keys are those of scene files. For a key that has no method here, use `Scene(json:)`.
public struct TestNode: Sendable {
  var element: Element

  private init(_ kind: Node.Kind, content: Content? = nil, style: FlexStyle? = nil, children: [TestNode] = [])
  {
    element = Element(kind, content: content, style: style, children: children.map(\.element))
  }

  /// A leaf without content. A side that has no length hugs, which makes it 0.
  public static func box(width: Float? = nil, height: Float? = nil) -> TestNode {
    TestNode(.box).width(width.map { .points($0) } ?? .hug).height(height.map { .points($0) } ?? .hug)
  }

  /// A text. Every character is half the font size wide, and a line is 1.25 times the font size high.
  public static func text(_ string: String, fontSize: Float = 16, maxLines: Int? = nil) -> TestNode {
    TestNode(.text, content: .text(Text(string, fontSize: fontSize, maxLines: maxLines)))
  }

  /// Children side by side.
  public static func row(_ children: [TestNode]) -> TestNode { TestNode(.row, children: children) }

  /// Children below each other.
  public static func column(_ children: [TestNode]) -> TestNode { TestNode(.column, children: children) }

  /// Children that wrap into lines.
  public static func flow(lineSpacing: Float = 0, _ children: [TestNode]) -> TestNode {
    TestNode(.flow, children: children).setting(\.lineSpacing, to: lineSpacing)
  }

  /// The first child gives the size, and the others are layers on top of it.
  public static func overlay(_ children: [TestNode]) -> TestNode { TestNode(.overlay, children: children) }

  /// Children in columns of equal width.
  public static func grid(columns: Int32, _ children: [TestNode]) -> TestNode {
    TestNode(.grid, children: children).setting(\.columns, to: columns)
  }

  /// A CSS box. All its descendants must be CSS boxes too.
  public static func flex(_ style: FlexStyle = FlexStyle(), _ children: [TestNode] = []) -> TestNode {
    TestNode(.flex, style: style, children: children)
  }

  /// A CSS box that holds a text.
  public static func flex(_ style: FlexStyle = FlexStyle(), text: String, fontSize: Float = 16) -> TestNode {
    TestNode(.flex, content: .text(Text(text, fontSize: fontSize)), style: style)
  }

  /// This node with another `width`.
  public func width(_ width: Node.Sizing) -> TestNode { setting(\.width, to: width) }

  /// This node with another `height`.
  public func height(_ height: Node.Sizing) -> TestNode { setting(\.height, to: height) }

  /// This node with a ratio of width to height.
  public func aspect(_ aspect: Float) -> TestNode { setting(\.aspect, to: aspect) }

  /// This node with another share of the room that it fills.
  public func weight(_ weight: Int32) -> TestNode { setting(\.weight, to: weight) }

  /// This container with the same padding on every side.
  public func padding(_ length: Float) -> TestNode { padding(Insets(all: length)) }

  /// This container with padding.
  public func padding(_ insets: Insets) -> TestNode { setting(\.padding, to: insets) }

  /// This container with space between its children.
  public func spacing(_ spacing: Float) -> TestNode { setting(\.spacing, to: spacing) }

  /// This row or column with its children aligned across its axis.
  public func align(_ align: Node.Align) -> TestNode { setting(\.align, to: align) }

  /// This row or column with its children distributed along its axis.
  public func justify(_ justify: Node.Justify) -> TestNode { setting(\.justify, to: justify) }

  /// This layer at a place in its overlay, from 0 to 1 along each axis.
  public func at(x: Float, y: Float) -> TestNode { setting(\.x, to: x).setting(\.y, to: y) }

  private func setting<Value>(_ key: WritableKeyPath<Node, Value>, to value: Value) -> TestNode {
    var changed: TestNode = self
    changed.element.node[keyPath: key] = value
    return changed
  }
}
