/// A grid item while its grid is being laid out.
struct GridItem {
  let box: LayoutBox
  var rows: TrackSpan
  var columns: TrackSpan
  /// The height of the item's area as far as it is known, while the columns are sized.
  var areaHeight: Float = .indefinite
  /// The item's own height in its columns, once the rows have needed it.
  var height: Float = .indefinite
  /// On the axis that is being worked on: how far the baseline lies inside the margin edge. It is indefinite
  /// unless the item is aligned by its baseline.
  var ascent: Float = .indefinite
}

/// The grid layout algorithm at work on one box. The section numbers in this folder are those of CSS Grid Layout
/// Level 2. Until `layOutItems`, it changes nothing but caches.
struct GridContainer {
  fileprivate struct State {
    let box: LayoutBox
    let solver: Solver
    let items: ScratchArray<GridItem>
    /// Whether `baseline` is among the alignments, without which the steps for baselines have nothing to do.
    let usesBaselines: Bool
    let columns: GridAxis
    let rows: GridAxis

  }

  /// Nested grids recurse, so this does not lie on the thread's stack.
  private let state: ScratchValue<State>

  @inline(__always) var box: LayoutBox { state.value.box }
  @inline(__always) var solver: Solver { state.value.solver }
  @inline(__always) var items: ScratchArray<GridItem> { state.value.items }
  @inline(__always) var usesBaselines: Bool { state.value.usesBaselines }
  @inline(__always) var columns: GridAxis { state.value.columns }
  @inline(__always) var rows: GridAxis { state.value.rows }

  /// An estimate, because the number of tracks can depend on the width. Each item may add a row, and
  /// the states of the grid and its axes take less than 512 bytes.
  static func scratchBytes(of box: LayoutBox, itemCount: Int) -> Int {
    let (rows, columns): (TrackItems, TrackItems) = (box.css.gridTemplateRows, box.css.gridTemplateColumns)
    let tracks: Int =
      itemCount + 4
      + Int(rows.fixedCount + columns.fixedCount + 64 * (rows.repeatedCount + columns.repeatedCount))
    return itemCount * MemoryLayout<GridItem>.stride + tracks * MemoryLayout<GridTrack>.stride + 512
  }

  /// §7 and §8: builds the grid and places the items in it. `inner` is the content box. `widthLimits`
  /// replaces the limits that the style gives in points.
  @inline(never) init(_ box: LayoutBox, in inner: Space, widthLimits: SizeLimits? = nil, solver: Solver) {
    let gaps: (column: Float, row: Float) = box.gaps(in: ContainingBlock(inner))
    var across: GridTemplate = GridTemplate(
      of: box, isRows: false, size: inner.width, limits: widthLimits ?? box.innerLimits(isRows: false),
      gap: gaps.column)
    var down: GridTemplate = GridTemplate(
      of: box, isRows: true, size: inner.definiteHeight, limits: box.innerLimits(isRows: true), gap: gaps.row)
    var items: ScratchArray<GridItem> = solver.scratchArray(capacity: box.itemCount)
    var leading: (rows: Int, columns: Int) = (0, 0)
    var usesBaselines: Bool = box.css.alignItems == .baseline || box.css.justifyItems == .baseline
    for child in box.items {
      if child.css.alignSelf == .baseline || child.css.justifySelf == .baseline {
        usesBaselines = true
      }
      let (row, column): (DeclaredPlacement, DeclaredPlacement) = (child.css.gridRow, child.css.gridColumn)
      if row.hasName { down.indexNames(of: box, solver: solver) }
      if column.hasName { across.indexNames(of: box, solver: solver) }
      let item: GridItem = GridItem(box: child, rows: down.resolve(row), columns: across.resolve(column))
      if item.rows.isPlaced { leading.rows = max(leading.rows, -item.rows.start) }
      if item.columns.isPlaced { leading.columns = max(leading.columns, -item.columns.start) }
      items.append(item)
    }
    // An absolute box may be placed by a name too.
    if box.found(.hasAbsolute) {
      down.indexNames(of: box, solver: solver)
      across.indexNames(of: box, solver: solver)
    }
    if leading != (0, 0) { items.shiftPlacedSpans(by: leading) }
    let counts: (rows: Int, columns: Int) = items.place(
      in: (leading.rows + down.count, leading.columns + across.count), flow: box.css.gridAutoFlow,
      solver: solver)
    let columns: GridAxis = GridAxis(
      isRows: false, template: across, leadingCount: leading.columns, count: counts.columns, solver: solver)
    let rows: GridAxis = GridAxis(
      isRows: true, template: down, leadingCount: leading.rows, count: counts.rows, solver: solver)
    state = ScratchValue(
      State(
        box: box, solver: solver, items: items, usesBaselines: usesBaselines, columns: columns, rows: rows),
      solver: solver)
  }

