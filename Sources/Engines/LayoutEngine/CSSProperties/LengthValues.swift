import CSSStyle

/// The lengths that a property takes. All take pixels, percentages and calculations.
package struct LengthValues: Sendable {
  package let keywords: [Keyword<FlexStyle.Length>]
  package private(set) var allowsNegative: Bool = false
  /// Style sheets write "no limit" as a huge maximum, so a maximum past the largest length is read as that.
  package private(set) var isMaximum: Bool = false

  static let size: LengthValues = LengthValues(keywords: [.init("auto", .auto)] + sizeKeywords)
  /// `max-content` is `.content` here, which every flexbox engine knows.
  static let width: LengthValues = LengthValues(
    keywords: [.init("auto", .auto), .init("max-content", .content)] + sizeKeywords)
  static let basis: LengthValues = LengthValues(
    keywords: [.init("auto", .auto), .init("content", .content)] + sizeKeywords)
  static let minimum: LengthValues = LengthValues(keywords: [.init("auto", .auto)] + limitKeywords)
  static let maximum: LengthValues = LengthValues(
    keywords: [.init("none", .auto)] + limitKeywords, isMaximum: true)
  static let gap: LengthValues = LengthValues(keywords: [.init("normal", .points(0))])
  package static let padding: LengthValues = LengthValues(keywords: [])
  /// Margins, and `top`, `right`, `bottom` and `left`.
  package static let offset: LengthValues = LengthValues(
    keywords: [.init("auto", .auto)], allowsNegative: true)
  /// The bounds of a grid track, apart from `fr`.
  package static let track: LengthValues = LengthValues(keywords: [
    .init("auto", .auto), .init("min-content", .minContent), .init("max-content", .maxContent),
  ])

  private static let sizeKeywords: [Keyword<FlexStyle.Length>] = keywords(
    intrinsic: .intrinsicPreferredSizes, stretch: .stretchPreferredSize)
  private static let limitKeywords: [Keyword<FlexStyle.Length>] = keywords(
    intrinsic: .intrinsicLimits, stretch: .stretchLimits)

  private static func keywords(intrinsic: CSSFeature, stretch: CSSFeature) -> [Keyword<FlexStyle.Length>] {
    [
      .init("min-content", .minContent, intrinsic), .init("max-content", .maxContent, intrinsic),
      .init("fit-content", .fitContent, intrinsic), .init("stretch", .stretch, stretch),
    ]
  }
}
