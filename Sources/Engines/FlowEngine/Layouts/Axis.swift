/// The direction of a stack.
public enum Axis: Sendable {
  case horizontal, vertical
}

/// Where a subview goes across a stack.
@nonexhaustive public enum Alignment: Sendable {
  case leading, center, trailing

  /// The share of the spare room that lies before the subview.
  var share: Float { self == .leading ? 0 : self == .center ? 0.5 : 1 }
}

// Lets one piece of code serve both axes.
extension Axis {
  func along(_ size: Size) -> Float { self == .horizontal ? size.width : size.height }
  func across(_ size: Size) -> Float { self == .horizontal ? size.height : size.width }
  func along(_ proposal: Proposal) -> Float? { self == .horizontal ? proposal.width : proposal.height }
  func across(_ proposal: Proposal) -> Float? { self == .horizontal ? proposal.height : proposal.width }
  func along(_ sizing: Sizing) -> Sizing.Extent { self == .horizontal ? sizing.width : sizing.height }
  func along(_ padding: Insets) -> Float { self == .horizontal ? padding.horizontal : padding.vertical }

  func size(along: Float, across: Float) -> Size {
    self == .horizontal ? Size(width: along, height: across) : Size(width: across, height: along)
  }

  @inline(__always) func proposal(along: Float?, across: Float?) -> Proposal {
    self == .horizontal ? Proposal(width: along, height: across) : Proposal(width: across, height: along)
  }

  /// Places a subview `offset` along `bounds`, aligned across them, and returns its length.
  @inline(__always)
  func place(
    _ subview: Subview, at offset: Double, in bounds: Frame, _ alignment: Alignment, _ proposal: Proposal
  )
    -> Float
  {
    let share: Float = alignment.share
    if self == .horizontal {
      return subview.place(
        x: Float(Double(bounds.x) + offset), y: bounds.y + share * bounds.height,
        anchor: Anchor(x: 0, y: share),
        proposal: proposal
      ).width
    }
    return subview.place(
      x: bounds.x + share * bounds.width, y: Float(Double(bounds.y) + offset), anchor: Anchor(x: share, y: 0),
      proposal: proposal
    ).height
  }
}

extension Frame {
  var size: Size { Size(width: width, height: height) }
}

extension Subviews {
  /// The spacing between the subviews when they stand in a line.
  func gaps(of spacing: Float) -> Double { Double(spacing) * Double(Swift.max(0, count - 1)) }

  var totalIdealWidth: Double { reduce(0) { $0 + Double($1.idealWidth) } }

  var largestIdealWidth: Float { reduce(0) { Swift.max($0, $1.idealWidth) } }
}
