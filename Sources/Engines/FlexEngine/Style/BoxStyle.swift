import LayoutScene

/// The properties that most boxes set, resolved once as far as they can be without a size.
/// The one-byte properties stand between the lengths, where they fill what would be padding.
struct BoxStyle {
  enum Placement: UInt8 {
    case inFlow, absolute, hidden
    /// Out of flow like `absolute`, but in the parent's content box and placed by `RareStyle.anchor`.
    case layer
  }

  /// Facts about the style that save reading the rest of it.
  struct Traits: OptionSet {
    let rawValue: UInt8

    /// `min-width` is `auto` and the box does not clip.
    static var hasAutoMinWidth: Traits { Traits(rawValue: 1 << 0) }
    static var hasAutoMinHeight: Traits { Traits(rawValue: 1 << 1) }
    /// `overflow` is not `visible`.
    static var clips: Traits { Traits(rawValue: 1 << 2) }
    static var sizesContentBox: Traits { Traits(rawValue: 1 << 3) }
    static var hasRareStyle: Traits { Traits(rawValue: 1 << 4) }
    /// A margin, padding or gap is a percentage.
    static var hasPercentSpacing: Traits { Traits(rawValue: 1 << 5) }
    /// As an item, it needs a step that the fast paths leave out.
    static var isIrregular: Traits { Traits(rawValue: 1 << 6) }
    /// As an item, it comes out differently when its container's height is definite.
    static var usesDefiniteHeight: Traits { Traits(rawValue: 1 << 7) }
  }

  var rare: UnsafeMutablePointer<RareStyle>
  var width: Length = .auto
  var traits: Traits = []
  var placement: Placement = .inFlow
  var alignSelf: FlexStyle.ItemAlignment = .auto
  var height: Length = .auto
  var flexDirection: FlexStyle.FlexDirection = .row
  var wrap: FlexStyle.Wrap = .nowrap
  var alignItems: FlexStyle.ItemAlignment = .auto
  var basis: Length = .auto
  var justifyContent: FlexStyle.ContentAlignment = .normal
  var alignContent: FlexStyle.ContentAlignment = .normal
  var direction: Direction?
  /// Padding plus border.
  var padding: Edges = Edges()
  var columnGap: Float = 0
  var rowGap: Float = 0
  var grow: Float = 0
  var shrink: Float = 0
  /// What to ask the `LeafMeasurer` about, or negative for nothing.
  var content: Int32 = -1

  var isRow: Bool { flexDirection == .row || flexDirection == .rowReverse }
  var isReversed: Bool { flexDirection == .rowReverse || flexDirection == .columnReverse }
  var isMultiLine: Bool { wrap != .nowrap }
  var wrapsColumns: Bool { isMultiLine && !isRow }
}

/// The properties that most boxes leave alone.
struct RareStyle {
  /// In points, with `auto` as 0.
  var margin: Edges = Edges()
  /// Width ÷ height, or 0 for none.
  var aspectRatio: Float = 0
  /// Above 0, a wrapping row is a grid: each line has this many items, which share its width equally.
  var columns: Int32 = 0
  /// How much of the free space lies before a layer.
  var anchor: (x: Float, y: Float) = (0, 0)
  var minWidth: Length = .auto
  var maxWidth: Length = .auto
  var minHeight: Length = .auto
  var maxHeight: Length = .auto
  var border: Edges = Edges()
  var inset: EdgeLengths = EdgeLengths(all: .auto)
  var marginLengths: EdgeLengths = EdgeLengths(all: .zero)
  var paddingLengths: EdgeLengths = EdgeLengths(all: .zero)
  var columnGap: Length = .zero
  var rowGap: Length = .zero
}
