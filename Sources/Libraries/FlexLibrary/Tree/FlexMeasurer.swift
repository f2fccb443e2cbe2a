/// Measures many leaves of a `FlexTree`, which name their content by a number that the app chooses.
///
/// This is faster than a `FlexContent` for each leaf, because it allocates no closures. The methods have the same
/// meaning as those closures.
public protocol FlexMeasurer: AnyObject {
  /// The content's height when wrapped at `width`, which may be infinite, and its *unwrapped* width, which may be
  /// capped at `width`. A width under `width` promises the same answer for all greater ones.
  func size(ofContent contentID: Int32, width: Float) -> Size

  /// The least width without overflow, such as the longest word's. By default the content is unbreakable.
  func minContentWidth(ofContent contentID: Int32) -> Float

  /// How far the first baseline lies below the top. By default there is none, and the leaf's bottom edge is used.
  func baseline(ofContent contentID: Int32) -> Float?
}

extension FlexMeasurer {
  /// The unwrapped width.
  public func minContentWidth(ofContent contentID: Int32) -> Float {
    size(ofContent: contentID, width: .infinity).width
  }

  /// No baseline.
  public func baseline(ofContent contentID: Int32) -> Float? { nil }
}
