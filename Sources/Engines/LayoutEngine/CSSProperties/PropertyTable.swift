import CSSStyle

/// CSS that an engine can support beyond the flexbox that `kind.flex` stands for.
///
/// A scene needs a feature if any of its styles uses it. A C plugin writes `css.` and the raw value. Some features
/// have parts, for an engine that implements only one of them. To name the whole is to name every part.
@nonexhaustive public enum CSSFeature: String, CaseIterable, Sendable {
  /// `display: block` and `flow-root`.
  case block
  /// `display: grid`, track lists, `grid-auto-flow`, and placement by number or span.
  case grid
  /// `grid-template-areas`, line names, and placement by name.
  case gridNames = "grid-names"
  /// `display: contents`.
  case contents
  /// `position: static`.
  case `static`
  /// `order`.
  case order
  /// `calc()`, `min()`, `max()` and `clamp()` that depend on a percentage.
  case calc
  /// `min-content`, `max-content` and `fit-content` as a size, a minimum, a maximum or a flex basis.
  /// `width: max-content` alone needs no feature.
  case intrinsicSizes = "intrinsic-sizes"
  /// `stretch` as a size, a minimum, a maximum or a flex basis.
  case stretchSize = "stretch-size"
  /// `justify-items` and `justify-self`.
  case justifySelf = "justify-self"
  /// `safe` and `unsafe`.
  case safeAlignment = "safe-alignment"
  /// `self-start` and `self-end`, and `normal` on `align-self` and `justify-self`.
  case selfAlignment = "self-alignment"
  /// `left` and `right` as alignments.
  case physicalAlignment = "physical-alignment"
  /// An `overflow-y` that differs from `overflow-x`.
  case overflowAxes = "overflow-axes"
  /// `overflow: clip`.
  case overflowClip = "overflow-clip"

  /// The part of `calc` that is not the argument of a track's `fit-content()`.
  case calcLengths = "calc-lengths"
  /// The part of `calc` that is the argument of a track's `fit-content()`.
  case calcFitContent = "calc-fit-content"
  /// The part of `intrinsicSizes` in `width`, `height` and `flex-basis`.
  case intrinsicPreferredSizes = "intrinsic-preferred-sizes"
  /// The part of `intrinsicSizes` in minimums and maximums.
  case intrinsicLimits = "intrinsic-limits"
  /// The part of `stretchSize` in `width`, `height` and `flex-basis`.
  case stretchPreferredSize = "stretch-preferred-size"
  /// The part of `stretchSize` in minimums and maximums.
  case stretchLimits = "stretch-limits"
  /// The part of `justifySelf` that aligns the children of grids. Flex items ignore it.
  case justifyGridItems = "justify-grid-items"
  /// The part of `justifySelf` that aligns the children of blocks, and absolute boxes in flex containers.
  case justifyOutsideGrids = "justify-outside-grids"
  /// The part of `selfAlignment` that is `self-start` and `self-end`.
  case selfStartEnd = "self-start-end"
  /// The part of `selfAlignment` that is `normal`.
  case selfNormal = "self-normal"

  /// What a scene can need of this feature: its parts, or itself if it has none.
  package var parts: [CSSFeature] {
    switch self {
    case .calc: [.calcLengths, .calcFitContent]
    case .intrinsicSizes: [.intrinsicPreferredSizes, .intrinsicLimits]
    case .stretchSize: [.stretchPreferredSize, .stretchLimits]
    case .justifySelf: [.justifyGridItems, .justifyOutsideGrids]
    case .selfAlignment: [.selfStartEnd, .selfNormal]
    default: [self]
    }
  }
}

