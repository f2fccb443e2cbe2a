/// Turns blocks into steps that are not yet in order.
///
/// Each block is split into four: a length and an origin on each axis. These are sorted separately, so a
/// parent can take its size from a child that is then centred in it.
struct Draft: ~Copyable {
  /// An element's place in the hierarchy. Its parent is an earlier element. No child has the number 0.
  struct Links {
    let parent: Int
    var lastChild: Int = 0
    var previousSibling: Int = 0
  }

  /// The length of the root on an axis where the size of the snapshot is infinite.
  private static var unboundedLength: Float { 10_000_000 }

  private(set) var transforms: [Constraint.Transform] = []
  private var graph: BlockInputs
  private var links: Buffer<Links>
  /// The steps for the current block's constraints, and after them those of a conversion that it needs.
  private var constrained: Buffer<Step> = Buffer(capacity: 32)

  /// `describe` gives an element's parent, and whether that counts it as a child, which it does not do for a guide.
  @inline(__always) init(elementCount: Int, slotCount: Int, describe: (Int) -> (parent: Int, isChild: Bool)) {
    graph = BlockInputs(elementCount: elementCount, slotCount: slotCount)
    links = Buffer(capacity: elementCount)
    for element in 0..<elementCount {
      let (parent, isChild): (Int, Bool) = describe(element)
      links.append(Links(parent: parent))
      guard isChild, element > 0 else { continue }
      links[element].previousSibling = links[parent].lastChild
      links[parent].lastChild = element
    }
  }

  var slotCount: Int { graph.slotCount }

  func sortedSteps() throws(BlockOrder.Cycle) -> [Step] { try BlockOrder.sorted(graph) }

  mutating func addRoot() {
    for root in [Slot(0, .horizontal), Slot(0, .vertical)] {
      constrained.keepFirst(0)
      constrained.append(Step(.interval, root, 0, Self.unboundedLength))
      constrained.append(Step(.viewport, root))
      finishBlock(from: 0, with: Step(.fill, root, 1))
    }
  }

  /// Without `resizing`, the element keeps the size that earlier steps gave it. Without `placing`, a later call must
  /// give it its position.
  mutating func add(_ block: borrowing Block, source: Int, resizing: Bool, placing: Bool) {
    add(block, along: .horizontal, source: source, resizing: resizing, placing: placing)
    add(block, along: .vertical, source: source, resizing: resizing, placing: placing)
  }

  /// Places siblings that have their sizes side by side in `source`, in as many lines as they need.
  mutating func addLines(of elements: [Int], source: Int, _ wrapping: Scheme.Wrapping) {
    guard let first = elements.first else { return }
    let (parent, line): (Int, Slot) = (links[first].parent, graph.addSlot())
    let across: Slot =
      source == parent ? Slot(parent, .horizontal) : convert(source, .horizontal, into: parent)
    var sources: [Quantity] = [Quantity(slot: across, isLength: true)]
    constrained.keepFirst(0)
    constrained.append(Step(.interval))
    if source != parent {
      let down: Slot = convert(source, .vertical, into: parent)
      sources += [Quantity(slot: across, isLength: false), Quantity(slot: down, isLength: false)]
      constrained.append(Step(.shift, down, 1))
    }
    constrained.append(Step(.keep, line))
    constrained.append(Step(source == parent ? .bounds : .enter, across))
    for index in elements.indices {
      constrained.appendWrapping(
        elements[index], after: index > 0 ? elements[index - 1] : nil, line: line, spacing: wrapping.spacing,
        lineSpacing: wrapping.lineSpacing)
    }
    graph.add(wrapping: elements, by: constrained.elements, sources: sources)
  }

