/// The sizes of a leaf's content, without padding. Content that has once fitted without wrapping is not measured
/// again at any width that it fits in.
extension Solver {
  @inline(__always) func leafHeight(of box: LayoutBox, width: Float) -> Float {
    guard box.kind != .empty else { return 0 }
    if box.cache.laidOutSpace.width != width {
      if box.cache.laidOutSpace.width >= 0 { noteReplacedAnswerAtOtherWidth(of: box) }
      box.cache.laidOutSpace.width = width
    }
    if box.cache.maxContentWidth <= width + fitTolerance { return box.cache.height }
    return box.cache.measuredWidth == width ? box.cache.measuredHeight : measureLeaf(box, width: width).height
  }

  /// The max-content width, or `cap` if that is less. One callback answers this and the height at that width.
  @inline(__always) func leafWidth(of box: LayoutBox, cap: Float) -> Float {
    box.findings.insert(.wasAskedForWidth)
    if box.cache.maxContentWidth.isDefinite { return min(box.cache.maxContentWidth, cap) }
    return cap <= box.cache.measuredWidth ? cap : measureLeaf(box, width: cap).width
  }

  func leafMinContentWidth(of box: LayoutBox) -> Float {
    if !box.cache.minContentWidth.isDefinite {
      box.cache.minContentWidth = askMinContentWidth(of: box)
    }
    return box.cache.minContentWidth
  }

  /// Indefinite for content without lines.
  func leafBaseline(of box: LayoutBox) -> Float { askBaseline(of: box) ?? .indefinite }

  private func measureLeaf(_ box: LayoutBox, width: Float) -> Size {
    let size: Size = askSize(of: box, width: width)
    if size.width < width {
      box.cache.maxContentWidth = size.width
      box.cache.height = size.height
    } else {
      box.cache.widestWrap = max(box.cache.widestWrap, width)
      box.cache.measuredWidth = width
      box.cache.measuredHeight = size.height
    }
    return size
  }
}

extension LayoutCache {
  /// The greatest width at which a leaf's content had to wrap, or -1. Each capped width that it gave rests on this.
  var widestWrap: Float {
    @inline(__always) get { laidOutSpace.height }
    @inline(__always) set { laidOutSpace.height = newValue }
  }

  /// The answer that a leaf gave for a width.
  func leafHeight(at width: Float) -> Float {
    maxContentWidth <= width + fitTolerance ? height : measuredWidth == width ? measuredHeight : .indefinite
  }
}
