/// What `width: auto` means for a box (CSS Sizing 3, §3).
enum AutoWidth {
  /// As wide as the content, but no wider than the room unless it must be.
  case fit
  /// As wide as the room, within the limits that an aspect ratio carries over from the height.
  case fill
  /// As wide as the room.
  case stretch
}

/// The size of a box on an axis along which it does not flex.
extension Solver {
  /// - Parameters:
  ///   - available: The room between the box's margins.
  ///   - height: The box's height, if that is definite already.
  ///   - floorsAtContent: Whether a width that comes from an aspect ratio must still hold the content.
  @inline(__always) func usedWidth(
    of box: Box, in block: ContainingBlock, available: Float, auto: AutoWidth, height: Float,
    floorsAtContent: Bool
  ) -> Float {
    var limits: SizeLimits = box.widthLimits(in: block)
    let specified: Float = box.width(box.style.width, in: block)
    if specified.isDefinite { return limits.clamp(specified) }
    let auto: AutoWidth = box.style.width.isAuto ? auto : .fit
    if box.hasAspectRatio, auto != .stretch {
      limits = widthLimitsWithRatio(
        of: box, in: block, height: height, floorsAtContent: floorsAtContent && auto == .fit)
    }
    return limits.clamp(
      auto == .fit ? fittedWidth(of: box, in: block, available: available, height: height) : available)
  }

  /// The width of a box whose `width` is a keyword, before its limits.
  func fittedWidth(of box: Box, in block: ContainingBlock, available: Float, height: Float) -> Float {
    let widest: Float = contentWidth(of: box, .maxContent, in: block, height: height)
    switch box.style.width.unit {
    case .maxContent: return widest
    case .cappedContent: return min(widest, block.width)
    default:
      guard widest > available else { return widest }
      return min(widest, max(available, contentWidth(of: box, .minContent, in: block, height: height)))
    }
  }

  /// The limits of a width that an aspect ratio may decide (CSS Sizing 4, §5.2 and §5.3).
  func widthLimitsWithRatio(of box: Box, in block: ContainingBlock, height: Float, floorsAtContent: Bool)
    -> SizeLimits
  {
    var limits: SizeLimits = box.widthLimits(in: block)
    if floorsAtContent, box.style.traits.contains(.hasAutoMinWidth) {
      limits.raise(to: intrinsicWidth(of: box, .minContent, in: block, height: height))
    }
    guard box.style.width.isAuto else { return limits }
    let transferred: SizeLimits = box.transferredWidthLimits(in: block)
    limits.raise(to: transferred.least)
    limits.greatest = min(limits.greatest, transferred.greatest)
    return limits
  }

  /// The space of a box that is `width` wide, and `height` high if that is definite already.
  @inline(__always) func usedSpace(of box: Box, in block: ContainingBlock, width: Float, height: Float)
    -> Space
  {
    if height.isDefinite { return Space(width: width, height: height) }
    if box.style.height.unit == .widthRatio {
      return Space(width: width, height: box.height(following: width))
    }
    let limits: SizeLimits = box.heightLimits(in: block)
    if box.hasAspectRatio { return spaceByRatio(of: box, width: width, limits: limits) }
    let content: Float = contentHeight(
      of: box, in: Space(width: width, height: limits.greatest, definiteHeight: .indefinite))
    return Space(width: width, height: limits.clamp(content), definiteHeight: .indefinite)
  }

  /// Content may make the box taller than its ratio says, but percentages still resolve against the ratio.
  private func spaceByRatio(of box: Box, width: Float, limits: SizeLimits) -> Space {
    var space: Space = Space(width: width, height: limits.clamp(box.heightByRatio(width: width)))
    if box.style.height.isAuto, box.style.traits.contains(.hasAutoMinHeight) {
      space.height = max(space.height, min(contentHeight(of: box, in: space), limits.greatest))
    }
    return space
  }
}
