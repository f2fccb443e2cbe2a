/// The CSS properties of a node: a flex container, a grid, a block or a leaf.
///
/// The defaults are CSS's, except `display: flex`, `position: relative` and `box-sizing: border-box`.
///
/// Making or copying a style allocates nothing, unless it has values of variable size: calculations, track lists,
/// areas or names. Copies share those, and they are freed with the last style or node that uses them.
@frozen public struct FlexStyle: Hashable, Sendable {
  // This and its parts are frozen so that other modules see the defaults, and make a style from constants.
  @usableFromInline package var scalars: Scalars = Scalars()
  @usableFromInline package var numbers: Numbers = Numbers()
  @usableFromInline package var references: References?

  /// The defaults.
  @inlinable public init() {}

  /// The defaults with some changes, as in `FlexStyle { $0.width = 40 }`.
  @inlinable public init(_ configure: (inout FlexStyle) -> Void) { configure(&self) }

  /// `flex-grow`.
  @inlinable public var flexGrow: Float {
    get { scalars.flexGrow }
    set { scalars.flexGrow = newValue }
  }

  /// `flex-shrink`.
  @inlinable public var flexShrink: Float {
    get { scalars.flexShrink }
    set { scalars.flexShrink = newValue }
  }

  /// `aspect-ratio`: width ÷ height, or 0 for `auto`.
  @inlinable public var aspectRatio: Float {
    get { scalars.aspectRatio }
    set { scalars.aspectRatio = newValue }
  }

  /// `display`.
  @inlinable public var display: Display {
    get { scalars.display }
    set { scalars.display = newValue }
  }

  /// `direction`, or `nil` to inherit it.
  @inlinable public var direction: Direction? {
    get { scalars.direction }
    set { scalars.direction = newValue }
  }

  /// `box-sizing`.
  @inlinable public var boxSizing: BoxSizing {
    get { scalars.boxSizing }
    set { scalars.boxSizing = newValue }
  }

  /// `position`.
  @inlinable public var position: Position {
    get { scalars.position }
    set { scalars.position = newValue }
  }

  /// `overflow-x`.
  @inlinable public var overflowX: Overflow {
    get { scalars.overflowX }
    set { scalars.overflowX = newValue }
  }

  /// `overflow-y`.
  @inlinable public var overflowY: Overflow {
    get { scalars.overflowY }
    set { scalars.overflowY = newValue }
  }

  /// `flex-direction`.
  @inlinable public var flexDirection: FlexDirection {
    get { scalars.flexDirection }
    set { scalars.flexDirection = newValue }
  }

  /// `flex-wrap`.
  @inlinable public var flexWrap: Wrap {
    get { scalars.flexWrap }
    set { scalars.flexWrap = newValue }
  }

  /// `justify-content`.
  @inlinable public var justifyContent: ContentAlignment {
    get { scalars.justifyContent }
    set { scalars.justifyContent = newValue }
  }

  /// `align-content`.
  @inlinable public var alignContent: ContentAlignment {
    get { scalars.alignContent }
    set { scalars.alignContent = newValue }
  }

  /// `align-items`.
  @inlinable public var alignItems: ItemAlignment {
    get { scalars.alignItems }
    set { scalars.alignItems = newValue }
  }

  /// `align-self`.
  @inlinable public var alignSelf: ItemAlignment {
    get { scalars.alignSelf }
    set { scalars.alignSelf = newValue }
  }

  /// `justify-items`.
  @inlinable public var justifyItems: ItemAlignment {
    get { scalars.justifyItems }
    set { scalars.justifyItems = newValue }
  }

  /// `justify-self`.
  @inlinable public var justifySelf: ItemAlignment {
    get { scalars.justifySelf }
    set { scalars.justifySelf = newValue }
  }

  /// The `safe` and `unsafe` keywords of the six alignment properties.
  @inlinable public var safety: Safety {
    get { scalars.safety }
    set { scalars.safety = newValue }
  }

  /// `grid-auto-flow`.
  @inlinable public var gridAutoFlow: GridAutoFlow {
    get { scalars.gridAutoFlow }
    set { scalars.gridAutoFlow = newValue }
  }

  /// `order`. A flex or grid container lays out its items from the lowest to the highest.
  @inlinable public var order: Int32 {
    get { numbers.order }
    set { numbers.order = newValue }
  }

  /// `overflow`. Setting it sets both axes. Reading it gives `overflowX`, or `overflowY` if that is `visible`.
  @inlinable public var overflow: Overflow {
    get { overflowX == .visible ? overflowY : overflowX }
    set { (overflowX, overflowY) = (newValue, newValue) }
  }

  /// Whether either axis is `hidden` or `scroll`. CSS then makes the node scroll on both axes, which takes
  /// away its automatic minimum size and keeps its children's margins inside it.
  @inlinable public var isScrollContainer: Bool { scalars.isScrollContainer }
}
