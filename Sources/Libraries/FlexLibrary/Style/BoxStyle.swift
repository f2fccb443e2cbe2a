/// A style prepared for layout: whatever can be worked out without knowing a containing block. All sizes are
/// those of the border box, whatever `box-sizing` says.
struct BoxStyle: ~Copyable {
  /// How a box takes part in its parent's layout.
  enum Placement: UInt8 {
    case inFlow, absolute, hidden, contents
  }

  /// How a box lays out its children.
  enum Mode: UInt8 {
    case row, column, block, grid
  }

  var traits: Traits
  let placement: Placement
  let mode: Mode
  /// For the fast paths, which meet no alignment that depends on a direction.
  let alignSelf: SelfAlignment?
  let alignItems: SelfAlignment
  let widthKind: SizeKind
  let heightKind: SizeKind
  let isContentBox: Bool
  /// Padding plus border.
  var padding: Edges
  /// With `auto` as 0.
  var margin: Edges
  /// Each of these four is indefinite unless it is given in points.
  var width: Float = 0
  var height: Float = 0
  /// The flex base size in a row and in a column.
  var baseWidth: Float = 0
  var baseHeight: Float = 0
  /// The limits in a containing block of unknown size: a percentage counts as 0 in a minimum, and voids a maximum.
  var widthLimits: SizeLimits = SizeLimits(least: 0, greatest: 0)
  var heightLimits: SizeLimits = SizeLimits(least: 0, greatest: 0)
  /// The hypothetical main size in a row, and the height within its limits, if the style alone decides them.
  var hypotheticalWidth: Float = 0
  var fixedHeight: Float = 0
  /// With percentages as 0.
  let columnGap: Float
  let rowGap: Float

  @inline(always) init(_ css: DeclaredStyle) {
    isContentBox = css.boxSizing == .contentBox
    traits = Traits(css)
    placement =
      switch css.display {
      case .hidden: .hidden
      case .contents: .contents
      default: css.position == .absolute ? .absolute : .inFlow
      }
    mode =
      switch css.display {
      case .flex: css.flexDirection == .row || css.flexDirection == .rowReverse ? .row : .column
      case .grid: .grid
      default: .block
      }
    alignSelf = css.alignSelf == .auto ? nil : SelfAlignment(css.alignSelf)
    alignItems = SelfAlignment(css.alignItems)
    (widthKind, heightKind) = (css.width.kind, css.height.kind)
    padding = Edges(css.padding.pointsOrZero + css.borderWidths)
    margin = Edges(css.margin.pointsOrZero)
    (columnGap, rowGap) = (max(css.columnGap.spacing(of: 0), 0), max(css.rowGap.spacing(of: 0), 0))
    resolveSizes(of: css)
  }

  /// Works out the sizes that depend on the padding.
  @inline(always) mutating func resolveSizes(of css: DeclaredStyle) {
    let (across, down): (Float, Float) = (padding.horizontal, padding.vertical)
    width = borderBox(css.width.points, padding: across)
    height = borderBox(css.height.points, padding: down)
    baseWidth = css.flexBasis.isAuto ? width : borderBox(css.flexBasis.points, padding: across)
    baseHeight = css.flexBasis.isAuto ? height : borderBox(css.flexBasis.points, padding: down)
    widthLimits = limits(css.minWidth, css.maxWidth, padding: across)
    heightLimits = limits(css.minHeight, css.maxHeight, padding: down)
    let isWidthOpen: Bool =
      traits.contains(.hasUnresolvedWidthLimit) || traits.contains(.hasBasis | .hasAutoMinWidth)
    hypotheticalWidth = isWidthOpen ? .indefinite : widthLimits.clamp(baseWidth)
    fixedHeight = traits.contains(.hasUnresolvedHeightLimit) ? .indefinite : heightLimits.clamp(height)
  }

  /// The size of the border box for a size that `box-sizing` applies to.
  @inline(always) func borderBox(_ size: Float, padding: Float) -> Float {
    max(isContentBox ? size + padding : size, padding)
  }

  @inline(always) private func limits(
    _ minimum: DeclaredLength, _ maximum: DeclaredLength, padding: Float
  )
    -> SizeLimits
  {
    let least: Float = borderBox(minimum.resolved(of: 0), padding: padding).or(padding)
    return SizeLimits(
      least: least, greatest: max(borderBox(maximum.points, padding: padding).or(.infinity), least))
  }
}

/// The kinds of length that a size, a limit or a flex basis can have.
enum SizeKind {
  case auto, points
  /// A percentage, or a calculation with one.
  case relative
  case stretch, minContent, maxContent, fitContent

  /// For the number of a `FlexStyle.SizeKeyword`.
  @inline(never) init(keyword: Float) {
    self =
      switch FlexStyle.SizeKeyword(rawValue: Int(keyword)) {
      case .stretch: .stretch
      case .minContent: .minContent
      case .maxContent, .content: .maxContent
      case .fitContent: .fitContent
      case nil: .auto
      }
  }

  @inline(always) var dependsOnContainingBlock: Bool { self == .relative || self == .stretch }
  @inline(always) var dependsOnContent: Bool {
    switch self {
    case .minContent, .maxContent, .fitContent: true
    default: false
    }
  }
}
