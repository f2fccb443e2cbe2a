extension PlanBuilder {
  /// An element of the current plan, for use in a `Block` or with a `Snapshot`. Its name is its number.
  public func element(_ number: Int) -> Hierarchy.Element {
    require((0..<elementCount).contains(number), "the plan has no such element")
    return Hierarchy.Element(index: number, name: String(number))
  }

  /// Returns the plan. If `direction` is right to left, every frame is mirrored inside its parent.
  /// A plan that is passed as `old` gives its memory to the new one.
  public mutating func finish(direction: Direction = .ltr, reusing old: consuming LayoutPlan? = nil)
    -> LayoutPlan
  {
    if direction == .rtl { mirror(parents: parents()) }
    return makePlan(slotCount: slotCount, transforms: [], reusing: old)
  }

  /// Returns the plan, in which `blocks` run last and move elements that earlier blocks have sized and
  /// placed.
  ///
  /// As in a `Scheme`, these blocks may be listed in any order and may refer to elements anywhere in the
  /// hierarchy. That suits badges and tooltips. Each starts from its element's parent, and its fillings are
  /// ignored.
  public mutating func finish(
    moving blocks: [Block], direction: Direction = .ltr, reusing old: consuming LayoutPlan? = nil
  ) throws(SchemeError) -> LayoutPlan {
    let parents: [Int] = parents()
    var draft: Draft = Draft(elementCount: elementCount, slotCount: slotCount) { (parents[$0], true) }
    var isMoved: [Bool] = Array(repeating: false, count: elementCount)
    for block in blocks {
      if let stranger = block.firstElement(where: { $0.index >= parents.count }) {
        throw .removedElement(stranger.name, block: block.element.name)
      }
      let index: Int = block.element.index
      guard index > 0, !isMoved[index] else { throw .placedTwice(block.element.name) }
      isMoved[index] = true
      draft.add(block, source: parents[index], resizing: false, placing: true)
    }
    let steps: [Step]
    do { steps = try draft.sortedSteps() } catch {
      throw .cycle(error.elements(below: elementCount).map(String.init))
    }
    for step in steps { constraints.steps.append(step) }
    if direction == .rtl { mirror(parents: parents) }
    return makePlan(slotCount: draft.slotCount, transforms: draft.transforms, reusing: old)
  }

  private var slotCount: Int { Slot.count(forElements: constraints.numberCount) }

  /// Each element's parent: the element that was entered when it was placed horizontally, or else the root.
  /// It is read back from the steps, so that a plan that needs no parents does not pay for recording them.
  private func parents() -> [Int] {
    var parents: [Int] = Array(repeating: 0, count: elementCount)
    var entered: Int = 0
    parents.withUnsafeMutableBufferPointer { parents in
      for step in constraints.steps.elements where step.slot.isHorizontal {
        let element: Int = step.slot.element
        switch step.operation {
        case .bounds: entered = element
        case .place where element > 0 && element < parents.count:
          require(entered < element, "a parent's number must be lower than its children's")
          parents[element] = entered
        default: break
        }
      }
    }
    return parents
  }

  private mutating func mirror(parents: [Int]) {
    for child in 1..<parents.count {
      if child == 1 || parents[child] != parents[child - 1] {
        constraints.steps.append(Step(.bounds, Slot(parents[child], .horizontal)))
      }
      constraints.steps.append(Step(.mirror, Slot(child, .horizontal)))
    }
  }

  private mutating func makePlan(
    slotCount: Int, transforms: [Constraint.Transform], reusing old: consuming LayoutPlan?
  )
    -> LayoutPlan
  {
    require(elementCount > 0, "call begin before finish")
    require(slotCount <= Step.slotLimit, "a plan can have at most 33 million elements and guides")
    var plan: LayoutPlan = old.take() ?? LayoutPlan()
    constraints.steps.move(into: &plan.steps)
    (plan.elementCount, plan.slotCount) = (elementCount, slotCount)
    plan.callbacks = transforms.isEmpty ? nil : Callbacks(entries: [], transforms: transforms)
    return plan
  }
}
