/// Names the content of a leaf to the `TextMeasurer` of the same scene.
public struct ContentID: Hashable, Sendable, BitwiseCopyable {
  /// Its number in the scene, from 0, for an engine that stores plain integers.
  public let rawValue: Int32

  /// Takes back a stored `rawValue`.
  @inlinable public init(rawValue: Int32) { self.rawValue = rawValue }
}

/// A run of text in one font.
package struct Text: Hashable, Sendable {
  package static let defaultFontSize: Float = 16

  package var string: String
  package var fontSize: Float
  package var lineHeight: Float
  package var maxLines: Int?

  package init(
    _ string: String, fontSize: Float = defaultFontSize, lineHeight: Float? = nil, maxLines: Int? = nil
  ) {
    self.string = string
    self.fontSize = fontSize
    self.lineHeight = lineHeight ?? fontSize * 1.25
    self.maxLines = maxLines
  }
}

/// What a measured leaf holds.
package enum Content: Hashable, Sendable {
  case text(Text)
  /// Answers every query with one size, as the leaves of a capture do.
  case fixed(Size)
}
