import LayoutScene

/// Answers for the content of leaves. The references are not counted: whoever starts a pass keeps them alive.
enum LeafMeasurer {
  case scene(Unmanaged<TextMeasurer>)
  case tree(Unmanaged<FlexTree>)

  @inline(__always) fileprivate func size(of content: Int32, width: Float) -> Size {
    switch self {
    case .scene(let measurer):
      measurer._withUnsafeGuaranteedRef { $0.size(of: ContentID(rawValue: content), width: width) }
    case .tree(let tree): tree.takeUnretainedValue().size(ofContent: content, width: width)
    }
  }

  fileprivate func minContentWidth(of content: Int32) -> Float {
    switch self {
    case .scene(let measurer):
      measurer._withUnsafeGuaranteedRef { $0.minContentWidth(of: ContentID(rawValue: content)) }
    case .tree(let tree): tree.takeUnretainedValue().minContentWidth(ofContent: content)
    }
  }

  fileprivate func baseline(of content: Int32) -> Float? {
    switch self {
    case .scene(let measurer):
      measurer._withUnsafeGuaranteedRef { $0.baseline(of: ContentID(rawValue: content)) }
    case .tree(let tree): tree.takeUnretainedValue().baseline(ofContent: content)
    }
  }
}

/// Sizes of a leaf's content, without padding. Content that once fitted is not measured again at any width
/// that it fits in.
extension Solver {
  @inline(__always) func leafHeight(of box: Box, width: Float) -> Float {
    guard box.style.content >= 0 else { return 0 }
    if box.cache.maxContentWidth <= width + fitTolerance { return box.cache.height }
    return box.cache.measuredSpace.width == width
      ? box.cache.measuredHeight : measureLeaf(box, width: width).height
  }

  /// The max-content width, or `cap` if that is less. One query answers this and the height at that width.
  @inline(__always) func leafWidth(of box: Box, cap: Float) -> Float {
    if box.cache.maxContentWidth.isDefinite { return min(box.cache.maxContentWidth, cap) }
    return cap <= box.cache.measuredSpace.width ? cap : measureLeaf(box, width: cap).width
  }

  func leafMinContentWidth(of box: Box) -> Float {
    if !box.cache.minContentWidth.isDefinite {
      box.cache.minContentWidth = leaves.minContentWidth(of: box.style.content)
    }
    return box.cache.minContentWidth
  }

  /// Indefinite for content without lines.
  func leafBaseline(of box: Box) -> Float { leaves.baseline(of: box.style.content) ?? .indefinite }

  @inline(__always) private func measureLeaf(_ box: Box, width: Float) -> Size {
    let size: Size = leaves.size(of: box.style.content, width: width)
    if size.width < width {
      box.cache.maxContentWidth = size.width
      box.cache.height = size.height
    } else {
      box.cache.measuredSpace.width = width
      box.cache.measuredHeight = size.height
    }
    return size
  }
}
