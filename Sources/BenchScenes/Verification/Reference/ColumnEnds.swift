/// Where each column of a masonry ends. It finds the shortest column in logarithmic time, where searching all
/// columns for each child would make the reference quadratic.
///
/// It is generic only so that a test can count comparisons.
struct ColumnEnds<End: Comparable> {
  /// The first level holds the columns. Each entry of the next level is the smaller of two, and so on up to
  /// one.
  private var levels: [[End]]

  /// There must be at least one column.
  init(count: Int, end: End) {
    levels = sequence(first: count) { $0 > 1 ? ($0 + 1) / 2 : nil }.map { Array(repeating: end, count: $0) }
  }

  var all: [End] { levels[0] }
  var shortest: End { levels[levels.count - 1][0] }

  /// The first column that ends at `limit` or before, where `limit` is not below `shortest`.
  func firstColumn(endingBy limit: End) -> Int {
    levels.dropLast().reversed().reduce(0) { pair, level in
      let (left, right): (Int, Int) = (2 * pair, 2 * pair + 1)
      return right == level.count || level[left] <= limit ? left : right
    }
  }

  mutating func set(_ column: Int, to end: End) {
    levels[0][column] = end
    for level in 1..<levels.count {
      let pair: Int = column >> level
      let right: Int = min(2 * pair + 1, levels[level - 1].count - 1)
      levels[level][pair] = min(levels[level - 1][2 * pair], levels[level - 1][right])
    }
  }
}
