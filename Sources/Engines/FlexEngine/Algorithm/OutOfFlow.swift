import LayoutScene

/// Children that take no part in flexing, and are placed once their parent's size is known.
extension Solver {
  @inline(never) func layOutOutOfFlowChildren(of box: Box, size: Size) {
    for child in box.children {
      switch child.style.placement {
      case .absolute: layOutAbsolute(child, in: box, size: size)
      case .layer: layOutLayer(child, in: box, size: size)
      case .inFlow, .hidden: break
      }
    }
  }

  private func layOutLayer(_ child: Box, in box: Box, size: Size) {
    let padding: Edges = box.style.padding
    let block: ContainingBlock = ContainingBlock(
      width: size.width - padding.horizontal, height: size.height - padding.vertical)
    let width: Float = plainWidth(of: child, in: block.width)
    let height: Float = layOut(
      child, in: Space(width: width, height: child.specifiedHeight(in: block, width: width)))
    let x: Float = padding.along(box.inlineAxis).start + child.rare.anchor.x * (block.width - width)
    child.frame = Frame(
      x: box.inlineAxis.x(at: x, size: width, in: size.width),
      y: padding.top + child.rare.anchor.y * (block.height - height), width: width, height: height)
  }

  /// §4.1, and CSS Positioned Layout 3, §4. The containing block is the parent's padding box.
  private func layOutAbsolute(_ child: Box, in box: Box, size: Size) {
    let border: Edges = box.rare.border
    let block: ContainingBlock = ContainingBlock(
      width: size.width - border.horizontal, height: size.height - border.vertical)
    child.resolveSpacing(in: block)
    let across: InsetSpan = InsetSpan(of: child, in: box, along: box.inlineAxis, length: block.width)
    let down: InsetSpan = InsetSpan(of: child, in: box, along: .down, length: block.height)
    let space: Space = absoluteSpace(of: child, in: block, across: across, down: down)
    let x: Float = border.along(box.inlineAxis).start + across.offset(of: child, size: space.width)
    child.frame = Frame(
      x: box.inlineAxis.x(at: x, size: space.width, in: size.width),
      y: border.top + down.offset(of: child, size: space.height), width: space.width,
      height: layOut(child, in: space))
  }

  /// An automatic size stretches between two insets, unless an aspect ratio or `align-self` has a better claim.
  private func absoluteSpace(of child: Box, in block: ContainingBlock, across: InsetSpan, down: InsetSpan)
    -> Space
  {
    let alignment: FlexStyle.ItemAlignment = child.style.alignSelf
    let stretchesDown: Bool = down.hasBothInsets && (alignment == .auto || alignment == .stretch)
    let height: Float = child.definiteHeight(
      in: block, stretch: stretchesDown ? down.length - child.rare.margin.vertical : .indefinite)
    let ratioDecidesHeight: Bool = child.hasAspectRatio && child.style.height.isAuto && alignment != .stretch
    let ratioDecidesWidth: Bool = child.hasAspectRatio && height.isDefinite && !ratioDecidesHeight
    let auto: AutoWidth = across.hasBothInsets && !ratioDecidesWidth ? .fill : .fit
    var width: Float = usedWidth(
      of: child, in: block, available: max(0, across.length - child.rare.margin.horizontal), auto: auto,
      height: height, floorsAtContent: false)
    if child.hasAspectRatio, height.isDefinite, auto == .fit {
      // Here alone, Chromium makes even a given `width` hold the content.
      width = max(
        width, widthLimitsWithRatio(of: child, in: block, height: height, floorsAtContent: true).least)
    }
    return usedSpace(of: child, in: block, width: width, height: ratioDecidesHeight ? .indefinite : height)
  }
}
