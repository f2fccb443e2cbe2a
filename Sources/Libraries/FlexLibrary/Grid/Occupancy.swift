/// Which cells of a grid are taken, as runs of columns in each row, so that a wide item costs no more than a narrow
/// one. A *row* here is a track on the axis along which auto-placement adds tracks, which is a real column for
/// `grid-auto-flow: column`.
struct Occupancy {
  private struct Run {
    var start: Int32
    var end: Int32
  }

  /// Sorted runs that do not touch, or `nil` for a row without any.
  private typealias Row = ScratchArray<Run>?

  private let solver: Solver
  private var rows: ScratchArray<Row>
  /// How many more runs may be given room. They take at most 64 MB.
  private var budget: Int = 1 << 23

  init(expectedRows: Int, solver: Solver) {
    self.solver = solver
    rows = solver.scratchArray(capacity: expectedRows)
    rows.fill(with: nil)
  }

  /// Whether cells are no longer recorded, so that only a new row is sure to be free.
  var isExhausted: Bool { budget < 0 }

  mutating func take(rows taken: Range<Int>, columns: Range<Int>) {
    if taken.upperBound > rows.count {
      rows = rows.copied(capacity: max(taken.upperBound, 2 * rows.count), by: solver)
      rows.fill(with: nil)
    }
    for row in taken where !isExhausted {
      add(Run(start: Int32(columns.lowerBound), end: Int32(columns.upperBound)), toRow: row)
    }
  }

  /// The first column from `start` on at which an area of `count` columns is free in all of `rows`. It gives up
  /// once the area would pass `limit`, and then returns a column at which it does.
  func firstFreeColumn(from start: Int, count: Int, rows: Range<Int>, limit: Int) -> Int {
    var column: Int = start
    while column + count <= limit, let end = endOfRun(in: column..<column + count, rows: rows) {
      column = end
    }
    return column
  }

  /// The end of a run that reaches into an area, if any does.
  private func endOfRun(in columns: Range<Int>, rows area: Range<Int>) -> Int? {
    for row in area.clamped(to: rows.indices) {
      guard let runs = rows[row] else { continue }
      let before: Int = runs.sortedCount(passing: { $0.start < columns.upperBound })
      if before > 0, runs[before - 1].end > columns.lowerBound { return Int(runs[before - 1].end) }
    }
    return nil
  }

  /// The new run swallows all that it touches.
  @inline(__always) private mutating func add(_ new: Run, toRow row: Int) {
    var runs: ScratchArray<Run> = rows[row] ?? solver.scratchArray(capacity: 1)
    let first: Int = runs.sortedCount(passing: { $0.end < new.start })
    var (merged, last): (Run, Int) = (new, first)
    while last < runs.count, runs[last].start <= new.end {
      merged = Run(start: min(merged.start, runs[last].start), end: max(merged.end, runs[last].end))
      last += 1
    }
    if first == last, runs.isFull {
      budget -= 4 * runs.count
      runs = runs.copied(capacity: 4 * runs.count, by: solver)
    }
    runs.replace(first..<last, with: merged)
    rows[row] = runs
  }
}

extension ScratchArray {
  fileprivate func copied(capacity: Int, by solver: Solver) -> ScratchArray {
    var larger: ScratchArray = solver.scratchArray(capacity: capacity)
    for element in self { larger.append(element) }
    return larger
  }
}

/// For dense packing: where the last search for each shape of item ended. Cells are only ever taken, so no later item
/// of that shape can fit before that place.
struct ShapeCursors {
  typealias Cursor = (row: Int, column: Int)

  private struct Entry {
    var columns: TrackSpan = TrackSpan(unplaced: 0)
    /// 0 marks an unused entry.
    var rowSpan: Int = 0
    var cursor: Cursor = (0, 0)
  }

  /// A hash table that is never more than half full.
  private var entries: ScratchArray<Entry>

  init(shapeCount: Int, solver: Solver) {
    entries = solver.scratchArray(capacity: 2 << (Int.bitWidth - shapeCount.leadingZeroBitCount))
    entries.fill(with: Entry())
  }

  subscript(columns: TrackSpan, rowSpan: Int) -> Cursor {
    get { entries[place(of: columns, rowSpan)].cursor }
    nonmutating set {
      entries[place(of: columns, rowSpan)] = Entry(columns: columns, rowSpan: rowSpan, cursor: newValue)
    }
  }

  private func place(of columns: TrackSpan, _ rowSpan: Int) -> Int {
    let hash: Int = (columns.start &* 1_000_003 &+ columns.count) &* 1_000_003 &+ rowSpan
    var index: Int = (hash &* 0x61C8_8646_80B5_83EB) >> 32
    while true {
      index = (index &+ 1) & (entries.count - 1)
      let entry: Entry = entries[index]
      if entry.rowSpan == 0 || entry.rowSpan == rowSpan && entry.columns == columns { return index }
    }
  }
}