extension Property {
  /// Every property, one row for each: its name, where `FlexStyle` stores it, the values that it takes, and the
  /// feature that it needs. Its default is that of `FlexStyle()`.
  ///
  /// Reading, writing, HTML export, the form sent to workers, `LBStyle`, the features of a scene and shrinking
  /// all follow from the rows. Their order is the order of the fields of `LBStyle` and on the wire, so a new
  /// row goes at the end. It needs a feature, because no existing engine knows it.
  package static let all: [Property] = [
    Property("display", \.display, Keyword.displays),
    Property("direction", \.direction, [.init("ltr", .ltr), .init("rtl", .rtl), .init("inherit", nil)]),
    Property(
      "box-sizing", \.boxSizing, [.init("border-box", .borderBox), .init("content-box", .contentBox)]),
    Property("position", \.position, Keyword.positions),
    Property("overflow-x", \.overflowX, Keyword.overflows),
    Property("flex-direction", \.flexDirection, Keyword.flexDirections),
    Property("flex-wrap", \.flexWrap, Keyword.wraps),
    Property("justify-content", \.justifyContent, Keyword.contentAlignments + Keyword.contentSides),
    Property("align-content", \.alignContent, Keyword.contentAlignments),
    Property("align-items", \.alignItems, Keyword.itemsAlignments),
    Property("align-self", \.alignSelf, Keyword.selfAlignments),
    Property("flex-grow", .number(Field(\.flexGrow))),
    Property("flex-shrink", .number(Field(\.flexShrink))),
    Property("aspect-ratio", .ratio(Field(\.aspectRatio))),
    Property("flex-basis", \.flexBasis, .basis),
    Property("width", \.width, .width),
    Property("height", \.height, .size),
    Property("min-width", \.minWidth, .minimum),
    Property("min-height", \.minHeight, .minimum),
    Property("max-width", \.maxWidth, .maximum),
    Property("max-height", \.maxHeight, .maximum),
    Property("row-gap", \.rowGap, .gap),
    Property("column-gap", \.columnGap, .gap),
    Property("top", \.inset.top, .offset),
    Property("right", \.inset.right, .offset),
    Property("bottom", \.inset.bottom, .offset),
    Property("left", \.inset.left, .offset),
    Property("margin-top", \.margin.top, .offset),
    Property("margin-right", \.margin.right, .offset),
    Property("margin-bottom", \.margin.bottom, .offset),
    Property("margin-left", \.margin.left, .offset),
    Property("padding-top", \.padding.top, .padding),
    Property("padding-right", \.padding.right, .padding),
    Property("padding-bottom", \.padding.bottom, .padding),
    Property("padding-left", \.padding.left, .padding),
    Property("border-top-width", .points(Field(\.border.top))),
    Property("border-right-width", .points(Field(\.border.right))),
    Property("border-bottom-width", .points(Field(\.border.bottom))),
    Property("border-left-width", .points(Field(\.border.left))),

    Property("overflow-y", \.overflowY, Keyword.overflows, following: \.overflowX, needs: .overflowAxes),
    Property("justify-items", \.justifyItems, Keyword.justifyItems, needs: .justifyGridItems),
    Property(
      "justify-self", \.justifySelf, Keyword.selfAlignments + Keyword.itemSides, needs: .justifyGridItems),
    Property(safetyOf: "justify-content", \.safety.justifyContent),
    Property(safetyOf: "align-content", \.safety.alignContent),
    Property(safetyOf: "align-items", \.safety.alignItems),
    Property(safetyOf: "align-self", \.safety.alignSelf),
    Property(safetyOf: "justify-items", \.safety.justifyItems),
    Property(safetyOf: "justify-self", \.safety.justifySelf),
    Property("grid-auto-flow", \.gridAutoFlow, Keyword.gridAutoFlows, needs: .grid),
    Property("order", .integer(Field(\.order)), needs: .order),
    Property("grid-template-rows", .tracks(Field(\.gridTemplateRows), isTemplate: true), needs: .grid),
    Property("grid-template-columns", .tracks(Field(\.gridTemplateColumns), isTemplate: true), needs: .grid),
    Property("grid-template-areas", .areas(Field(\.gridTemplateAreas)), needs: .grid),
    Property("grid-auto-rows", .tracks(Field(\.gridAutoRows), isTemplate: false), needs: .grid),
    Property("grid-auto-columns", .tracks(Field(\.gridAutoColumns), isTemplate: false), needs: .grid),
    Property("grid-row-start", .line(Field(\.gridRow.start)), needs: .grid),
    Property("grid-row-end", .line(Field(\.gridRow.end)), needs: .grid),
    Property("grid-column-start", .line(Field(\.gridColumn.start)), needs: .grid),
    Property("grid-column-end", .line(Field(\.gridColumn.end)), needs: .grid),
  ]
}

