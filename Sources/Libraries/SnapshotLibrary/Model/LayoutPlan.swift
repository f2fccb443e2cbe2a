/// Blocks that are checked, in order and ready to run. A plan never changes, so any thread may compute
/// snapshots from it. Make one from a `Scheme`, or with a `PlanBuilder`.
public struct LayoutPlan: Sendable {
  /// The working memory of a pass. A caller that computes many snapshots can keep one, to save an allocation
  /// for each. It carries no results from one pass to the next.
  public struct Workspace: Sendable {
    var intervals: [Interval] = []

    /// An empty workspace, which grows as needed.
    public init() {}
  }

  /// Each step reads only what earlier steps stored.
  var steps: [Step] = []
  var elementCount: Int = 0
  /// Every slot that a step names is below this.
  var slotCount: Int = 0
  var callbacks: Callbacks?

  init() {}

  /// Checks and sorts the blocks of a scheme. An element that has no block fills what it was added in.
  public init(_ scheme: Scheme, in hierarchy: Hierarchy, direction: Direction = .ltr) throws(SchemeError) {
    let entries: [Hierarchy.Entry] = hierarchy.entries
    var draft: Draft = Draft(elementCount: entries.count, slotCount: Slot.count(forElements: entries.count)) {
      (entries[$0].parent, !entries[$0].isGuide && !entries[$0].isRemoved)
    }
    draft.addRoot()
    var isPlaced: Buffer<Bool> = Buffer(repeating: false, count: entries.count)
    isPlaced[0] = true
    try hierarchy.add(scheme, within: nil, to: &draft, isPlaced: &isPlaced)
    for index in entries.indices where !isPlaced[index] && !entries[index].isRemoved {
      draft.add(Block(entries[index].element), source: entries[index].source, resizing: true, placing: true)
    }

    do { steps = try draft.sortedSteps() } catch {
      throw .cycle(error.elements(below: entries.count).map { entries[$0].element.name })
    }
    if direction == .rtl {
      for entry in entries.dropFirst() where !entry.isRemoved {
        steps += [
          Step(.bounds, Slot(entry.parent, .horizontal)),
          Step(.mirror, Slot(entry.element.index, .horizontal)),
        ]
      }
    }
    (elementCount, slotCount) = (entries.count, draft.slotCount)
    callbacks = Callbacks(entries: entries, transforms: draft.transforms)
  }

  /// Runs the blocks with the root at `size`. In a plan from a scheme, an infinite width or height stands for
  /// 10 million points.
  public func snapshot(in size: Size) -> Snapshot {
    var workspace: Workspace = Workspace()
    return snapshot(in: size, workspace: &workspace) { element, width in
      callbacks?.size(of: element, fitting: width) ?? .zero
    }
  }

  /// Runs the blocks with one function that measures the content of all elements.
  ///
  /// `measure` gets an element's number and a width. It returns the natural width of the content, capped at
  /// that width, and its height at that width. Content can thus change without a new plan.
  public func snapshot(
    in size: Size, workspace: inout Workspace, measuring measure: (_ element: Int, _ width: Float) -> Size
  ) -> Snapshot {
    Snapshot(
      size: size, frames: Pass.frames(of: self, in: size, memory: &workspace.intervals, measure: measure))
  }
}

extension Hierarchy {
  /// Checks the blocks of a scheme and of those nested in it, and adds them to a draft.
  fileprivate func add(
    _ scheme: Scheme, within outer: Element?, to draft: inout Draft, isPlaced: inout Buffer<Bool>
  ) throws(SchemeError) {
    let source: Element? = scheme.source ?? outer
    for block in scheme.blocks {
      if let missing = block.firstElement(source: source, where: { !contains($0) }) {
        throw .removedElement(missing.name, block: block.element.name)
      }
      let index: Int = block.element.index
      guard !isPlaced[index] else { throw .placedTwice(block.element.name) }
      isPlaced[index] = true
      draft.add(
        block, source: source?.index ?? entries[index].source, resizing: true, placing: scheme.wrapping == nil
      )
    }
    if let wrapping = scheme.wrapping, let source {
      let elements: [Int] = scheme.blocks.indices.map { scheme.blocks[$0].element.index }
      if let other = elements.first(where: { entries[$0].parent != entries[elements[0]].parent }) {
        throw .notSiblings(entries[elements[0]].element.name, entries[other].element.name)
      }
      draft.addLines(of: elements, source: source.index, wrapping)
    }
    for nested in scheme.nested { try add(nested, within: source, to: &draft, isPlaced: &isPlaced) }
  }
}
