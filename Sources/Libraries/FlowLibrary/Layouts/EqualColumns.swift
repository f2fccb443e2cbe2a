/// Columns that divide a width evenly.
struct EqualColumns {
  let count: Int
  let spacing: Float

  var idealWidth: Float { Float(roundingUp: gaps) }

  /// The proposal for a subview in any column.
  func offer(in width: Float) -> Proposal { Proposal(width: Float(columnWidth(in: width)), height: nil) }

  func start(of column: Int, in bounds: Frame) -> Float {
    Float(Double(bounds.x) + Double(column) * (columnWidth(in: bounds.width) + Double(spacing)))
  }

  private var gaps: Double { Double(spacing) * Double(count - 1) }

  private func columnWidth(in width: Float) -> Double { max(0, Double(width) - gaps) / Double(count) }
}
