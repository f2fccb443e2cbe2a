/// Baseline alignment (§11.6 and §12.5, step 1). The items that start in one track and are aligned by their
/// baselines share a baseline. Across columns there are none, and the left edges stand in for them.
extension GridContainer {
  @inline(__always) func isAlignedByBaseline(_ child: LayoutBox, along axis: Axis) -> Bool {
    alignment(of: child, along: axis).keyword == .baseline && child.autoMarginShare(along: axis) == nil
  }

  /// Before tracks are sized: finds by how much the alignment will shift each item, which its track must hold.
  func shimBaselines(on axis: GridAxis) {
    let direction: Axis = axis.isRows ? .down : box.inlineAxis
    for index in items.indices {
      items[index].ascent = .indefinite
      guard isAlignedByBaseline(items[index].box, along: direction) else { continue }
      let item: GridItem = items[index]
      let block: ContainingBlock = prepare(item, on: axis)
      let space: Space =
        axis.isRows
        ? space(of: item.box, in: block)
        : Space(width: widthContribution(.maxContent, of: item), height: .indefinite)
      items[index].ascent = addToSharedBaseline(item, in: space, on: axis)
    }
  }

  /// After tracks are sized: finds the shared baselines for the items' final sizes.
  func findFinalBaselines() {
    for index in rows.tracks.indices { rows.tracks[index].ascent = .indefinite }
    for index in columns.tracks.indices { columns.tracks[index].ascent = .indefinite }
    for item in items {
      if isAlignedByBaseline(item.box, along: .down) {
        _ = addToSharedBaseline(item, in: space(of: item.box, in: area(of: item)), on: rows)
      }
      if isAlignedByBaseline(item.box, along: box.inlineAxis) {
        _ = addToSharedBaseline(item, in: space(of: item.box, in: area(of: item)), on: columns)
      }
    }
  }

  private func addToSharedBaseline(_ item: GridItem, in space: Space, on axis: GridAxis) -> Float {
    let (own, track): (Float, Int) = (ascent(of: item, in: space, on: axis), axis.span(of: item).start)
    if own.isDefinite { axis.tracks[track].ascent = max(own, axis.tracks[track].ascent) }
    return own
  }

  /// How far an item's baseline lies inside its margin edge. It is indefinite if the item takes no part, because
  /// its baseline would depend on the size of a track that depends on it.
  func ascent(of item: GridItem, in space: Space, on axis: GridAxis) -> Float {
    let child: LayoutBox = item.box
    let baseline: Float = axis.isRows ? solver.contentBaseline(of: child, in: space) : .indefinite
    if baseline.isDefinite { return child.style.margin.top + baseline }
    let css: DeclaredStyle = child.css
    let dependsOnTrack: Bool =
      axis.isRows
      ? child.has(.hasRelativeHeight)
      : child.style.widthKind.dependsOnContainingBlock || css.minWidth.kind.dependsOnContainingBlock
        || css.maxWidth.kind.dependsOnContainingBlock
    if dependsOnTrack,
      axis.span(of: item).tracks.contains(where: {
        axis.tracks[$0].isIntrinsic || axis.tracks[$0].maximum == .flexible
      })
    {
      return .indefinite
    }
    if axis.isRows { return child.style.margin.top + space.height }
    return box.inlineAxis == .leftward ? child.style.margin.right + space.width : child.style.margin.left
  }

  /// §11.6, after `sizeGrid`: the shared baseline of the first row that has items, or else the first item's.
  func firstBaseline() -> Float {
    guard let first = items.min(by: { ($0.rows.start, $0.columns.start) < ($1.rows.start, $1.columns.start) })
    else { return .indefinite }
    findFinalBaselines()
    let row: GridTrack = rows.tracks[first.rows.start]
    if row.ascent.isDefinite { return row.offset + row.ascent }
    let area: ContainingBlock = area(of: first)
    let space: Space = space(of: first.box, in: area)
    return offset(of: first, in: space, area: area, on: rows) + solver.baseline(of: first.box, in: space)
  }
}
