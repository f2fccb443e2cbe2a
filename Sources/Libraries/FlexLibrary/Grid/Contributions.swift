/// What grid items ask of the tracks that they span. All sizes here are outer sizes: they include the margins and
/// the shift that baseline alignment adds.
extension GridContainer {
  /// The min-content or max-content contribution. For rows the two are the same.
  @inline(__always) func contribution(_ size: IntrinsicSize, ofItem index: Int, on axis: GridAxis) -> Float {
    let own: Float =
      axis.isRows ? heightContribution(ofItem: index) : widthContribution(size, of: items[index])
    return max(own + spacing(ofItem: index, on: axis), 0)
  }

  /// §12.5: the least outer size that the item can have, which may be its automatic minimum (§6.6).
  @inline(__always) func minimumContribution(ofItem index: Int, on axis: GridAxis) -> Float {
    let child: LayoutBox = items[index].box
    let kind: SizeKind = axis.isRows ? child.style.heightKind : child.style.widthKind
    if kind == .points || kind == .minContent || kind == .maxContent {
      return contribution(.minContent, ofItem: index, on: axis)
    }
    return flexibleMinimum(ofItem: index, on: axis)
  }

  private func flexibleMinimum(ofItem index: Int, on axis: GridAxis) -> Float {
    let (child, span): (LayoutBox, TrackSpan) = (items[index].box, axis.span(of: items[index]))
    let hasContentBasedMinimum: Bool =
      child.has(axis.isRows ? .hasAutoMinHeight : .hasAutoMinWidth)
      && span.tracks.contains { axis.tracks[$0].minimum == .auto }
      && (span.count == 1 || !axis.crossesFlexibleTrack(span))
    guard hasContentBasedMinimum else {
      let block: ContainingBlock = prepare(items[index], on: axis)
      let limits: SizeLimits =
        axis.isRows ? solver.heightLimits(of: child, in: block) : solver.widthLimits(of: child, in: block)
      return max(limits.least + spacing(ofItem: index, on: axis), 0)
    }
    let content: Float = contribution(.minContent, ofItem: index, on: axis)
    let padding: Float = axis.isRows ? child.style.padding.vertical : child.style.padding.horizontal
    return min(content, max(axis.fixedMaximum(of: span), padding + spacing(ofItem: index, on: axis)))
  }

  /// The containing block of an item while an axis is sized, with the item's percentage spacing resolved in it.
  @inline(__always) func prepare(_ item: GridItem, on axis: GridAxis) -> ContainingBlock {
    let block: ContainingBlock =
      axis.isRows
      ? ContainingBlock(width: columns.size(of: item.columns), height: .indefinite)
      : ContainingBlock(width: .indefinite, height: item.areaHeight)
    item.box.resolveSpacing(in: block)
    return block
  }

  @inline(__always) private func spacing(ofItem index: Int, on axis: GridAxis) -> Float {
    let item: GridItem = items[index]
    let margins: Float = axis.isRows ? item.box.style.margin.vertical : item.box.style.margin.horizontal
    return item.ascent.isDefinite
      ? margins + axis.tracks[axis.span(of: item).start].ascent - item.ascent : margins
  }

  @inline(__always) func widthContribution(_ size: IntrinsicSize, of item: GridItem) -> Float {
    let child: LayoutBox = item.box
    if child.style.widthKind == .points, !child.has(.hasUnresolvedWidthLimit | .hasRelativeSpacing) {
      return child.style.widthLimits.clamp(child.style.width)
    }
    return measuredWidthContribution(size, of: item)
  }

  private func measuredWidthContribution(_ size: IntrinsicSize, of item: GridItem) -> Float {
    let block: ContainingBlock = prepare(item, on: columns)
    return solver.contribution(of: item.box, size, in: block, height: heightBeforeWidth(of: item))
  }

  /// The height that an item has while the columns are sized, if that is definite.
  private func heightBeforeWidth(of item: GridItem) -> Float {
    solver.stretchedHeight(
      of: item.box, in: ContainingBlock(width: .indefinite, height: item.areaHeight),
      available: item.areaHeight - item.box.style.margin.vertical,
      stretch: stretch(of: item.box, along: .down))
  }

  @inline(__always) private func heightContribution(ofItem index: Int) -> Float {
    let child: LayoutBox = items[index].box
    if child.style.heightKind == .points, !child.has(.hasConstrainedHeight | .hasRelativeSpacing) {
      return child.style.height
    }
    let block: ContainingBlock = prepare(items[index], on: rows)
    if !items[index].height.isDefinite { items[index].height = space(of: child, in: block).height }
    return items[index].height
  }
}
