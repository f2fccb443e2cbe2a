import LayoutEngine

// The main axis of a row or a column. Each child is anchored to the one before it, and guides hold the free
// space.
extension CellWriter {
  /// Sizes the children that fill, and places all children. The source must be the stack's inner area.
  @inline(__always) func writeStack(_ stack: Int, along axis: Axis, into plan: inout PlanBuilder) {
    var weights: Int = 0
    for child in nodes.children(of: stack) where nodes[child].fills(axis) {
      weights &+= Int(nodes[child].weight)
    }
    if weights > 0 { shareFreeSpace(in: stack, along: axis, weights: weights, into: &plan) }

    var group: Int?
    var extraGap: Int?
    switch nodes[stack].justify {
    case .center: group = writeGroup(in: stack, along: axis, .center, into: &plan)
    case .end: group = writeGroup(in: stack, along: axis, .end, into: &plan)
    case .between where weights == 0 && nodes[stack].childCount > 1:
      let free: Int = writeFreeSpace(in: stack, along: axis, into: &plan)
      extraGap = divide(free, by: nodes[stack].childCount - 1, along: axis, into: &plan)
    default: break
    }
    var previous: Int?
    for child in nodes.children(of: stack) {
      plan.place(child, axis) {
        if let previous {
          $0.align(after: previous, gap: nodes[stack].spacing)
          if let extraGap { $0.offset(byLengthOf: extraGap) }
        } else if let group {
          $0.align(with: group)
        }
      }
      previous = child
    }
  }

  /// Adds the lengths of the children and their spacing, or subtracts them if `sign` is -1. A child that
  /// fills counts only its padding.
  @inline(__always)
  func addLengths(ofChildrenOf parent: Int, along axis: Axis, sign: Float, to length: inout BlockConstraints)
  {
    var gap: Float = 0
    for child in nodes.children(of: parent) {
      if nodes[child].fills(axis) {
        length.add(sign * (nodes[child].padding(along: axis) + gap))
      } else {
        length.add(lengthOf: child, times: sign, plus: sign * gap)
      }
      gap = nodes[parent].spacing
    }
  }

  /// Returns a guide that is as long as one of `count` equal parts of `whole`.
  func divide(_ whole: Int, by count: Int32, along axis: Axis, into plan: inout PlanBuilder) -> Int {
    let part: Int = plan.addGuide()
    plan.size(part, axis) { $0.match(lengthOf: whole, over: Float(count)) }
    return part
  }

  /// Returns a guide that is as long as what the children leave of the source.
  @inline(__always)
  private func writeFreeSpace(in stack: Int, along axis: Axis, into plan: inout PlanBuilder) -> Int {
    let free: Int = plan.addGuide()
    plan.size(free, axis) { addLengths(ofChildrenOf: stack, along: axis, sign: -1, to: &$0) }
    return free
  }

  /// Gives each child that fills its padding, plus its part of the free space.
  @inline(__always)
  private func shareFreeSpace(in stack: Int, along axis: Axis, weights: Int, into plan: inout PlanBuilder) {
    let free: Int = writeFreeSpace(in: stack, along: axis, into: &plan)
    for child in nodes.children(of: stack) where nodes[child].fills(axis) {
      plan.size(child, axis, .inset(by: -nodes[child].padding(along: axis))) {
        $0.match(lengthOf: free, times: Float(nodes[child].weight), over: Float(weights))
      }
    }
  }

  /// Returns a guide that is as long as all children together, aligned in the source.
  private func writeGroup(
    in stack: Int, along axis: Axis, _ alignment: Block.Alignment, into plan: inout PlanBuilder
  ) -> Int {
    let group: Int = plan.addGuide()
    plan.size(group, axis) { length in
      length.reset()
      for child in nodes.children(of: stack) {
        length.add(lengthOf: child, plus: child == stack &+ 1 ? 0 : nodes[stack].spacing)
      }
    }
    plan.place(group, axis, alignment)
    return group
  }
}
