extension FlexStyle {
  /// The size of one row or column of a grid, as the two bounds of CSS's `minmax()`.
  public struct Track: Hashable, Sendable {
    /// `auto`, `minContent`, `maxContent`, `points`, `fraction` or `calculated`.
    public let minimum: Length
    /// Whether this is `fit-content(maximum)`. Then `minimum` is `auto`, and `maximum` is `points`,
    /// `fraction` or `calculated`.
    public let isFitContent: Bool
    /// Any of the kinds that `minimum` takes, or `fr`.
    public let maximum: Length

    /// A length that a bound does not take becomes `auto`, and a negative number becomes 0.
    public init(minimum: Length, maximum: Length, isFitContent: Bool = false) {
      self.maximum = Self.bound(maximum)
      self.isFitContent = isFitContent && self.maximum.isLengthOrPercentage
      if case .fr = minimum {
        self.minimum = .auto
      } else {
        self.minimum = isFitContent ? .auto : Self.bound(minimum)
      }
    }

    private static func bound(_ length: Length) -> Length {
      switch length {
      case .points(let points): .points(max(0, points.finite))
      case .fraction(let fraction): .fraction(max(0, fraction.finite))
      case .fr(let share): .fr(max(0, share.finite))
      case .calculated, .minContent, .maxContent: length
      case .auto, .content, .fitContent, .stretch: .auto
      }
    }
  }
}

extension FlexStyle.Length {
  /// Whether this is `points`, `fraction` or `calculated`.
  package var isLengthOrPercentage: Bool {
    switch self {
    case .points, .fraction, .calculated: true
    default: false
    }
  }
}

extension FlexStyle.TrackList {
  /// A piece of a track list as an app writes it: a track, line names or a `repeat()`.
  public struct Part: Sendable {
    let items: [Item]

    /// A track as large as its content, which also stretches into free space.
    public static var auto: Part { size(.auto) }
    /// A `min-content` track.
    public static var minContent: Part { size(.minContent) }
    /// A `max-content` track.
    public static var maxContent: Part { size(.maxContent) }
    /// A track of a fixed size.
    public static func points(_ points: Float) -> Part { size(.points(points)) }
    /// A track that is a percentage of the grid's content box, where 1 is 100%.
    public static func fraction(_ fraction: Float) -> Part { size(.fraction(fraction)) }
    /// A track that takes a share of the free space.
    public static func fr(_ share: Float) -> Part { size(.fr(share)) }
    /// A track of any length, such as a calculation.
    public static func size(_ length: FlexStyle.Length) -> Part { minmax(length, length) }

    /// CSS's `minmax()`.
    public static func minmax(_ minimum: FlexStyle.Length, _ maximum: FlexStyle.Length) -> Part {
      Part(items: [.track(FlexStyle.Track(minimum: minimum, maximum: maximum))])
    }

    /// CSS's `fit-content()`.
    public static func fitContent(_ limit: FlexStyle.Length) -> Part {
      Part(items: [.track(FlexStyle.Track(minimum: .auto, maximum: limit, isFitContent: true))])
    }

    /// Names for the line at this place, as in `[sidebar-end main-start]`.
    public static func names(_ names: FlexStyle.GridName...) -> Part { Part(items: names.map(Item.lineName)) }

    /// CSS's `repeat()` with a count.
    public static func repeating(_ count: Int, _ parts: [Part]) -> Part {
      repeating(.count(Int32(clamping: count)), parts)
    }

    /// CSS's `repeat()`. Repeats do not nest, so one inside `parts` counts once.
    public static func repeating(_ repetition: Repetition, _ parts: [Part]) -> Part {
      let body: [Item] = parts.flatMap(\.items).filter { item in
        if case .startRepeat = item { false } else { item != .endRepeat }
      }
      return Part(items: [.startRepeat(repetition)] + body + [.endRepeat])
    }
  }
}