  /// §12.1, for a content box of a known width. Returns the height of the content box.
  func sizeGrid(in inner: Space) -> Float {
    estimateAreaHeights(in: inner.definiteHeight)
    sizeColumns(in: inner.width)
    sizeRows(in: inner.definiteHeight)
    let height: Float = inner.height.or(rows.totalSize)
    // Percentages and flexible rows resolve against the height that they have led to (§7.2.1). Other rows follow a
    // height that flexing gave the grid, but overflow a `max-height`.
    let followsHeight: Bool = box.found(.isInFlexColumn) ? height != rows.totalSize : height > rows.totalSize
    let resizesRows: Bool =
      !inner.definiteHeight.isDefinite
      && (rows.hasPercentage || rows.hasFlexibleTrack || followsHeight)
    rows.alignTracks(of: box, in: height)
    let resizesColumns: Bool = updateAreaHeights()
    guard resizesRows || resizesColumns else { return height }
    if resizesColumns { sizeColumns(in: inner.width) }
    sizeRows(in: height)
    rows.alignTracks(of: box, in: height)
    return height
  }

  /// The height that the rows need in a content box of a known width.
  func measure(in inner: Space) -> Float {
    estimateAreaHeights(in: inner.definiteHeight)
    sizeColumns(in: inner.width)
    sizeRows(in: inner.definiteHeight)
    return rows.totalSize
  }

  /// §5.2: the width that the columns take under a min-content or a max-content constraint.
  func intrinsicWidth(_ size: IntrinsicSize, height: Float) -> Float {
    estimateAreaHeights(in: height)
    sizeColumns(in: .indefinite, under: size)
    guard box.found(.widthsUseHeight) else { return columns.totalSize }
    sizeRows(in: height)
    rows.alignTracks(of: box, in: height.or(rows.totalSize))
    if updateAreaHeights() { sizeColumns(in: .indefinite, under: size) }
    return columns.totalSize
  }

  /// §12.1, step 1: before the rows are sized, only those with a fixed maximum have a height.
  @inline(never) private func estimateAreaHeights(in height: Float) {
    guard box.found(.widthsUseHeight) else { return }
    rows.initializeTracks(of: box, items: items, size: height)
    for index in items.indices { items[index].areaHeight = rows.fixedMaximum(of: items[index].rows) }
  }

  /// §12.1, step 3. Returns whether an item's contribution has changed with the height of its area.
  @inline(never) private func updateAreaHeights() -> Bool {
    guard box.found(.widthsUseHeight), columns.hasIntrinsicTrack || columns.hasFlexibleTrack else {
      return false
    }
    var hasChanged: Bool = false
    for index in items.indices
    where items[index].box.has(.hasAspectRatio) || items[index].box.found(.widthsUseHeight) {
      let before: GridItem = items[index]
      items[index].areaHeight = rows.size(of: items[index].rows)
      guard !hasChanged else { continue }
      hasChanged =
        widthContribution(.maxContent, of: before) != widthContribution(.maxContent, of: items[index])
        || widthContribution(.minContent, of: before) != widthContribution(.minContent, of: items[index])
    }
    return hasChanged
  }

  private func sizeColumns(in width: Float, under constraint: IntrinsicSize = .maxContent) {
    columns.initializeTracks(of: box, items: items, size: width)
    TrackSizing(of: columns, in: self).sizeTracks(under: constraint)
    columns.alignTracks(of: box, in: width.or(columns.totalSize))
    for index in items.indices { items[index].height = .indefinite }
  }

  private func sizeRows(in height: Float) {
    rows.initializeTracks(of: box, items: items, size: height)
    TrackSizing(of: rows, in: self).sizeTracks(under: .maxContent)
  }
}

extension LayoutBox {
  /// The limits of the content box's width, if they are percentages that decide how often columns repeat.
  func limitsOfAutomaticColumns(in block: ContainingBlock) -> SizeLimits? {
    guard has(.hasUnresolvedWidthLimit), block.width.isDefinite,
      css.gridTemplateColumns.hasAutomaticRepeat
    else { return nil }
    let padding: Float = style.padding.horizontal
    let least: Float = width(css.minWidth, in: block).or(padding)
    return SizeLimits(
      least: least - padding,
      greatest: max(width(css.maxWidth, in: block).or(.infinity), least) - padding)
  }

  /// The limits of the content box on one axis, as far as they are given in points.
  func innerLimits(isRows: Bool) -> SizeLimits {
    let limits: SizeLimits = isRows ? style.heightLimits : style.widthLimits
    let padding: Float = isRows ? style.padding.vertical : style.padding.horizontal
    return SizeLimits(least: limits.least - padding, greatest: limits.greatest - padding)
  }
}
