/// One node of a scene: plain values, with the meaning that `docs/scenes.md` gives each key.
public struct Node: Hashable, Sendable {
  /// What a node is. An engine is given only the kinds that it names as features.
  @nonexhaustive public enum Kind: UInt8, CaseIterable, Sendable {
    case box, text, row, column, flow, overlay, grid, masonry, radial, fits, flex

    /// Whether nodes of this kind never have children.
    @inlinable public var isLeaf: Bool { self == .box || self == .text }
  }

  /// How a width or a height is found.
  @nonexhaustive public enum Sizing: Hashable, Sendable {
    case hug
    case fill
    case points(Float)
    /// A share of the parent's inner width, where 1 is all of it. Heights never use it.
    case fraction(Float)
  }

  /// Where children go across the axis of a row or column.
  @nonexhaustive public enum Align: UInt8, CaseIterable, Sendable {
    case start, center, end
  }

  /// Where the run of children goes along the axis of a row or column.
  @nonexhaustive public enum Justify: UInt8, CaseIterable, Sendable {
    case start, center, end, between
  }

  /// How the width is found. A root ignores it and takes the viewport's width.
  public package(set) var width: Sizing = .hug
  /// Decides which of the other values have a meaning.
  public package(set) var kind: Kind
  /// Where a row or column puts each child across its axis.
  public package(set) var align: Align = .start
  /// Where a row or column puts the run of children along its axis.
  public package(set) var justify: Justify = .start
  /// How the height is found. It is never a `fraction`.
  public package(set) var height: Sizing = .hug
  /// Width ÷ height, or 0 for none. It wins over `height`.
  public package(set) var aspect: Float = 0
  /// The node's share when it fills a row's width or a column's height.
  public package(set) var weight: Int32 = 1
  /// The padding of a container. A node is never smaller than its padding.
  public package(set) var padding: Insets = .zero
  /// The space between children, and between the rows of a `grid`.
  public package(set) var spacing: Float = 0
  /// The space between the lines of a `flow`.
  public package(set) var lineSpacing: Float = 0
  /// The number of direct children.
  public package(set) var childCount: Int32 = 0
  /// The number of nodes from this one to its last descendant: the next sibling is that far ahead.
  public package(set) var subtreeSize: Int32 = 1
  @usableFromInline var contentIndex: Int32 = -1
  @usableFromInline var styleIndex: Int32 = -1
  @usableFromInline var tieIndex: Int32 = -1
  /// The horizontal position of a layer in its `overlay`, from 0 to 1.
  public package(set) var x: Float = 0
  /// The vertical position of a layer in its `overlay`, from 0 to 1.
  public package(set) var y: Float = 0
  /// The number of columns of a `grid` or a `masonry`.
  public package(set) var columns: Int32 = 1
  /// The radius of a `radial`.
  public package(set) var radius: Float = 0
  /// Where a `radial` puts its first child, in degrees clockwise from 3 o'clock.
  public package(set) var startAngle: Float = 0

  package init(kind: Kind) { self.kind = kind }

  /// What to ask the measurer about: set on every `text`, and on a `flex` leaf with `text` or `content`.
  @inlinable public var content: ContentID? { contentIndex < 0 ? nil : ContentID(rawValue: contentIndex) }
}
