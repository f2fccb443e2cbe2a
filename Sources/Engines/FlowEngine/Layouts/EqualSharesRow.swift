/// A scene's row in which several subviews share the free space equally.
///
/// `StackLayout` does all the sizing and placing, including its ranking by flexibility. Only the ideal width
/// differs, because in a scene a subview that fills adds nothing but its padding to that.
struct EqualSharesRow: Layout {
  private let stack: StackLayout
  private let spacing: Float

  init(alignment: Alignment, spacing: Float) {
    stack = StackLayout(.horizontal, alignment: alignment, spacing: spacing)
    self.spacing = spacing
  }

  func makeCache(subviews: Subviews) -> StackLayout.Cache { stack.makeCache(subviews: subviews) }

  func updateCache(_ cache: inout StackLayout.Cache, subviews: Subviews) {
    stack.updateCache(&cache, subviews: subviews)
  }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout StackLayout.Cache) -> Size {
    stack.sizeThatFits(proposal, subviews: subviews, cache: &cache)
  }

  func idealWidth(subviews: Subviews, cache: inout StackLayout.Cache) -> Float {
    subviews.naturalRowWidth(spacing: spacing)
  }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout StackLayout.Cache)
  {
    stack.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }
}
