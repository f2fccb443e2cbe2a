/// Which cells of a grid are taken, with one bit for each. A *row* here is a track on the axis along which
/// auto-placement adds tracks, which is a real column for `grid-auto-flow: column`.
struct Occupancy {
  /// The bits take at most 32 MB. No search enters the rows after those that this allows.
  private static var greatestWordCount: Int { 1 << 22 }

  private let solver: Solver
  private let wordsPerRow: Int
  private var words: ScratchArray<UInt64>
  private var storedRows: Int
  let rowLimit: Int

  init(columns: Int, expectedRows: Int, solver: Solver) {
    self.solver = solver
    wordsPerRow = columns / 64 + 1
    rowLimit = max(Self.greatestWordCount / wordsPerRow, 1)
    storedRows = min(expectedRows, rowLimit)
    words = solver.scratchArray(capacity: storedRows * wordsPerRow)
    words.fill(with: 0)
  }

  mutating func take(rows: Range<Int>, columns: Range<Int>) {
    if min(rows.upperBound, rowLimit) > storedRows { grow(to: rows.upperBound) }
    for row in rows.clamped(to: 0..<storedRows) {
      for word in Self.words(of: columns) {
        words[row * wordsPerRow + word] |= Self.mask(of: columns, inWord: word)
      }
    }
  }

  /// The first column from `start` on at which an area of `count` columns is free in all of `rows`. It gives up
  /// once the area would pass `limit`, and then returns a column at which it does.
  func firstFreeColumn(from start: Int, count: Int, rows: Range<Int>, limit: Int) -> Int {
    var column: Int = start
    while column + count <= limit, let taken = lastTakenColumn(in: column..<column + count, rows: rows) {
      column = nextFreeColumn(after: taken.column, inRow: taken.row)
    }
    return column
  }

  private func lastTakenColumn(in columns: Range<Int>, rows: Range<Int>) -> (row: Int, column: Int)? {
    for row in rows.clamped(to: 0..<storedRows) {
      for word in Self.words(of: columns).reversed() where word < wordsPerRow {
        let bits: UInt64 = words[row * wordsPerRow + word] & Self.mask(of: columns, inWord: word)
        if bits != 0 { return (row, word * 64 + 63 - bits.leadingZeroBitCount) }
      }
    }
    return nil
  }

  /// The last word of a row always has a free bit.
  private func nextFreeColumn(after column: Int, inRow row: Int) -> Int {
    var word: Int = column / 64
    var free: UInt64 = ~words[row * wordsPerRow + word] & (.max &<< UInt64(column % 64))
    while free == 0 {
      word += 1
      free = ~words[row * wordsPerRow + word]
    }
    return word * 64 + free.trailingZeroBitCount
  }

  private mutating func grow(to rows: Int) {
    storedRows = min(max(rows, storedRows * 2), rowLimit)
    var larger: ScratchArray<UInt64> = solver.scratchArray(capacity: storedRows * wordsPerRow)
    for word in words { larger.append(word) }
    larger.fill(with: 0)
    words = larger
  }

  @inline(__always) private static func words(of columns: Range<Int>) -> Range<Int> {
    columns.lowerBound / 64..<(columns.upperBound + 63) / 64
  }

  @inline(__always) private static func mask(of columns: Range<Int>, inWord word: Int) -> UInt64 {
    (UInt64.max << max(columns.lowerBound - word * 64, 0))
      & (UInt64.max >> max(word * 64 + 64 - columns.upperBound, 0))
  }
}
