import FlowEngine

/// A subview's share of the free space in an `OutsideStack`.
enum StackWeight: LayoutValueKey {
  static var defaultValue: Float { 1 }
}

/// A row or a column, written as an app would write it: in plain loops, with no cache and no hints to the
/// compiler.
struct OutsideStack: Layout {
  var axis: Axis
  var spacing: Float
  var alignment: Alignment
  var justify: Node.Justify

  func idealWidth(subviews: Subviews, cache: inout Void) -> Float {
    guard axis == .horizontal else { return subviews.reduce(0) { max($0, $1.idealWidth) } }
    return subviews.reduce(gaps(subviews)) { $0 + (fills($1) ? padding($1) : $1.idealWidth) }
  }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    let width: Float = proposal.width ?? idealWidth(subviews: subviews, cache: &cache)
    let (used, weights): (Float, Float) = measure(subviews, width: width)
    guard axis == .horizontal else { return Size(width: width, height: used) }
    var height: Float = 0
    for subview in subviews {
      let offer: Float = fills(subview) ? share(of: width - used, weights: weights, for: subview) : width
      height = max(height, subview.sizeThatFits(Proposal(width: offer, height: nil)).height)
    }
    return Size(width: width, height: height)
  }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    let size: Size = Size(width: bounds.width, height: bounds.height)
    let (used, weights): (Float, Float) = measure(subviews, width: bounds.width)
    let free: Float = axis.along(size) - used
    let spare: Float = weights > 0 ? min(0, free) : free
    let gap: Float = spacing + (justify == .between ? max(0, spare) / Float(max(1, subviews.count - 1)) : 0)
    var offset: Double = Double(justify == .center ? spare / 2 : justify == .end ? spare : 0)
    for subview in subviews {
      let length: Float = fills(subview) ? share(of: free, weights: weights, for: subview) : axis.along(size)
      let isStretched: Bool = axis == .horizontal && subview.sizing.height == .fill
      let taken: Float = axis.place(
        subview, at: offset, in: bounds, alignment: isStretched ? .leading : alignment,
        proposal: axis.proposal(along: length, across: axis.across(size)))
      offset += Double(taken + gap)
    }
  }

  /// The length that the subviews use before the free space is shared, and the weights of those that share
  /// it.
  private func measure(_ subviews: Subviews, width: Float) -> (used: Float, weights: Float) {
    var (used, weights): (Float, Float) = (gaps(subviews), 0)
    for subview in subviews {
      if fills(subview) {
        used += padding(subview)
        weights += subview[StackWeight.self]
      } else {
        used += axis.along(subview.sizeThatFits(Proposal(width: width, height: nil)))
      }
    }
    return (used, weights)
  }

  private func share(of free: Float, weights: Float, for subview: Subview) -> Float {
    padding(subview) + max(0, free) * subview[StackWeight.self] / weights
  }

  private func fills(_ subview: Subview) -> Bool { axis.along(subview.sizing) == .fill }

  private func gaps(_ subviews: Subviews) -> Float { spacing * Float(max(0, subviews.count - 1)) }

  private func padding(_ subview: Subview) -> Float {
    axis == .horizontal ? subview.sizing.padding.horizontal : subview.sizing.padding.vertical
  }
}
