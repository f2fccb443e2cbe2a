/// The point of a layer that is put on the same point of its overlay. `center` centres the layer.
enum LayerAnchor: LayoutValueKey {
  static var defaultValue: Anchor { .topLeading }
}

/// A scene's `overlay`: the first subview gives the size, and the others are layers on top of it.
struct OverlayLayout: Layout {
  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    subviews.first?.sizeThatFits(proposal) ?? .zero
  }

  func idealWidth(subviews: Subviews, cache: inout Void) -> Float { subviews.first?.idealWidth ?? 0 }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    for (position, layer) in subviews.enumerated() {
      let anchor: Anchor = position == 0 ? .topLeading : layer[LayerAnchor.self]
      layer.place(
        x: bounds.x + anchor.x * bounds.width, y: bounds.y + anchor.y * bounds.height, anchor: anchor,
        proposal: Proposal(width: bounds.width, height: bounds.height))
    }
  }
}
