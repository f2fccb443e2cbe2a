/// Equal columns that divide the proposed width. Each subview goes under the shortest.
public struct MasonryLayout: Layout, Sendable {
  /// Room for the columns' heights, so that a pass allocates nothing.
  public struct Cache {
    fileprivate var heights: ColumnHeights
  }

  private let columns: EqualColumns

  /// `spacing` lies between the columns and between the subviews of a column. There is at least one column.
  public init(columns: Int, spacing: Float = 0) {
    self.columns = EqualColumns(count: max(1, columns), spacing: spacing)
  }

  /// Tracks no more columns than there are subviews to fill them.
  public func makeCache(subviews: Subviews) -> Cache {
    Cache(heights: ColumnHeights(count: min(columns.count, subviews.count)))
  }

  /// The proposed width by the tallest column.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size {
    let width: Float = proposal.width ?? columns.idealWidth
    let offer: Proposal = columns.offer(in: width)
    let height: Float = drop(subviews, onto: &cache.heights) { subview, _, _ in subview.sizeThatFits(offer) }
    return Size(width: width, height: height)
  }

  /// The spacing alone: columns have no width of their own.
  public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float { columns.idealWidth }

  /// Offers each subview the width of a column.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {
    let offer: Proposal = columns.offer(in: bounds.width)
    drop(subviews, onto: &cache.heights) { subview, column, y in
      subview.place(x: columns.start(of: column, in: bounds), y: Float(Double(bounds.y) + y), proposal: offer)
    }
  }

  @discardableResult @inline(__always)
  private func drop(
    _ subviews: Subviews, onto heights: inout ColumnHeights, visit: (Subview, Int, Double) -> Size
  )
    -> Float
  {
    heights.reset()
    var tallest: Double = 0
    for subview in subviews {
      let (column, top): (Int, Double) = heights.shortest
      let bottom: Double = top + Double(visit(subview, column, top).height)
      heights.raise(column, to: bottom + Double(columns.spacing))
      tallest = max(tallest, bottom)
    }
    return Float(tallest)
  }
}

/// The heights of columns, under an index that spares a search through thousands of them.
private struct ColumnHeights {
  private static var fanOut: Int { 8 }

  /// Level 0 has the columns. Each level above has the least of every `fanOut` entries below it.
  private var levels: [[Double]]

  init(count: Int) {
    let counts: some Sequence<Int> = sequence(first: count) {
      $0 > Self.fanOut ? ($0 + Self.fanOut - 1) / Self.fanOut : nil
    }
    levels = counts.map { Array(repeating: 0, count: $0) }
  }

  /// The first column that is no more than the tolerance above the lowest.
  var shortest: (column: Int, height: Double) {
    let limit: Double = (levels[levels.count - 1].min() ?? 0) + Double(fitTolerance)
    var index: Int = 0
    for level in levels.indices.reversed() {
      index *= Self.fanOut
      while levels[level][index] > limit { index += 1 }
    }
    return (index, levels[0][index])
  }

  mutating func reset() {
    for level in levels.indices {
      for index in levels[level].indices { levels[level][index] = 0 }
    }
  }

  mutating func raise(_ column: Int, to height: Double) {
    levels[0][column] = height
    var index: Int = column
    for level in 1..<levels.count {
      index /= Self.fanOut
      levels[level][index] = levels[level - 1][(index * Self.fanOut)...].prefix(Self.fanOut).min() ?? 0
    }
  }
}
