/// The grid item placement algorithm (§8.5). It is written for `grid-auto-flow: row`, as the specification is. For
/// `column`, the caller swaps each item's rows and columns before and after.
struct AutoPlacement {
  private let items: ScratchArray<GridItem>
  private let isDense: Bool
  private let solver: Solver
  private(set) var rowCount: Int
  private(set) var columnCount: Int

  /// The counts are those of the explicit grid and the tracks before it. All placed spans start at 0 or later.
  init(items: ScratchArray<GridItem>, rowCount: Int, columnCount: Int, isDense: Bool, solver: Solver) {
    (self.items, self.isDense, self.solver) = (items, isDense, solver)
    (self.rowCount, self.columnCount) = (rowCount, columnCount)
  }

  /// Items that would make a grid larger than this overlap in its last tracks (§5.4).
  private var trackLimit: Int { 10 * FlexStyle.Limits.gridTracks + items.count }

  mutating func placeItems() {
    var (unplaced, singleCells, lockedColumns): (Int, Int, Int) = (0, 0, 0)
    for item in items {
      rowCount = max(rowCount, item.rows.isPlaced ? item.rows.end : 0)
      columnCount = max(columnCount, item.columns.isPlaced ? item.columns.end : item.columns.count)
      if !item.rows.isPlaced || !item.columns.isPlaced { unplaced += 1 }
      if item.rows.isPlaced, !item.columns.isPlaced { lockedColumns += item.columns.count }
      if !item.rows.isPlaced, !item.columns.isPlaced, item.rows.count + item.columns.count == 2 {
        singleCells += 1
      }
    }
    guard unplaced > 0 else { return }
    guard singleCells < items.count else { return placeSingleCells() }
    solver.withScratch {
      let widest: Int = min(columnCount + lockedColumns, trackLimit)
      var occupancy: Occupancy = Occupancy(expectedRows: rowCount + 8, solver: solver)
      placeFixedItems(in: &occupancy)
      if lockedColumns > 0 { placeItemsLockedToRows(in: &occupancy, limit: widest) }
      placeRemainingItems(in: &occupancy)
    }
  }

  /// When every item takes just the next cell, there is nothing to search for.
  private mutating func placeSingleCells() {
    var (row, column): (Int, Int) = (0, 0)
    for index in items.indices {
      if column == columnCount { (row, column) = (row + 1, 0) }
      (items[index].rows, items[index].columns) = (
        TrackSpan(start: row, count: 1), TrackSpan(start: column, count: 1)
      )
      column += 1
    }
    rowCount = max(rowCount, row + 1)
  }

  /// Step 1.
  private func placeFixedItems(in occupancy: inout Occupancy) {
    for item in items where item.rows.isPlaced && item.columns.isPlaced {
      occupancy.take(rows: item.rows.tracks, columns: item.columns.tracks)
    }
  }

  /// Steps 2 and 3. These items add columns if they must.
  private mutating func placeItemsLockedToRows(in occupancy: inout Occupancy, limit: Int) {
    var cursors: ScratchArray<Int> = solver.scratchArray(capacity: rowCount)
    cursors.fill(with: 0)
    for index in items.indices where items[index].rows.isPlaced && !items[index].columns.isPlaced {
      let (rows, count): (Range<Int>, Int) = (items[index].rows.tracks, items[index].columns.count)
      let free: Int = occupancy.firstFreeColumn(
        from: cursors[rows.lowerBound], count: count, rows: rows, limit: limit)
      items[index].columns = TrackSpan(start: min(free, limit - count), count: count)
      occupancy.take(rows: rows, columns: items[index].columns.tracks)
      columnCount = max(columnCount, items[index].columns.end)
      if !isDense { cursors[rows.lowerBound] = items[index].columns.end }
    }
  }

  /// Step 4.
  private mutating func placeRemainingItems(in occupancy: inout Occupancy) {
    var cursor: (row: Int, column: Int) = (0, 0)
    let shapes: ShapeCursors? = isDense ? ShapeCursors(shapeCount: 2 * items.count, solver: solver) : nil
    for index in items.indices where !items[index].rows.isPlaced {
      let (columns, rowSpan): (TrackSpan, Int) = (items[index].columns, items[index].rows.count)
      if let shapes {
        // A dense search starts at the top, but an item fits nowhere that a single row of it would not.
        cursor = findArea(from: shapes[columns, 1], columns: columns, rowSpan: 1, in: occupancy)
        shapes[columns, 1] = cursor
        if shapes[columns, rowSpan] > cursor { cursor = shapes[columns, rowSpan] }
      } else if columns.isPlaced, columns.start < cursor.column {
        cursor.row += 1
      }
      cursor = findArea(from: cursor, columns: columns, rowSpan: rowSpan, in: occupancy)
      shapes?[columns, rowSpan] = cursor
      items[index].rows = TrackSpan(start: min(cursor.row, trackLimit - rowSpan), count: rowSpan)
      items[index].columns = TrackSpan(start: cursor.column, count: columns.count)
      occupancy.take(rows: items[index].rows.tracks, columns: items[index].columns.tracks)
      rowCount = max(rowCount, items[index].rows.end)
      cursor.column += columns.count
    }
  }

  private func findArea(
    from cursor: (row: Int, column: Int), columns: TrackSpan, rowSpan: Int, in occupancy: Occupancy
  )
    -> (row: Int, column: Int)
  {
    let (first, limit): (Int, Int) = columns.isPlaced ? (columns.start, columns.end) : (0, columnCount)
    var (row, start): (Int, Int) = (cursor.row, columns.isPlaced ? first : cursor.column)
    while !occupancy.isExhausted {
      let column: Int = occupancy.firstFreeColumn(
        from: start, count: columns.count, rows: row..<row + rowSpan, limit: limit)
      if column + columns.count <= limit { return (row, column) }
      (row, start) = (row + 1, first)
    }
    return (rowCount, first)
  }
}

extension ScratchArray<GridItem> {
  /// Renumbers the lines so that the first implicit one is 0.
  func shiftPlacedSpans(by leading: (rows: Int, columns: Int)) {
    for index in indices {
      let (rows, columns): (TrackSpan, TrackSpan) = (self[index].rows, self[index].columns)
      if rows.isPlaced { self[index].rows = TrackSpan(start: rows.start + leading.rows, count: rows.count) }
      if columns.isPlaced {
        self[index].columns = TrackSpan(start: columns.start + leading.columns, count: columns.count)
      }
    }
  }

  /// Places all items in a grid that starts with `counts` tracks, and returns how many it ends with.
  func place(in counts: (rows: Int, columns: Int), flow: FlexStyle.GridAutoFlow, solver: Solver)
    -> (rows: Int, columns: Int)
  {
    let isByColumn: Bool = flow == .column || flow == .columnDense
    if isByColumn { transpose() }
    var placement: AutoPlacement = AutoPlacement(
      items: self, rowCount: isByColumn ? counts.columns : counts.rows,
      columnCount: isByColumn ? counts.rows : counts.columns,
      isDense: flow == .rowDense || flow == .columnDense,
      solver: solver)
    placement.placeItems()
    guard isByColumn else { return (placement.rowCount, placement.columnCount) }
    transpose()
    return (placement.columnCount, placement.rowCount)
  }

  private func transpose() {
    for index in indices { (self[index].rows, self[index].columns) = (self[index].columns, self[index].rows) }
  }
}
