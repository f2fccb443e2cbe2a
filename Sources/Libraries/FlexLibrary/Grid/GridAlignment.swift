/// §10 and §11: the size and the place of each item in its area.
extension GridContainer {
  /// Writes the items' frames, in a border box that is `width` wide.
  @inline(never) func layOutItems(width: Float) {
    if usesBaselines { findFinalBaselines() }
    for index in items.indices { layOutItem(index, width: width) }
  }

  @inline(__always) func layOutItem(_ index: Int, width: Float) {
    let item: GridItem = items[index]
    let area: ContainingBlock = area(of: item)
    let space: Space = space(of: item.box, in: area, speculates: true)
    let x: Float = offset(of: item, in: space, area: area, on: columns)
    let y: Float = offset(of: item, in: space, area: area, on: rows)
    item.box.frame = box.frame(
      of: item.box, x: x, y: y, size: Size(width: space.width, height: solver.layOut(item.box, in: space)),
      in: area, width: width)
  }

  /// The area of an item once the tracks are sized, with the item's percentage spacing resolved in it.
  @inline(__always) func area(of item: GridItem) -> ContainingBlock {
    let area: ContainingBlock = ContainingBlock(
      width: columns.size(of: item.columns), height: rows.size(of: item.rows))
    item.box.resolveSpacing(in: area)
    return area
  }

  /// §6.2. The area's height is indefinite while the rows are sized.
  @inline(__always) func space(of child: LayoutBox, in area: ContainingBlock, speculates: Bool = false)
    -> Space
  {
    let isFixed: Bool = child.style.widthKind == .points && child.style.heightKind == .points
    guard isFixed, !child.has(.hasConstrainedHeight | .hasUnresolvedWidthLimit) else {
      return stretchedSpace(of: child, in: area, speculates: speculates)
    }
    return Space(width: child.style.widthLimits.clamp(child.style.width), height: child.style.height)
  }

  private func stretchedSpace(of child: LayoutBox, in area: ContainingBlock, speculates: Bool) -> Space {
    let available: Size = Size(
      width: area.width - child.style.margin.horizontal, height: area.height - child.style.margin.vertical)
    let size: Size = solver.stretchedSize(
      of: child, in: area, available: available, across: stretch(of: child, along: box.inlineAxis),
      down: stretch(of: child, along: .down))
    return solver.usedSpace(
      of: child, in: area, width: size.width, height: size.height, speculates: speculates)
  }

  @inline(__always) func alignment(of child: LayoutBox, along axis: Axis) -> DeclaredAlignment {
    axis == .down ? box.alignSelf(of: child) : box.justifySelf(of: child)
  }

  @inline(__always) func stretch(of child: LayoutBox, along axis: Axis) -> Stretch {
    child.autoMarginShare(along: axis) == nil ? Stretch(alignment(of: child, along: axis)) : .none
  }

  /// §11.2 to §11.4: from the start of the content box to the item's border box.
  @inline(__always) func offset(of item: GridItem, in space: Space, area: ContainingBlock, on axis: GridAxis)
    -> Float
  {
    let (child, direction): (LayoutBox, Axis) = (item.box, axis.isRows ? .down : box.inlineAxis)
    let track: Int = axis.span(of: item).start
    let start: Float = axis.tracks[track].offset + child.style.margin.along(direction).start
    let alignment: DeclaredAlignment = alignment(of: child, along: direction)
    guard !alignment.isNormal || child.has(.hasAutoMargin) else { return start }
    let free: Float =
      axis.isRows
      ? area.height - child.style.margin.vertical - space.height
      : area.width - child.style.margin.horizontal - space.width
    if let share = child.autoMarginShare(along: direction) { return start + share * max(free, 0) }
    if alignment.keyword == .baseline {
      return start + (axis.tracks[track].ascent - ascent(of: item, in: space, on: axis)).or(0)
    }
    return start + alignment.resolved(for: child, along: direction).share * alignment.usable(free)
  }

  /// §9.1: the containing block of an absolute box, as a frame in the grid's border box of `size`.
  @inline(never) func area(ofAbsolute child: LayoutBox, in size: Size) -> Frame {
    let (axis, padding, border): (Axis, Edges, Edges) = (box.inlineAxis, box.style.padding, box.border)
    let across: (start: Float, length: Float) = columns.extent(
      ofAbsolute: child.css.gridColumn, origin: padding.along(axis).start,
      edges: (border.along(axis).start, size.width - border.along(axis).end))
    let down: (start: Float, length: Float) = rows.extent(
      ofAbsolute: child.css.gridRow, origin: padding.top,
      edges: (border.top, size.height - border.bottom))
    return Frame(
      x: axis.x(at: across.start, size: across.length, in: size.width), y: down.start, width: across.length,
      height: down.length)
  }
}

extension GridAxis {
  /// An edge that is `auto`, or names a line that does not exist, lies on the padding box's `edges`. `origin` is
  /// where the content box starts.
  fileprivate func extent(
    ofAbsolute placement: DeclaredPlacement, origin: Float, edges: (start: Float, end: Float)
  )
    -> (start: Float, length: Float)
  {
    var (start, end): (Float, Float) = edges
    let span: TrackSpan = template.resolve(placement)
    if span.isPlaced {
      let (first, last): (Int, Int) = (span.start + leadingCount, span.end + leadingCount)
      if !placement.start.isAuto, (0...tracks.count).contains(first) {
        start = origin + offset(afterLine: first)
      }
      if !placement.end.isAuto, (0...tracks.count).contains(last) { end = origin + offset(beforeLine: last) }
    }
    return (start, max(end - start, 0))
  }

  /// A line is as thick as the gap, except at the two ends of the grid.
  private func offset(afterLine line: Int) -> Float {
    if let next = tracks[line...].first(where: { !$0.isCollapsed }) { return next.offset }
    let followsATrack: Bool = line < tracks.count && tracks.contains { !$0.isCollapsed }
    return offset(beforeLine: line) + (followsATrack ? gap : 0)
  }

  private func offset(beforeLine line: Int) -> Float {
    line > 0 ? tracks[line - 1].offset + tracks[line - 1].baseSize : startOffset
  }
}
