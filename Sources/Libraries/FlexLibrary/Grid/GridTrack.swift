/// A row or a column while its grid is being laid out.
struct GridTrack {
  /// A track sizing function (§12.1) once percentages are resolved.
  enum Function: UInt8 {
    case fixed, auto, minContent, maxContent, fitContent, flexible
  }

  var minimum: Function = .auto
  var maximum: Function = .auto
  /// An `auto-fit` track without items. It has no size, and the gaps on its two sides become one.
  var isCollapsed: Bool = false
  var isInfinitelyGrowable: Bool = false
  /// The number in `maximum`: a fixed size, the argument of `fit-content()` or a flex factor.
  var argument: Float = 0
  var baseSize: Float = 0
  var growthLimit: Float = .infinity
  /// The largest ascent among the items that are aligned by their baselines here, if there are any.
  var ascent: Float = .indefinite
  /// From the start of the content box.
  var offset: Float = 0
  /// The first flexible track from this one on, if the axis has any.
  var nextFlexible: Int32 = .max
  /// For §12.5.1: what all items so far want to add, what the current one may add, and what it does.
  var plannedIncrease: Float = .indefinite
  var potential: Float = 0
  var increase: Float = 0

  /// An `auto` track.
  init() {}

  /// §12.4. A percentage of an indefinite size counts as `auto`.
  init(_ track: TrackSize, in whole: Float) {
    let least: Float = track.minimum.resolved(of: whole)
    minimum = least.isDefinite ? .fixed : track.minimum.withoutSize
    baseSize = max(least.or(0), 0)
    let greatest: Float = track.maximum.resolved(of: whole)
    if track.maximum.function == .flexible {
      (maximum, argument) = (.flexible, track.maximum.number)
    } else if greatest.isDefinite {
      (maximum, argument) = (track.isFitContent ? .fitContent : .fixed, max(greatest, 0))
      if maximum == .fixed { growthLimit = max(argument, baseSize) }
    } else {
      maximum = track.isFitContent ? .maxContent : track.maximum.withoutSize
    }
  }

  mutating func collapse() {
    self = GridTrack()
    (minimum, maximum, growthLimit, isCollapsed) = (.fixed, .fixed, 0, true)
  }

  @inline(__always) var hasIntrinsicMaximum: Bool { maximum != .fixed && maximum != .flexible }
  @inline(__always) var hasMaxContentMaximum: Bool { hasIntrinsicMaximum && maximum != .minContent }
  @inline(__always) var isIntrinsic: Bool { minimum != .fixed || hasIntrinsicMaximum }
  /// The growth limit, or the base size while that is infinite.
  @inline(__always) var finiteGrowthLimit: Float { growthLimit < .infinity ? growthLimit : baseSize }

  @inline(__always) mutating func raiseBaseSize(to size: Float) {
    baseSize = max(baseSize, size)
    growthLimit = max(growthLimit, baseSize)
  }
}

extension TrackSize.Bound {
  /// The function of a bound that has no definite size.
  fileprivate var withoutSize: GridTrack.Function { function == .fixed ? .auto : function }
}
