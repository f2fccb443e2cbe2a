/// A leaf that the text measurer answers for.
struct TextLayout: Layout {
  let content: ContentID
  let measurer: TextMeasurer

  /// The cache is the unwrapped size once it was seen, which answers every proposal that is wide enough.
  func makeCache(subviews: Subviews) -> Size? { nil }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Size?) -> Size {
    let width: Float = proposal.width ?? .infinity
    if let unwrapped = cache, unwrapped.width <= width { return unwrapped }
    let size: Size = measurer.size(of: content, width: width)
    if size.width < width { cache = size }
    return size
  }
}

/// The point that a layer of an `OverlayLayout` has in common with the overlay.
enum LayerAnchor: LayoutValueKey {
  static var defaultValue: Anchor { .topLeading }
}

/// Layers over the first subview, which gives the size.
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

/// Equal columns, filled row by row.
struct GridLayout: Layout {
  let columns: EqualColumns

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    let width: Float = proposal.width ?? columns.idealWidth
    let offer: Proposal = columns.offer(in: width)
    return Size(width: width, height: walk(subviews) { subview, _, _ in subview.sizeThatFits(offer) })
  }

  func idealWidth(subviews: Subviews, cache: inout Void) -> Float { columns.idealWidth }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    let offer: Proposal = columns.offer(in: bounds.width)
    walk(subviews) { subview, column, top in
      subview.place(
        x: columns.start(of: column, in: bounds), y: Float(Double(bounds.y) + top), proposal: offer)
    }
  }

  /// Calls `visit` with each subview, its column and its row's top, and returns the height of all rows.
  @discardableResult @inline(__always)
  private func walk(_ subviews: Subviews, visit: (Subview, Int, Double) -> Size) -> Float {
    var (column, top, rowHeight): (Int, Double, Float) = (0, 0, 0)
    for subview in subviews {
      if column == columns.count {
        (column, top, rowHeight) = (0, top + Double(rowHeight) + Double(columns.spacing), 0)
      }
      rowHeight = max(rowHeight, visit(subview, column, top).height)
      column += 1
    }
    return Float(top + Double(rowHeight))
  }
}
