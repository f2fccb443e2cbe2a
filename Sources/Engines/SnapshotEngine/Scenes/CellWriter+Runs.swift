import LayoutEngine

// The axis of a row or a column: a chain of anchors, and guides for the room that is left.
extension CellWriter {
  /// Sizes the children that fill, and aligns each child after the last. The source is the inner area.
  @inline(__always) mutating func writeRun(in parent: Int, along axis: Axis) {
    var weights: Int = 0
    for child in children(of: parent) where nodes[child].fills(axis) { weights &+= Int(nodes[child].weight) }
    if weights > 0 { share(writeSlack(in: parent, along: axis), in: parent, along: axis, weights: weights) }

    var gap: Slot?
    switch nodes[parent].justify {
    case .center: alignRun(in: parent, along: axis, share: 0.5)
    case .end: alignRun(in: parent, along: axis, share: 1)
    case .between where weights == 0 && nodes[parent].childCount > 1:
      gap = divide(writeSlack(in: parent, along: axis), by: nodes[parent].childCount - 1)
    default: break
    }
    var previous: Slot?
    for child in children(of: parent) {
      if let previous {
        add(.alignAfter, previous, 1, nodes[parent].spacing)
        if let gap { add(.shift, gap, 0, 1) }
      }
      add(.place, Slot(child, axis))
      previous = Slot(child, axis)
    }
  }

  /// Grows or shrinks the working interval by the children and their spacing. One that fills counts its
  /// padding only.
  @inline(__always) mutating func addUp(childrenOf parent: Int, along axis: Axis, sign: Float) {
    var gap: Float = 0
    for child in children(of: parent) {
      if nodes[child].fills(axis) {
        add(.resize, Slot(child, axis), 1, sign * (nodes[child].padding(along: axis) + gap))
      } else {
        add(.grow, Slot(child, axis), sign, sign * gap)
      }
      gap = nodes[parent].spacing
    }
  }

  /// A guide as long as one of `count` equal parts of another.
  mutating func divide(_ whole: Slot, by count: Int32) -> Slot {
    let part: Slot = makeGuide()
    add(.size, whole, 1, Float(count))
    add(.fill, part, 1)
    return part
  }

  /// A guide as long as what the children leave of the source.
  @inline(__always) private mutating func writeSlack(in parent: Int, along axis: Axis) -> Slot {
    let slack: Slot = makeGuide()
    addUp(childrenOf: parent, along: axis, sign: -1)
    add(.fill, slack, 1)
    return slack
  }

  @inline(__always) private mutating func share(_ slack: Slot, in parent: Int, along axis: Axis, weights: Int)
  {
    for child in children(of: parent) where nodes[child].fills(axis) {
      add(.size, slack, Float(nodes[child].weight), Float(weights))
      add(.fill, Slot(child, axis), 1, nodes[child].padding(along: axis))
    }
  }

  /// Aligns a guide as long as all children together, and starts the first child's block at it.
  private mutating func alignRun(in parent: Int, along axis: Axis, share: Float) {
    let run: Slot = makeGuide()
    add(.interval)
    for child in children(of: parent) {
      add(.grow, Slot(child, axis), 1, child == parent &+ 1 ? 0 : nodes[parent].spacing)
    }
    add(.fill, run, 1)
    add(.place, run, share)
    add(.alignAfter, run)
  }
}
