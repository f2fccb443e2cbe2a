import LayoutEngine

/// Turns blocks into steps that are not yet in order.
///
/// A block becomes four: a length and an origin on each axis. They are ordered separately, so a parent can
/// take its size from a child that is then centred in it.
struct Draft {
  private(set) var steps: [Step] = []
  private(set) var transforms: [Constraint.Transform] = []
  private(set) var slotCount: Int
  /// Each element's parent, which is an earlier element.
  private let parents: [Int]

  init(parents: [Int], slotCount: Int) {
    self.parents = parents
    self.slotCount = slotCount
  }

  mutating func addRoot() {
    for axis in Axis.allCases {
      let root: Slot = Slot(0, axis)
      steps += [Step(.interval, root, 0, Limits.magnitude), Step(.viewport, root), Step(.fill, root, 1)]
    }
  }

  /// Without `resizing`, the element is only moved: it keeps the size that earlier steps gave it.
  mutating func add(_ block: Block, source: Int, resizing: Bool = true) {
    for axis in Axis.allCases {
      let own: Slot = Slot(block.element.index, axis)
      let constrained: [Step] = constraints(of: block, along: axis, source: source)
      if resizing { steps += constrained + filling(block.filling(along: axis), into: own) }
      let alignment: Block.Alignment = block.alignment(along: axis)
      steps += constrained + [Step(.place, own, alignment.share, alignment.offset)]
    }
  }

  private mutating func constraints(of block: Block, along axis: Axis, source: Int) -> [Step] {
    let own: Int = block.element.index
    var result: [Step] = [Step(.frame, convert(source, along: axis, into: parents[own]))]
    for rule in block.constraints.flatMap(\.rules) where rule.axis == axis {
      let slot: Slot =
        switch rule.operand {
        case .own(let axis): Slot(own, axis)
        case .extent(let element): Slot(element.index, axis)
        case .beside(let element): convert(element.index, along: axis, into: parents[own])
        case .inside(let element): convert(element.index, along: axis, into: own)
        }
      if let transform = rule.transform {
        result.append(Step(rule.operation, slot, Float(transforms.count)))
        transforms.append(transform)
      } else {
        result.append(Step(rule.operation, slot, rule.values.0, rule.values.1))
      }
    }
    return result
  }

  private func filling(_ filling: Block.Filling, into slot: Slot) -> [Step] {
    guard let limits = filling.limits else { return [Step(.fill, slot, filling.scale, filling.extra)] }
    return [
      Step(.resize, slot, filling.scale, filling.extra),
      Step(.clamp, slot, limits.lowerBound, limits.upperBound),
      Step(.fill, slot, 1),
    ]
  }

  /// A slot that holds an element's frame in the coordinates of the children of `space`.
  ///
  /// Only the origins below the common ancestor take part, so where that ancestor lies need not be known.
  private mutating func convert(_ element: Int, along axis: Axis, into space: Int) -> Slot {
    if element != space, element != 0, parents[element] == space { return Slot(element, axis) }
    let guide: Slot = Slot(index: slotCount)
    slotCount += 1
    steps += [Step(.size, Slot(element, axis), 1, 1), Step(.fill, guide, 1), Step(.interval)]
    var (from, to): (Int, Int) = (element, space)
    while from != to {
      steps.append(Step(.shift, Slot(max(from, to), axis), from > to ? 1 : -1))
      if from > to { from = parents[from] } else { to = parents[to] }
    }
    steps.append(Step(.place, guide))
    return guide
  }
}
