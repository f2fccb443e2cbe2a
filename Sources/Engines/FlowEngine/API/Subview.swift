/// A layout's handle on one child. It is valid until that view is removed or its tree ends.
public struct Subview {
  let record: UnsafeMutablePointer<ViewRecord>

  /// What the view does with a proposal.
  public var sizing: Sizing { record.pointee.sizing }

  /// The width that the view takes when none is proposed.
  @inline(__always) public var idealWidth: Float {
    if case .fixed(let points) = sizing.width { return max(sizing.padding.horizontal, points) }
    return idealWidthOfContent
  }

  /// The view's value for a key.
  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    record.pointee.values?.entry(for: key)?.value ?? Key.defaultValue
  }

  /// The distance that suits both this view and a neighbour.
  public func spacing(to other: Subview) -> Float {
    max(self[PreferredSpacing.self], other[PreferredSpacing.self])
  }

  /// The view's answer to a proposal.
  public func sizeThatFits(_ proposal: Proposal) -> Size { resolve(proposal, by: sizing).size }

  /// Gives the view its answer to `proposal` as its size, which is returned, and puts its `anchor` at
  /// `x` and `y`. Call it from `placeSubviews` only.
  @discardableResult
  public func place(x: Float, y: Float, anchor: Anchor = .topLeading, proposal: Proposal) -> Size {
    let resolution: Resolution = resolve(proposal, by: sizing)
    let size: Size = resolution.size
    settle(resolution, x: x - anchor.x * size.width, y: y - anchor.y * size.height)
    return size
  }

  var id: ViewID { record.pointee.id }

  var subviews: Subviews { Subviews(first: record.pointee.firstChild, count: Int(record.pointee.childCount)) }
}

/// The children of a view, in order.
public struct Subviews: Sequence {
  /// Steps from sibling to sibling.
  public struct Iterator: IteratorProtocol {
    fileprivate var upcoming: Subview?

    /// The next child.
    public mutating func next() -> Subview? {
      guard let subview = upcoming else { return nil }
      upcoming = subview.record.pointee.nextSibling
      return subview
    }
  }

  /// The first child, if there is one.
  public let first: Subview?
  /// The number of children.
  public let count: Int

  /// Starts at the first child. The sequence can be read any number of times.
  public func makeIterator() -> Iterator { Iterator(upcoming: first) }
}
