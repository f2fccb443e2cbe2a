/// Calls the app's code for a leaf: its closures, or the tree's measurer.
extension Solver {
  @inline(__always) func askSize(of box: LayoutBox, width: Float) -> Size {
    let answer: Size =
      box.kind == .measurerLeaf
      ? tree._withUnsafeGuaranteedRef {
        $0.measurer?.size(ofContent: box.leaf.contentID, width: width) ?? .zero
      }
      : box.leaf.closures.pointee.value.size(width)
    require(answer.width.isFinite && answer.height.isFinite, "a leaf's callback must return a finite size")
    return Size(width: min(answer.width, width), height: answer.height)
  }

  func askMinContentWidth(of box: LayoutBox) -> Float {
    guard box.kind == .closureLeaf else {
      return tree._withUnsafeGuaranteedRef {
        $0.measurer?.minContentWidth(ofContent: box.leaf.contentID) ?? 0
      }
    }
    return box.leaf.closures.pointee.value.minContentWidth?() ?? askSize(of: box, width: .infinity).width
  }

  func askBaseline(of box: LayoutBox) -> Float? {
    box.kind == .measurerLeaf
      ? tree._withUnsafeGuaranteedRef { $0.measurer?.baseline(ofContent: box.leaf.contentID) }
      : box.leaf.closures.pointee.value.baseline?()
  }

  /// Takes a leaf's closures out of the tree. Releasing them can run the app's code, which must find the tree whole,
  /// so the caller keeps them until it is done.
  func removeClosures(of box: LayoutBox) -> FlexContent? {
    box.kind == .closureLeaf ? workspace.closures.remove(box.leaf.closures, from: &workspace.arena) : nil
  }

  @inline(__always) private var tree: Unmanaged<FlexTree> { workspace.tree.unsafelyUnwrapped }
}
