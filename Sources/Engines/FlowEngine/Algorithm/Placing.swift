extension Subview {
  /// The area inside the view's padding.
  var bounds: Frame {
    let padding: Insets = sizing.padding
    return Frame(
      x: padding.leading, y: padding.top, width: max(0, record.pointee.frame.width - padding.horizontal),
      height: max(0, record.pointee.frame.height - padding.vertical))
  }

  /// Gives the view its frame. Frames are relative, so a view that only moves keeps all those below it.
  @inline(__always) func settle(_ resolution: Resolution, x: Float, y: Float) {
    let size: Size = resolution.size
    let isResized: Bool =
      size.width != record.pointee.frame.width || size.height != record.pointee.frame.height
    if isResized || resolution.content != record.pointee.placedProposal {
      record.pointee.needsPlacement = true
    }
    record.pointee.frame = Frame(x: x, y: y, width: size.width, height: size.height)
    record.pointee.placedProposal = resolution.content
    record.pointee.isPlaced = true
    record.pointee.isHidden = false
    record.pointee.isUntouched = false
  }

  /// Brings the frames below a settled view up to date.
  @inline(__always) func placeDescendants(direction: Direction) {
    record.pointee.isPlaced = false
    if record.pointee.firstChild != nil, record.pointee.needsPlacement { placeChildren(direction: direction) }
  }

  private func placeChildren(direction: Direction) {
    record.pointee.needsPlacement = false
    record.pointee.layout?.placeSubviews(of: self)
    for child in subviews {
      guard child.record.pointee.isPlaced else {
        child.hide()
        continue
      }
      if direction == .rtl {
        let frame: Frame = child.record.pointee.frame
        child.record.pointee.frame.x = record.pointee.frame.width - frame.x - frame.width
      }
      child.placeDescendants(direction: direction)
    }
  }

  private func hide() {
    guard !record.pointee.isHidden else { return }
    record.pointee.frame = .zero
    record.pointee.isHidden = true
    record.pointee.needsPlacement = true
    for child in subviews { child.hide() }
  }
}
