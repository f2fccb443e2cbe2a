/// A text with its last measurements. They are kept when snapshots are discarded, so that after an edit only
/// the changed text is measured.
struct MeasuredText {
  let content: ContentID?
  /// The width is NaN until it is known, which makes every comparison with it false.
  private var natural: Size = Size(width: .nan, height: 0)
  private var wrapped: Size = Size(width: .nan, height: 0)

  init(_ content: ContentID?) { self.content = content }

  mutating func size(at width: Float, measurer: TextMeasurer) -> Size {
    if width >= natural.width { return natural }
    if width == wrapped.width { return wrapped }
    guard let content else { return .zero }
    let size: Size = measurer.size(of: content, width: width)
    // The answer is capped at `width`, so an answer that is narrower must be the natural size.
    if size.width < width { natural = size } else { wrapped = size }
    return size
  }
}
