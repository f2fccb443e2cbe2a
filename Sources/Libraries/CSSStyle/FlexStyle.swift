/// The CSS properties of a node: a flex container, a grid, a block or a leaf.
///
/// The defaults are CSS's, except `display: flex`, `position: relative` and `box-sizing: border-box`.
///
/// A style is plain bytes, so copying one counts no references. Values of variable size (calculations, track
/// lists, areas and names) are 4-byte handles into storage that all threads share and that is never freed.
/// Equal values are stored once. Making a value takes a lock and a hash lookup, and reading one takes neither.
/// Each distinct value keeps about 100 bytes plus twice its own size, so do not make a new one for every frame
/// of an endless animation. Plain points and percentages are stored in the style and keep nothing.
public struct FlexStyle: Hashable, Sendable {
  // The order leaves no padding between properties, so that equal bytes can stand for equal styles: first those
  // whose size is a multiple of 4, then the lengths, then single bytes.

  /// `flex-grow`.
  public var flexGrow: Float = 0
  /// `flex-shrink`.
  public var flexShrink: Float = 1
  /// `aspect-ratio`: width ÷ height, or 0 for `auto`.
  public var aspectRatio: Float = 0
  /// `border-width`, in points.
  public var border: Sides<Float> = Sides(all: 0)
  /// `order`. A flex or grid container lays out its items from the lowest to the highest.
  public var order: Int32 = 0
  /// `grid-row-start` and `grid-row-end`.
  public var gridRow: GridPlacement = GridPlacement()
  /// `grid-column-start` and `grid-column-end`.
  public var gridColumn: GridPlacement = GridPlacement()
  /// `grid-template-rows`.
  public var gridTemplateRows: TrackList = TrackList()
  /// `grid-template-columns`.
  public var gridTemplateColumns: TrackList = TrackList()
  /// `grid-template-areas`.
  public var gridTemplateAreas: GridAreas = GridAreas()
  /// `grid-auto-rows`. An empty list is `auto`. Only the tracks count: names and repeats are ignored.
  public var gridAutoRows: TrackList = TrackList()
  /// `grid-auto-columns`. An empty list is `auto`. Only the tracks count: names and repeats are ignored.
  public var gridAutoColumns: TrackList = TrackList()
  @usableFromInline var lengths: PackedLengths<21> = PackedLengths()
  /// `display`.
  public var display: Display = .flex
  /// `direction`, or `nil` to inherit it.
  public var direction: Direction?
  /// `box-sizing`.
  public var boxSizing: BoxSizing = .borderBox
  /// `position`.
  public var position: Position = .relative
  /// `overflow-x`.
  public var overflowX: Overflow = .visible
  /// `overflow-y`.
  public var overflowY: Overflow = .visible
  /// `flex-direction`.
  public var flexDirection: FlexDirection = .row
  /// `flex-wrap`.
  public var flexWrap: Wrap = .nowrap
  /// `justify-content`.
  public var justifyContent: ContentAlignment = .normal
  /// `align-content`.
  public var alignContent: ContentAlignment = .normal
  /// `align-items`.
  public var alignItems: ItemAlignment = .auto
  /// `align-self`.
  public var alignSelf: ItemAlignment = .auto
  /// `justify-items`.
  public var justifyItems: ItemAlignment = .auto
  /// `justify-self`.
  public var justifySelf: ItemAlignment = .auto
  /// The `safe` and `unsafe` keywords of the six alignment properties.
  public var safety: Safety = Safety()
  /// `grid-auto-flow`.
  public var gridAutoFlow: GridAutoFlow = .row

  /// The defaults.
  @inlinable public init() {
    (rowGap, columnGap) = (.points(0), .points(0))
    (margin, padding) = (Sides(all: .points(0)), Sides(all: .points(0)))
  }

  /// `overflow`. Setting it sets both axes. Reading it gives `overflowX`, or `overflowY` if that is `visible`.
  @inlinable public var overflow: Overflow {
    get { overflowX == .visible ? overflowY : overflowX }
    set { (overflowX, overflowY) = (newValue, newValue) }
  }

  /// Whether either axis is `hidden` or `scroll`. CSS then makes the node scroll on both axes, which takes
  /// away its automatic minimum size and keeps its children's margins inside it.
  @inlinable public var isScrollContainer: Bool {
    overflowX == .hidden || overflowX == .scroll || overflowY == .hidden || overflowY == .scroll
  }

  /// `grid-area` with one name: places the node in that area of its container's `gridTemplateAreas`.
  @inlinable public mutating func setGridArea(_ name: GridName) {
    gridRow = GridPlacement(start: .named(name), end: .named(name))
    gridColumn = gridRow
  }
}

/// The lengths, each at its own place in `lengths`. A property with four sides takes four places. A new length takes
/// the next place, and raises the count in the type of `lengths`. The default is `auto` unless a comment says
/// otherwise.
extension FlexStyle {
  /// A length by its place, for code that visits every property.
  @inlinable package subscript(lengthAt place: Int) -> Length {
    get { lengths[place] }
    set { lengths[place] = newValue }
  }

  /// `flex-basis`.
  @inlinable public var flexBasis: Length {
    get { lengths[0] }
    set { lengths[0] = newValue }
  }

  /// `width`.
  @inlinable public var width: Length {
    get { lengths[1] }
    set { lengths[1] = newValue }
  }

  /// `height`.
  @inlinable public var height: Length {
    get { lengths[2] }
    set { lengths[2] = newValue }
  }

  /// `min-width`.
  @inlinable public var minWidth: Length {
    get { lengths[3] }
    set { lengths[3] = newValue }
  }

  /// `min-height`.
  @inlinable public var minHeight: Length {
    get { lengths[4] }
    set { lengths[4] = newValue }
  }

  /// `max-width`.
  @inlinable public var maxWidth: Length {
    get { lengths[5] }
    set { lengths[5] = newValue }
  }

  /// `max-height`.
  @inlinable public var maxHeight: Length {
    get { lengths[6] }
    set { lengths[6] = newValue }
  }

  /// `row-gap`. The default is 0.
  @inlinable public var rowGap: Length {
    get { lengths[7] }
    set { lengths[7] = newValue }
  }

  /// `column-gap`. The default is 0.
  @inlinable public var columnGap: Length {
    get { lengths[8] }
    set { lengths[8] = newValue }
  }

  /// `top`, `right`, `bottom` and `left`.
  @inlinable public var inset: Sides<Length> {
    get { lengths[sides: 9] }
    set { lengths[sides: 9] = newValue }
  }

  /// `margin`. A percentage is of the containing block's width, on every side. The default is 0.
  @inlinable public var margin: Sides<Length> {
    get { lengths[sides: 13] }
    set { lengths[sides: 13] = newValue }
  }

  /// `padding`. A percentage is of the containing block's width, on every side. The default is 0.
  @inlinable public var padding: Sides<Length> {
    get { lengths[sides: 17] }
    set { lengths[sides: 17] = newValue }
  }
}
