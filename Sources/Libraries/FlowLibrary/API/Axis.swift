/// The direction of a stack. Its methods let one piece of layout code serve both rows and columns.
public enum Axis: Sendable {
  case horizontal, vertical

  /// The side of `size` that runs along this axis.
  @inlinable public func along(_ size: Size) -> Float { self == .horizontal ? size.width : size.height }

  /// The side of `size` that runs across this axis.
  @inlinable public func across(_ size: Size) -> Float { self == .horizontal ? size.height : size.width }

  /// The side of `proposal` that runs along this axis.
  @inlinable public func along(_ proposal: Proposal) -> Float? {
    self == .horizontal ? proposal.width : proposal.height
  }

  /// The side of `proposal` that runs across this axis.
  @inlinable public func across(_ proposal: Proposal) -> Float? {
    self == .horizontal ? proposal.height : proposal.width
  }

  /// The rule of `sizing` for the side that runs along this axis.
  @inlinable public func along(_ sizing: Sizing) -> Sizing.Extent {
    self == .horizontal ? sizing.width : sizing.height
  }

  /// A size with these sides.
  @inlinable public func size(along: Float, across: Float) -> Size {
    self == .horizontal ? Size(width: along, height: across) : Size(width: across, height: along)
  }

  /// A proposal with these sides.
  @inlinable @inline(__always) public func proposal(along: Float?, across: Float?) -> Proposal {
    self == .horizontal ? Proposal(width: along, height: across) : Proposal(width: across, height: along)
  }

  /// Places a subview `offset` points along `bounds`, aligned across them, and returns its length on this
  /// axis. The offset is a `Double`, so that adding up thousands of lengths loses no precision.
  @inlinable @inline(__always)
  public func place(
    _ subview: Subview, at offset: Double, in bounds: Frame, alignment: Alignment, proposal: Proposal
  ) -> Float {
    let fraction: Float = alignment == .leading ? 0 : alignment == .center ? 0.5 : 1
    if self == .horizontal {
      return subview.place(
        x: Float(Double(bounds.x) + offset), y: bounds.y + fraction * bounds.height,
        anchor: Anchor(x: 0, y: fraction), proposal: proposal
      ).width
    }
    return subview.place(
      x: bounds.x + fraction * bounds.width, y: Float(Double(bounds.y) + offset),
      anchor: Anchor(x: fraction, y: 0), proposal: proposal
    ).height
  }
}

/// Where a subview goes across a stack.
@nonexhaustive public enum Alignment: Sendable {
  case leading, center, trailing
}