  @inline(__always)
  private mutating func add(
    _ block: borrowing Block, along axis: Axis, source: Int, resizing: Bool, placing: Bool
  ) {
    let own: Slot = Slot(block.element.index, axis)
    let parent: Int = links[own.element].parent
    constrained.keepFirst(0)
    constrained.append(
      source == parent ? Step(.bounds, Slot(parent, axis)) : Step(.frame, convert(source, axis, into: parent))
    )
    block.constraints.withUnsafeBufferPointer { constraints in
      for index in constraints.indices {
        // Reading single fields copies no constraint, which would count its references.
        let reference: Int = constraints[index].reference?.index ?? 0
        constraints[index].rules.forEach(along: axis) { rule in
          var rule: Constraint.Rule = rule
          if case .custom = rule.operation, let transform = constraints[index].transform {
            rule.a = Float(transforms.count)
            transforms.append(transform)
          }
          append(rule, reference: reference, for: own)
        }
      }
    }
    if resizing { fill(own, by: block.filling(along: axis)) }
    let alignment: Block.Alignment = block.alignment(along: axis)
    if placing { finishBlock(from: 0, with: Step(.place, own, alignment.share, alignment.offset)) }
  }

  @inline(__always)
  private mutating func append(_ rule: Constraint.Rule, reference: Int, for own: Slot) {
    let axis: Axis = rule.axis
    let slot: Slot
    switch rule.operand {
    case .own: slot = own
    case .ownWidth: slot = Slot(own.element, .horizontal)
    case .extent: slot = Slot(reference, axis)
    case .beside: slot = convert(reference, axis, into: links[own.element].parent)
    case .inside: slot = convert(reference, axis, into: own.element)
    case .children: return appendForEachChild(rule, of: own.element)
    }
    constrained.append(Step(rule.operation, slot, rule.a, rule.b))
  }

  private mutating func appendForEachChild(_ rule: Constraint.Rule, of parent: Int) {
    var child: Int = links[parent].lastChild
    while child != 0 {
      constrained.append(Step(rule.operation, Slot(child, rule.axis), rule.a, rule.b))
      child = links[child].previousSibling
    }
  }

  @inline(__always) private mutating func fill(_ slot: Slot, by filling: Block.Filling) {
    guard let limits = filling.limits else {
      return finishBlock(from: 0, with: Step(.fill, slot, filling.scale, filling.extra))
    }
    constrained.append(Step(.resize, slot, filling.scale, filling.extra))
    constrained.append(Step(.clamp, slot, limits.lowerBound, limits.upperBound))
    finishBlock(from: 0, with: Step(.fill, slot, 1))
    constrained.keepFirst(constrained.count - 2)
  }

  /// Adds a block of the constraints from `first` on.
  @inline(never) private mutating func finishBlock(from first: Int, with last: Step) {
    graph.add(
      constraints: UnsafeBufferPointer(start: constrained.start + first, count: constrained.count &- first),
      last: last)
  }

  /// A slot that holds an element's frame in the coordinates of the children of `space`.
  @inline(__always) private mutating func convert(_ element: Int, _ axis: Axis, into space: Int) -> Slot {
    element != 0 && links[element].parent == space
      ? Slot(element, axis) : addGuide(for: element, axis, in: space)
  }

  /// Only the origins below the common ancestor are read, so the result does not wait for that ancestor's
  /// position.
  private mutating func addGuide(for element: Int, _ axis: Axis, in space: Int) -> Slot {
    let (guide, first): (Slot, Int) = (graph.addSlot(), constrained.count)
    constrained.append(Step(.size, Slot(element, axis), 1, 1))
    finishBlock(from: first, with: Step(.fill, guide, 1))
    constrained.keepFirst(first)
    constrained.append(Step(.interval))
    var (from, to): (Int, Int) = (element, space)
    while from != to {
      constrained.append(Step(.shift, Slot(max(from, to), axis), from > to ? 1 : -1))
      if from > to { from = links[from].parent } else { to = links[to].parent }
    }
    finishBlock(from: first, with: Step(.place, guide))
    constrained.keepFirst(first)
    return guide
  }
}
