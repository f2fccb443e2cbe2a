/// Equal columns that divide the proposed width. Each subview goes under the shortest column.
public struct MasonryLayout: Layout, Sendable {
  /// Memory for the columns' heights, kept so that later passes allocate nothing.
  public struct Cache {
    fileprivate var heights: ColumnHeights<Double>
  }

  private let columns: EqualColumns

  /// `spacing` lies between the columns and between the subviews of a column. There is at least one column.
  public init(columns: Int, spacing: Float = 0) {
    self.columns = EqualColumns(count: max(1, columns), spacing: spacing)
  }

  /// Tracks no more columns than there are subviews to fill them.
  public func makeCache(subviews: Subviews) -> Cache {
    Cache(heights: ColumnHeights(count: min(columns.count, subviews.count), height: 0))
  }

  /// The proposed width, and the height of the tallest column.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size {
    let width: Float = proposal.width ?? columns.idealWidth
    let offer: Proposal = columns.offer(in: width)
    let height: Float = drop(subviews, onto: &cache.heights) { subview, _, _ in subview.sizeThatFits(offer) }
    return Size(width: width, height: height)
  }

  /// Only the spacing, because the columns have no width of their own.
  public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float { columns.idealWidth }

  /// Offers each subview the width of a column.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {
    let offer: Proposal = columns.offer(in: bounds.width)
    drop(subviews, onto: &cache.heights) { subview, column, y in
      subview.place(x: columns.start(of: column, in: bounds), y: Float(Double(bounds.y) + y), proposal: offer)
    }
  }

  /// Calls `visit` with each subview, its column and its top. Returns the height of the tallest column.
  @discardableResult @inline(__always)
  private func drop(
    _ subviews: Subviews, onto heights: inout ColumnHeights<Double>, visit: (Subview, Int, Double) -> Size
  )
    -> Float
  {
    heights.setAll(to: 0)
    var tallest: Double = 0
    for subview in subviews {
      let (column, top): (Int, Double) = heights.first(atMost: (heights.minimum ?? 0) + Double(fitTolerance))
      let bottom: Double = top + Double(visit(subview, column, top).height)
      heights.set(column, to: bottom + Double(columns.spacing))
      tallest = max(tallest, bottom)
    }
    return Float(tallest)
  }
}
