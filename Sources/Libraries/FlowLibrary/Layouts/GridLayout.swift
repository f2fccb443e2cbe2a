/// Equal columns that divide the proposed width, filled row by row. Each subview is at the top of its row.
public struct GridLayout: Layout, Sendable {
  private let columns: EqualColumns

  /// `spacing` separates both the columns and the rows. There is at least one column.
  public init(columns: Int, spacing: Float = 0) {
    self.columns = EqualColumns(count: max(1, columns), spacing: spacing)
  }

  /// The proposed width, and the height of all rows.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    let width: Float = proposal.width ?? columns.idealWidth
    let offer: Proposal = columns.offer(in: width)
    return Size(width: width, height: walk(subviews) { subview, _, _ in subview.sizeThatFits(offer) })
  }

  /// Only the spacing, because the columns have no width of their own.
  public func idealWidth(subviews: Subviews, cache: inout Void) -> Float { columns.idealWidth }

  /// Offers each subview the width of a column.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    let offer: Proposal = columns.offer(in: bounds.width)
    walk(subviews) { subview, column, top in
      subview.place(
        x: columns.start(of: column, in: bounds), y: Float(Double(bounds.y) + top), proposal: offer)
    }
  }

  /// Calls `visit` with each subview, its column and the top of its row. Returns the height of all rows.
  @discardableResult @inline(__always)
  private func walk(_ subviews: Subviews, visit: (Subview, Int, Double) -> Size) -> Float {
    var (column, top, rowHeight): (Int, Double, Float) = (0, 0, 0)
    for subview in subviews {
      if column == columns.count {
        (column, top, rowHeight) = (0, top + Double(rowHeight) + Double(columns.spacing), 0)
      }
      rowHeight = max(rowHeight, visit(subview, column, top).height)
      column += 1
    }
    return Float(top + Double(rowHeight))
  }
}
