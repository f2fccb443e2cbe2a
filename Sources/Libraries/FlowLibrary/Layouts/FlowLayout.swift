/// Subviews in lines that wrap, each at the top of its line.
public struct FlowLayout: Layout, Sendable {
  private let spacing: Float
  private let lineSpacing: Float

  /// `lineSpacing` defaults to `spacing`.
  public init(spacing: Float = 0, lineSpacing: Float? = nil) {
    self.spacing = spacing
    self.lineSpacing = lineSpacing ?? spacing
  }

  /// The width of the longest line, and the height of all lines.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    wrap(subviews, at: proposal.width) { _, _, _ in }
  }

  /// The width of a single line.
  public func idealWidth(subviews: Subviews, cache: inout Void) -> Float {
    let gaps: Double = Double(spacing) * Double(max(0, subviews.count - 1))
    return Float(roundingUp: subviews.reduce(0) { $0 + Double($1.idealWidth) } + gaps)
  }

  /// Breaks the lines at the proposed width.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    let offer: Proposal = Proposal(width: proposal.width, height: nil)
    wrap(subviews, at: proposal.width) { subview, x, y in
      subview.place(x: Float(Double(bounds.x) + x), y: Float(Double(bounds.y) + y), proposal: offer)
    }
  }

  /// Calls `visit` with each subview and its position. Returns the size of all lines.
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
