import LayoutEngine

/// A text with its last answers. They outlive snapshots, so an edit measures only what it changed.
struct MeasuredText {
  let content: ContentID?
  /// Not a number until it is known, so that no width compares as enough.
  private var natural: Size = Size(width: .nan, height: 0)
  private var wrapped: Size = Size(width: .nan, height: 0)

  init(_ content: ContentID?) { self.content = content }

  mutating func size(at width: Float, measurer: TextMeasurer) -> Size {
    if width >= natural.width { return natural }
    if width == wrapped.width { return wrapped }
    guard let content else { return .zero }
    let size: Size = measurer.size(of: content, width: width)
    // The answer is capped at `width`, so a narrower one is the natural size.
    if size.width < width { natural = size } else { wrapped = size }
    return size
  }
}

/// Answers a pass over one cell. Scenes have neither baselines nor custom constraints.
///
/// Invariant: `texts` has a place for each node of the cell, and outlives the pass.
struct CellTexts: PassDelegate {
  let texts: UnsafeMutableBufferPointer<MeasuredText>
  let measurer: TextMeasurer

  func size(ofElement element: Int, width: Float) -> Size {
    texts[element].size(at: width, measurer: measurer)
  }
}
