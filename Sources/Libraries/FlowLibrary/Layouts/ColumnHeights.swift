/// The heights of a masonry's columns, with an index that finds the shortest in logarithmic time.
///
/// It is generic only so that a test can count comparisons.
struct ColumnHeights<Height: Comparable> {
  private static var fanOut: Int { 8 }

  /// Level 0 holds the columns. Each entry of a higher level is the minimum of `fanOut` entries below it.
  private var levels: [[Height]]

  init(count: Int, height: Height) {
    let counts: some Sequence<Int> = sequence(first: count) {
      $0 > Self.fanOut ? ($0 + Self.fanOut - 1) / Self.fanOut : nil
    }
    levels = counts.map { Array(repeating: height, count: $0) }
  }

  /// The height of the shortest column, or `nil` if there are no columns.
  var minimum: Height? { levels[levels.count - 1].min() }

  /// The first column that is no higher than `limit`, which must not be below `minimum`.
  func first(atMost limit: Height) -> (column: Int, height: Height) {
    var index: Int = 0
    for level in levels.indices.reversed() {
      index *= Self.fanOut
      while levels[level][index] > limit { index += 1 }
    }
    return (index, levels[0][index])
  }

  mutating func setAll(to height: Height) {
    for level in levels.indices {
      for index in levels[level].indices { levels[level][index] = height }
    }
  }

  mutating func set(_ column: Int, to height: Height) {
    levels[0][column] = height
    var index: Int = column
    for level in 1..<levels.count {
      index /= Self.fanOut
      levels[level][index] = levels[level - 1][(index * Self.fanOut)...].prefix(Self.fanOut).min() ?? height
    }
  }
}
