/// Turns blocks into steps that are not yet in order.
///
/// Each block is split into four: a length and an origin on each axis. These are sorted separately, so a
/// parent can take its size from a child that is then centred in it.
struct Draft {
  /// The length of the root on an axis where the size of the snapshot is infinite.
  private static var unboundedLength: Float { 10_000_000 }

  private(set) var steps: [Step] = []
  private(set) var transforms: [Constraint.Transform] = []
  private(set) var slotCount: Int
  /// Each element's parent, which is an earlier element.
  private let parents: [Int]
  /// The steps for the current block's constraints. They are held back until the coordinate conversions that
  /// they need have been added.
  private var constrained: [Step] = []

  init(parents: [Int], slotCount: Int) {
    self.parents = parents
    self.slotCount = slotCount
    steps.reserveCapacity(8 * parents.count)
  }

  mutating func addRoot() {
    for axis in Axis.allCases {
      let root: Slot = Slot(0, axis)
      steps += [Step(.interval, root, 0, Self.unboundedLength), Step(.viewport, root), Step(.fill, root, 1)]
    }
  }

  /// Without `resizing`, the element is only moved: it keeps the size that earlier steps gave it.
  mutating func add(_ block: Block, source: Int, resizing: Bool = true) {
    add(block, along: .horizontal, source: source, resizing: resizing)
    add(block, along: .vertical, source: source, resizing: resizing)
  }

  private mutating func add(_ block: Block, along axis: Axis, source: Int, resizing: Bool) {
    let own: Slot = Slot(block.element.index, axis)
    constrained.removeAll(keepingCapacity: true)
    let parent: Int = parents[own.element]
    constrained.append(
      source == parent
        ? Step(.bounds, Slot(parent, axis)) : Step(.frame, convert(source, along: axis, into: parent)))
    for constraint in block.constraints {
      for rule in constraint.rules where rule.axis == axis {
        constrained.append(step(for: rule, of: own.element))
      }
    }
    if resizing { steps += constrained + filling(block.filling(along: axis), into: own) }
    let alignment: Block.Alignment = block.alignment(along: axis)
    steps += constrained
    steps.append(Step(.place, own, alignment.share, alignment.offset))
  }

  private mutating func step(for rule: Constraint.Rule, of own: Int) -> Step {
    let slot: Slot =
      switch rule.operand {
      case .own(let axis): Slot(own, axis)
      case .extent(let element): Slot(element.index, rule.axis)
      case .beside(let element): convert(element.index, along: rule.axis, into: parents[own])
      case .inside(let element): convert(element.index, along: rule.axis, into: own)
      }
    guard let transform = rule.transform else {
      return Step(rule.operation, slot, rule.values.0, rule.values.1)
    }
    transforms.append(transform)
    return Step(rule.operation, slot, Float(transforms.count - 1))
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
  /// Only the origins below the common ancestor are read, so the result does not wait for that ancestor's
  /// position.
  private mutating func convert(_ element: Int, along axis: Axis, into space: Int) -> Slot {
    if element != space, element != 0, parents[element] == space { return Slot(element, axis) }
    let guide: Slot = Slot(index: slotCount)
    slotCount += 1
    steps.append(Step(.size, Slot(element, axis), 1, 1))
    steps.append(Step(.fill, guide, 1))
    steps.append(Step(.interval))
    var (from, to): (Int, Int) = (element, space)
    while from != to {
      steps.append(Step(.shift, Slot(max(from, to), axis), from > to ? 1 : -1))
      if from > to { from = parents[from] } else { to = parents[to] }
    }
    steps.append(Step(.place, guide))
    return guide
  }
}
