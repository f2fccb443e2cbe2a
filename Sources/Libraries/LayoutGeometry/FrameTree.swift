/// A tree whose nodes have frames that are relative to their parents.
public protocol FrameTree: ~Copyable {
  /// What names a node.
  associatedtype NodeID

  /// The node's frame in its parent.
  func frame(of node: NodeID) -> Frame

  /// The node's parent, or `nil` for a root.
  func parent(of node: NodeID) -> NodeID?
}

extension FrameTree where Self: ~Copyable {
  /// The node's frame, measured from the top left corner of its root.
  @inlinable public func frameInRoot(of node: NodeID) -> Frame {
    let own: Frame = frame(of: node)
    var (x, y): (Double, Double) = (0, 0)
    var (child, place): (NodeID, Frame) = (node, own)
    while let ancestor = parent(of: child) {
      (x, y) = (x + Double(place.x), y + Double(place.y))
      (child, place) = (ancestor, frame(of: ancestor))
    }
    return Frame(x: Float(x), y: Float(y), width: own.width, height: own.height)
  }

  /// The node's frame in its parent, on the pixels of a screen that has `scale` pixels to a point. Nodes that touch
  /// still touch, whatever their parents are.
  @inlinable public func frame(of node: NodeID, roundedToScale scale: Float) -> Frame {
    let own: Frame = frameInRoot(of: node).rounded(toScale: scale)
    guard let parent = parent(of: node) else { return own }
    let corner: Frame = frameInRoot(of: parent).rounded(toScale: scale)
    return own.offsetBy(dx: -corner.x, dy: -corner.y)
  }
}
