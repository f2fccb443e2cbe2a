/// A leaf whose size comes from the text measurer.
struct TextLayout: Layout {
  let content: ContentID
  let measurer: TextMeasurer

  /// The cache is the unwrapped size, once that is known. It is the answer to every proposal that is wide
  /// enough.
  func makeCache(subviews: Subviews) -> Size? { nil }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Size?) -> Size {
    let width: Float = proposal.width ?? .infinity
    if let unwrapped = cache, unwrapped.width <= width { return unwrapped }
    let size: Size = measurer.size(of: content, width: width)
    if size.width < width { cache = size }
    return size
  }
}
