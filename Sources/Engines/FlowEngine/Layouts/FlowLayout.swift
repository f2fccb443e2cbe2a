/// Subviews in lines that wrap, each at the top of its line.
public struct FlowLayout: Layout, Sendable {
  private let spacing: Float
  private let lineSpacing: Float

  /// `lineSpacing` defaults to `spacing`.
  public init(spacing: Float = 0, lineSpacing: Float? = nil) {
    self.spacing = spacing
    self.lineSpacing = lineSpacing ?? spacing
  }

  /// The longest line by the height of all lines.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    wrap(subviews, at: proposal.width) { _, _, _ in }
  }

  /// The width of a single line.
  public func idealWidth(subviews: Subviews, cache: inout Void) -> Float {
    Float(roundingUp: subviews.totalIdealWidth + subviews.gaps(of: spacing))
  }

  /// Breaks the lines at the proposed width.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    let offer: Proposal = Proposal(width: proposal.width, height: nil)
    wrap(subviews, at: proposal.width) { subview, x, y in
      subview.place(x: Float(Double(bounds.x) + x), y: Float(Double(bounds.y) + y), proposal: offer)
    }
  }

  @discardableResult @inline(__always)
  private func wrap(_ subviews: Subviews, at width: Float?, visit: (Subview, Double, Double) -> Void) -> Size
  {
    let offer: Proposal = Proposal(width: width, height: nil)
    let limit: Double = Double(width ?? .infinity) + Double(fitTolerance)
    var (x, y, longest): (Double, Double, Double) = (0, 0, 0)
    var lineHeight: Float = 0
    for (position, subview) in subviews.enumerated() {
      let size: Size = subview.sizeThatFits(offer)
      if position > 0, x + Double(size.width) > limit {
        (x, y, lineHeight) = (0, y + Double(lineHeight) + Double(lineSpacing), 0)
      }
      visit(subview, x, y)
      longest = max(longest, x + Double(size.width))
      lineHeight = max(lineHeight, size.height)
      x += Double(size.width) + Double(spacing)
    }
    return Size(width: Float(longest), height: Float(y + Double(lineHeight)))
  }
}
