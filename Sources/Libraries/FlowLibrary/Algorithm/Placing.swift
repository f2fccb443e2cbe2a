extension View {
  /// The area inside the view's padding.
  @inlinable var bounds: Frame {
    let padding: Insets = record.sizing.padding
    return Frame(
      x: padding.leading, y: padding.top, width: max(0, record.frame.width - padding.horizontal),
      height: max(0, record.frame.height - padding.vertical))
  }

  @usableFromInline @inline(never)
  func place(x: Float, y: Float, anchor: Anchor, proposal: Proposal) -> Size {
    let resolution: Resolution = resolve(proposal, by: record.sizing)
    let size: Size = resolution.size
    setFrame(resolution, x: x - anchor.x * size.width, y: y - anchor.y * size.height)
    return size
  }

  /// Frames are relative to the parent, so the descendants of a view that only moves need no new ones.
  @inline(__always) func setFrame(_ resolution: Resolution, x: Float, y: Float) {
    let size: Size = resolution.size
    let isResized: Bool =
      size.width != record.frame.width || size.height != record.frame.height
    if isResized || resolution.content != record.placedProposal {
      record.needsPlacement = true
    }
    record.frame = Frame(x: x, y: y, width: size.width, height: size.height)
    record.placedProposal = resolution.content
    record.isPlaced = true
    record.isHidden = false
    record.isInvalidated = false
  }

  /// Brings the frames of the descendants up to date. The view's own frame must be set already.
  @inline(__always) func placeDescendants(direction: Direction) {
    record.isPlaced = false
    if record.firstChild != nil, record.needsPlacement { placeChildren(direction: direction) }
  }

  private func placeChildren(direction: Direction) {
    record.needsPlacement = false
    record.layout?.placeSubviews(of: self)
    for child in children {
      guard child.record.isPlaced else {
        child.hide()
        continue
      }
      if direction == .rtl {
        let frame: Frame = child.record.frame
        child.record.frame.x = record.frame.width - frame.x - frame.width
      }
      child.placeDescendants(direction: direction)
    }
  }

  private func hide() {
    guard !record.isHidden else { return }
    for view in subtree {
      view.record.frame = .zero
      view.record.isHidden = true
      view.record.needsPlacement = true
    }
  }
}
