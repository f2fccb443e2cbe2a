// The raw values are the constants of the C interface and travel to worker processes, so new cases go last.
extension FlexStyle {
  /// `display`.
  @nonexhaustive public enum Display: UInt8, CaseIterable, Sendable {
    case flex
    /// CSS's `none`.
    case hidden
    case block
    /// A block whose margins never collapse with those of its children.
    case flowRoot
    case grid
    /// The node has no box: its children are laid out as children of its parent.
    case contents
  }

  /// `box-sizing`.
  public enum BoxSizing: UInt8, CaseIterable, Sendable { case borderBox, contentBox }

  /// `position`.
  @nonexhaustive public enum Position: UInt8, CaseIterable, Sendable {
    case relative, absolute
    /// The node ignores `inset`, and is not the containing block of absolute descendants.
    case `static`
  }

  /// `overflow-x` and `overflow-y`. Scroll bars take no room, so CSS's `auto` is `scroll`.
  @nonexhaustive public enum Overflow: UInt8, CaseIterable, Sendable {
    case visible, hidden, scroll
    /// Clips without making a scroll container, so it lays out like `visible`.
    case clip
  }

  /// `flex-direction`.
  public enum FlexDirection: UInt8, CaseIterable, Sendable { case row, rowReverse, column, columnReverse }

  /// `flex-wrap`.
  public enum Wrap: UInt8, CaseIterable, Sendable { case nowrap, wrap, wrapReverse }

  /// `grid-auto-flow`.
  public enum GridAutoFlow: UInt8, CaseIterable, Sendable { case row, column, rowDense, columnDense }

  /// `align-items`, `align-self`, `justify-items` and `justify-self`.
  @nonexhaustive public enum ItemAlignment: UInt8, CaseIterable, Sendable {
    /// On an item, the container's value applies. On a container, this is CSS's `normal`.
    case auto
    case stretch, flexStart, flexEnd, start, end, center, baseline
    /// The start or the end in the item's own direction, where `start` and `end` use the container's.
    case selfStart, selfEnd
    /// On an item, the layout mode's default alignment, whatever the container's value is.
    case normal
    /// Only for `justify-items` and `justify-self`.
    case left, right
  }

  /// `justify-content` and `align-content`.
  @nonexhaustive public enum ContentAlignment: UInt8, CaseIterable, Sendable {
    case normal, stretch, flexStart, flexEnd, start, end, center, spaceBetween, spaceAround, spaceEvenly
    /// Only for `justify-content`.
    case left, right
  }

  /// The `safe` or `unsafe` in front of an alignment: what happens to something too large for its space.
  public enum OverflowAlignment: UInt8, CaseIterable, Sendable, BitwiseCopyable {
    /// Neither keyword. It acts like `unsafe`, except on a block's content and on an absolute box.
    case unspecified
    /// It is aligned to the start instead, so that its start stays visible.
    case safe
    /// It keeps the alignment, and may overflow at the start.
    case unsafe
  }

  /// The `safe` or `unsafe` of each alignment property, as in `style.safety.alignSelf = .safe`.
  ///
  /// As in CSS, it applies only to a position such as `center` or `end`: not to `stretch`, `baseline` or
  /// `spaceBetween`. An item whose alignment is `auto` takes the container's keyword along with its alignment.
  @frozen public struct Safety: Hashable, Sendable, BitwiseCopyable {
    /// For `justify-content`.
    public var justifyContent: OverflowAlignment = .unspecified
    /// For `align-content`.
    public var alignContent: OverflowAlignment = .unspecified
    /// For `align-items`.
    public var alignItems: OverflowAlignment = .unspecified
    /// For `align-self`.
    public var alignSelf: OverflowAlignment = .unspecified
    /// For `justify-items`.
    public var justifyItems: OverflowAlignment = .unspecified
    /// For `justify-self`.
    public var justifySelf: OverflowAlignment = .unspecified

    /// Neither keyword on any property.
    @inlinable public init() {}
  }
}
