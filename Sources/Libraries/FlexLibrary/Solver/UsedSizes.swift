/// What `width: auto` means for a box (CSS Sizing 3, §3).
enum AutoWidth {
  /// As wide as the content, but no wider than the room unless it must be.
  case fit
  /// As wide as the room, within the limits that an aspect ratio carries over from the height.
  case fill
  /// As wide as the room.
  case stretch
}

/// Whether an alignment makes an automatic size fill its room.
enum Stretch {
  case none
  /// By the alignment `normal`, which gives way to an aspect ratio.
  case implicit
  /// By the alignment `stretch`.
  case explicit

  @inline(__always) init(_ alignment: DeclaredAlignment) {
    self = alignment.isNormal ? .implicit : alignment.keyword == .stretch ? .explicit : .none
  }
}

/// The size of a box on an axis along which it does not flex.
extension Solver {
  /// - Parameters:
  ///   - available: The room between the box's margins.
  ///   - height: The box's height, if that is definite already.
  ///   - floorsAtContent: Whether a width that comes from an aspect ratio must still hold the content.
  @inline(__always) func usedWidth(
    of box: LayoutBox, in block: ContainingBlock, available: Float, auto: AutoWidth, height: Float,
    floorsAtContent: Bool
  ) -> Float {
    var limits: SizeLimits = widthLimits(of: box, in: block)
    let kind: SizeKind = box.style.widthKind
    let specified: Float = kind == .stretch ? available : box.specifiedWidth(in: block)
    if specified.isDefinite { return limits.clamp(specified) }
    let auto: AutoWidth = kind == .auto ? auto : .fit
    if box.has(.hasAspectRatio), auto != .stretch {
      limits = widthLimitsWithRatio(
        of: box, in: block, height: height, floorsAtContent: floorsAtContent && auto == .fit)
    }
    return limits.clamp(
      auto == .fit ? keywordWidth(of: box, kind, in: block, available: available, height: height) : available)
  }

  /// The width for `min-content` or `max-content`, and for `fit-content` if `kind` is any other.
  func keywordWidth(
    of box: LayoutBox, _ kind: SizeKind, in block: ContainingBlock, available: Float, height: Float
  )
    -> Float
  {
    if kind == .minContent { return contentWidth(of: box, .minContent, in: block, height: height) }
    let widest: Float = contentWidth(of: box, .maxContent, in: block, height: height)
    guard kind != .maxContent, widest > available else { return widest }
    return min(widest, max(available, contentWidth(of: box, .minContent, in: block, height: height)))
  }

  /// The limits of a width that an aspect ratio may decide (CSS Sizing 4, §5.2 and §5.3).
  func widthLimitsWithRatio(
    of box: LayoutBox, in block: ContainingBlock, height: Float, floorsAtContent: Bool
  )
    -> SizeLimits
  {
    var limits: SizeLimits = widthLimits(of: box, in: block)
    if floorsAtContent, box.has(.hasAutoMinWidth) {
      limits.raise(to: intrinsicWidth(of: box, .minContent, in: block, height: height))
    }
    guard box.style.widthKind == .auto else { return limits }
    let transferred: SizeLimits = transferredWidthLimits(of: box, in: block)
    limits.raise(to: transferred.least)
    limits.greatest = min(limits.greatest, transferred.greatest)
    return limits
  }

  /// The width of a block-level box, which fills its containing block unless its height and ratio decide.
  @inline(__always) func blockWidth(
    of box: LayoutBox, in block: ContainingBlock, height: Float, stretch: Stretch
  )
    -> Float
  {
    let fits: Bool = stretch == .none || height.isDefinite && box.has(.hasAspectRatio)
    return usedWidth(
      of: box, in: block, available: block.width - box.style.margin.horizontal,
      auto: stretch == .explicit ? .stretch : fits ? .fit : .fill, height: height,
      floorsAtContent: height.isDefinite)
  }

