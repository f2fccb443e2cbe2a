/// The callbacks that measure a leaf, such as a run of text. Their answers are kept until `FlexTree.markDirty`.
public struct FlexContent {
  @usableFromInline let size: (_ width: Float) -> Size
  @usableFromInline let minContentWidth: (() -> Float)?
  @usableFromInline let baseline: (() -> Float?)?

  /// - Parameters:
  ///   - minContentWidth: The least width without overflow, such as the longest word's. Without it, the content
  ///     counts as unbreakable.
  ///   - baseline: How far the first baseline lies below the top. Without one, the leaf's bottom edge is used.
  ///   - size: The height when wrapped at `width`, which may be infinite, and the *unwrapped* width, which may be
  ///     capped at `width`. A width under `width` promises the same answer for all greater ones.
  @inlinable public init(
    minContentWidth: (() -> Float)? = nil, baseline: (() -> Float?)? = nil,
    size: @escaping (_ width: Float) -> Size
  ) {
    self.size = size
    self.minContentWidth = minContentWidth
    self.baseline = baseline
  }
}
