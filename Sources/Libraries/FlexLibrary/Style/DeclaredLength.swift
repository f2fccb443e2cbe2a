/// One length of a style. Each question reads only what it needs.
struct DeclaredLength {
  let place: FlexStyle.LengthPlace
  private let css: DeclaredStyle

  @inline(always) init(_ place: FlexStyle.LengthPlace, of css: DeclaredStyle) {
    (self.place, self.css) = (place, css)
  }

  @inline(always) private var isPoints: Bool { css.kinds.points & place.bit != 0 }
  @inline(always) private var isSpecial: Bool { css.kinds.special & place.bit != 0 }
  /// Whether the length depends on a percentage.
  @inline(always) var isRelative: Bool { css.kinds.relative & place.bit != 0 }
  @inline(always) var isAuto: Bool { css.kinds.notAuto & place.bit == 0 }
  /// Whether the length is `100%`.
  @inline(always) var isWhole: Bool { isRelative && css.number(at: place) == 1 }

  @inline(always) var kind: SizeKind {
    if isPoints { return .points }
    if isRelative { return .relative }
    return isSpecial ? SizeKind(keyword: css.number(at: place)) : .auto
  }

  /// Indefinite for any other kind of length.
  @inline(always) var points: Float { isPoints ? css.number(at: place) : .indefinite }

  /// Points, or indefinite for a keyword or for a percentage of an indefinite `whole`.
  @inline(always) func resolved(of whole: Float) -> Float {
    guard isRelative else { return points }
    return isSpecial ? css.calculate(at: place, of: whole) : whole.part(css.number(at: place))
  }

  /// A margin, padding or gap. `auto` is 0, and so is a percentage of an indefinite `whole`.
  @inline(always) func spacing(of whole: Float) -> Float { resolved(of: whole.or(0)).or(0) }
}

/// The lengths of a property with four sides.
struct DeclaredSides {
  private let first: FlexStyle.LengthPlace
  private let css: DeclaredStyle

  @inline(always) init(_ first: FlexStyle.LengthPlace, of css: DeclaredStyle) {
    (self.first, self.css) = (first, css)
  }

  @inline(always) var top: DeclaredLength { DeclaredLength(first, of: css) }
  @inline(always) var right: DeclaredLength { DeclaredLength(first.advanced(by: 1), of: css) }
  @inline(always) var bottom: DeclaredLength { DeclaredLength(first.advanced(by: 2), of: css) }
  @inline(always) var left: DeclaredLength { DeclaredLength(first.advanced(by: 3), of: css) }

  @inline(always) private var bits: UInt32 { 15 &* first.bit }
  @inline(always) var isAnyAuto: Bool { css.kinds.notAuto & bits != bits }
  @inline(always) var areAllAuto: Bool { css.kinds.notAuto & bits == 0 }
  @inline(always) var isAnyRelative: Bool { css.kinds.relative & bits != 0 }

  /// In the order of CSS, with 0 for any other kind of length.
  @inline(always) var pointsOrZero: SIMD4<Float> {
    let numbers: SIMD4<Float> = css.fourNumbers(from: first)
    let isPoints: SIMDMask<SIMD4<Int32>> =
      SIMD4(repeating: css.kinds.points) & SIMD4(first.bit, 2 &* first.bit, 4 &* first.bit, 8 &* first.bit)
      .!= 0
    return SIMD4.zero.replacing(with: numbers, where: isPoints .& (numbers .== numbers))
  }

  @inline(always) func along(_ axis: Axis) -> (start: DeclaredLength, end: DeclaredLength) {
    let start: Int = axis == .down ? 0 : axis == .rightward ? 3 : 1
    return (
      DeclaredLength(first.advanced(by: start), of: css),
      DeclaredLength(first.advanced(by: start ^ 2), of: css)
    )
  }

  @inline(always) func edges(_ points: (DeclaredLength) -> Float) -> Edges {
    Edges(left: points(left), top: points(top), right: points(right), bottom: points(bottom))
  }
}

/// `grid-row` or `grid-column`.
struct DeclaredPlacement {
  /// A `FlexStyle.GridLine`.
  struct Line {
    fileprivate let bits: Int32
    let names: LineNames?

    var isAuto: Bool { bits == 0 }
    var isSpan: Bool { bits & 1 != 0 }
    var number: Int { Int(bits >> 2) }
  }

  let start: Line
  let end: Line

  @inline(always) init(_ bits: SIMD2<Int32>, names: (start: LineNames?, end: LineNames?)?) {
    (start, end) = (Line(bits: bits.x, names: names?.start), Line(bits: bits.y, names: names?.end))
  }

  @inline(always) var isAuto: Bool { start.bits | end.bits == 0 }
  @inline(always) var hasName: Bool { (start.bits | end.bits) & 2 != 0 }
}

extension FlexStyle.LengthKinds {
  @inline(always) fileprivate var notAuto: UInt32 { points | relative | special }
}