  /// The width of a grid item or an absolute box, which can stretch on both axes, and its height if that is
  /// definite. `available` is the room between its margins.
  @inline(__always) func stretchedSize(
    of box: LayoutBox, in block: ContainingBlock, available: Size, across: Stretch, down: Stretch
  ) -> Size {
    let height: Float = stretchedHeight(of: box, in: block, available: available.height, stretch: down)
    let hasRatio: Bool = box.has(.hasAspectRatio)
    let ratioDecidesHeight: Bool = hasRatio && box.style.heightKind == .auto && down != .explicit
    let ratioDecidesWidth: Bool = hasRatio && height.isDefinite && !ratioDecidesHeight
    let auto: AutoWidth = across == .explicit ? .stretch : across == .none || ratioDecidesWidth ? .fit : .fill
    var width: Float = usedWidth(
      of: box, in: block, available: max(available.width, 0), auto: auto, height: height,
      floorsAtContent: height.isDefinite)
    if hasRatio, height.isDefinite, auto == .fit, box.style.placement == .absolute {
      // Here alone, Chromium makes even a given `width` hold the content.
      width = max(
        width, widthLimitsWithRatio(of: box, in: block, height: height, floorsAtContent: true).least)
    }
    return Size(width: width, height: ratioDecidesHeight ? .indefinite : height)
  }

  @inline(__always)
  func stretchedHeight(of box: LayoutBox, in block: ContainingBlock, available: Float, stretch: Stretch)
    -> Float
  {
    guard box.style.heightKind != .stretch else { return heightLimits(of: box, in: block).clamp(available) }
    return definiteHeight(of: box, in: block, stretch: stretch == .none ? .indefinite : available)
  }

  /// The space of a box that is `width` wide, and `height` high if that is definite already.
  @inline(__always)
  func usedSpace(
    of box: LayoutBox, in block: ContainingBlock, width: Float, height: Float, speculates: Bool = false
  )
    -> Space
  {
    let limits: SizeLimits = heightLimits(of: box, in: block, width: width, height: height)
    if height.isDefinite { return Space(width: width, height: limits.clamp(height), definiteHeight: height) }
    if box.has(.hasAspectRatio) { return spaceByRatio(of: box, width: width, limits: limits) }
    let content: Float = contentHeight(
      of: box, in: Space(width: width, height: limits.greatest, definiteHeight: .indefinite),
      speculates: speculates)
    return Space(width: width, height: limits.clamp(content), definiteHeight: .indefinite)
  }

  /// The height of a box that its parent neither stretches nor flexes. With `places`, the box is laid out too.
  @inline(__always) func ownHeight(of box: LayoutBox, in block: ContainingBlock, width: Float, places: Bool)
    -> Float
  {
    guard !box.has(.hasConstrainedHeight) else {
      let space: Space = constrainedSpace(of: box, in: block, width: width, speculates: places)
      return places ? layOut(box, in: space) : space.height
    }
    let space: Space = Space(width: width, height: box.style.height)
    return places ? layOut(box, in: space) : space.height.or(contentHeight(of: box, in: space))
  }

  func constrainedSpace(of box: LayoutBox, in block: ContainingBlock, width: Float, speculates: Bool) -> Space
  {
    usedSpace(
      of: box, in: block, width: width, height: definiteHeight(of: box, in: block), speculates: speculates)
  }

  /// Content may make the box taller than its ratio says, but percentages still resolve against the ratio.
  private func spaceByRatio(of box: LayoutBox, width: Float, limits: SizeLimits) -> Space {
    var space: Space = Space(width: width, height: limits.clamp(box.heightByRatio(width: width)))
    let kind: SizeKind = box.style.heightKind
    if box.kind != .empty, kind == .auto || kind.dependsOnContent, box.has(.hasAutoMinHeight) {
      space.height = max(space.height, min(contentHeight(of: box, in: space), limits.greatest))
    }
    return space
  }
}