// The keywords of the rows above. A value with several keywords is written as the first of them.

extension Keyword<FlexStyle.Display> {
  fileprivate static let displays: [Keyword] = [
    .init("flex", .flex), .init("none", .hidden), .init("block", .block, .block),
    .init("flow-root", .flowRoot, .block), .init("grid", .grid, .grid),
    .init("contents", .contents, .contents),
  ]
}

extension Keyword<FlexStyle.Position> {
  fileprivate static let positions: [Keyword] = [
    .init("relative", .relative), .init("absolute", .absolute), .init("static", .static, .static),
  ]
}

extension Keyword<FlexStyle.Overflow> {
  fileprivate static let overflows: [Keyword] = [
    .init("visible", .visible), .init("hidden", .hidden), .init("scroll", .scroll), .init("auto", .scroll),
    .init("clip", .clip, .overflowClip),
  ]
}

extension Keyword<FlexStyle.FlexDirection> {
  fileprivate static let flexDirections: [Keyword] = [
    .init("row", .row), .init("row-reverse", .rowReverse), .init("column", .column),
    .init("column-reverse", .columnReverse),
  ]
}

extension Keyword<FlexStyle.Wrap> {
  fileprivate static let wraps: [Keyword] = [
    .init("nowrap", .nowrap), .init("wrap", .wrap), .init("wrap-reverse", .wrapReverse),
  ]
}

extension Keyword<FlexStyle.GridAutoFlow> {
  fileprivate static let gridAutoFlows: [Keyword] = [
    .init("row", .row), .init("column", .column), .init("row dense", .rowDense),
    .init("column dense", .columnDense), .init("dense", .rowDense), .init("dense row", .rowDense),
    .init("dense column", .columnDense),
  ]
}

extension Keyword<FlexStyle.ContentAlignment> {
  fileprivate static let contentAlignments: [Keyword] = [
    .init("normal", .normal), .init("stretch", .stretch), .init("flex-start", .flexStart),
    .init("flex-end", .flexEnd), .init("start", .start), .init("end", .end), .init("center", .center),
    .init("space-between", .spaceBetween), .init("space-around", .spaceAround),
    .init("space-evenly", .spaceEvenly),
  ]
  fileprivate static let contentSides: [Keyword] = [
    .init("left", .left, .physicalAlignment), .init("right", .right, .physicalAlignment),
  ]
}

extension Keyword<FlexStyle.ItemAlignment> {
  private static let alignments: [Keyword] = [
    .init("stretch", .stretch), .init("flex-start", .flexStart), .init("flex-end", .flexEnd),
    .init("start", .start), .init("end", .end), .init("center", .center), .init("baseline", .baseline),
    .init("first baseline", .baseline), .init("self-start", .selfStart, .selfStartEnd),
    .init("self-end", .selfEnd, .selfStartEnd),
  ]
  fileprivate static let itemSides: [Keyword] = [
    .init("left", .left, .physicalAlignment), .init("right", .right, .physicalAlignment),
  ]
  fileprivate static let itemsAlignments: [Keyword] = [.init("normal", .auto)] + alignments
  fileprivate static let justifyItems: [Keyword] = itemsAlignments + itemSides + [.init("legacy", .auto)]
  fileprivate static let selfAlignments: [Keyword] =
    [.init("auto", .auto)] + alignments + [.init("normal", .normal, .selfNormal)]
}
