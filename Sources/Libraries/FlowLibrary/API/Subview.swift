/// A layout's handle on one of its children.
///
/// Use it only while its tree is calling a layout, that is, during `layOut` or `size(of:in:)`. A layout may
/// keep it in its cache for later passes. Using it between passes, after its view was removed or after its
/// tree was destroyed stops the program with a message, in release builds too.
public struct Subview {
  @usableFromInline let uncheckedView: View
  @usableFromInline let stamp: UInt64
  @usableFromInline let passGuard: PassGuard

  @inlinable @inline(__always) init(_ view: View, guardedBy passGuard: PassGuard) {
    uncheckedView = view
    stamp = view.record.stamp
    self.passGuard = passGuard
  }

  /// The view, after checking that this handle is still valid. The guard comes first, because the view's
  /// memory is gone if the tree is.
  @inlinable @inline(__always) var view: View {
    passGuard.requirePass(for: stamp)
    if uncheckedView.record.stamp != stamp { PassGuard.failForRemovedView() }
    return uncheckedView
  }

  /// What the view does with a proposal.
  @inlinable @inline(__always) public var sizing: Sizing { view.record.sizing }

  /// The width that the view takes when none is proposed.
  @inlinable @inline(__always) public var idealWidth: Float {
    let view: View = self.view
    if case .fixed(let points) = view.record.sizing.width {
      return max(view.record.sizing.padding.horizontal, points)
    }
    return view.idealWidthOfContent
  }

  /// The view's value for a key.
  @inlinable public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { view[key] }

  /// The larger of the `PreferredSpacing` of this view and of a neighbour.
  @inlinable public func spacing(to other: Subview) -> Float {
    max(self[PreferredSpacing.self], other[PreferredSpacing.self])
  }

  /// The view's answer to a proposal.
  @inlinable @inline(__always) public func sizeThatFits(_ proposal: Proposal) -> Size {
    view.sizeThatFits(proposal)
  }

  /// Sizes the view by its answer to `proposal`, puts its `anchor` at `x` and `y`, and returns the size.
  /// Call it only from `placeSubviews`.
  @discardableResult @inlinable @inline(__always)
  public func place(x: Float, y: Float, anchor: Anchor = .topLeading, proposal: Proposal) -> Size {
    view.place(x: x, y: y, anchor: anchor, proposal: proposal)
  }
}
