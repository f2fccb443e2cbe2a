import LayoutEngine

/// A scheme that was checked and put in order. It never changes, so any thread may compute snapshots from it.
public struct LayoutPlan: Sendable {
  private struct Callbacks: PassDelegate {
    let contents: [(any ElementContent)?]
    let transforms: [Constraint.Transform]

    func size(ofElement element: Int, width: Float) -> Size {
      contents[element]?.size(fitting: width) ?? .zero
    }
    func baseline(ofElement element: Int) -> Float { contents[element]?.baseline ?? 0 }

    func transform(_ working: Interval, by number: Int, reference: Interval) -> Interval {
      transforms[number](working, reference)
    }
  }

  private let program: Program
  private let callbacks: Callbacks

  /// An element that has no block fills what it was added in.
  public init(_ scheme: Scheme, in hierarchy: Hierarchy, direction: Direction = .ltr) throws(SchemeError) {
    let entries: [Hierarchy.Entry] = hierarchy.entries
    var draft: Draft = Draft(
      parents: entries.map(\.parent), slotCount: Slot.count(forElements: entries.count))
    draft.addRoot()
    var isPlaced: [Bool] = entries.map { $0.isRemoved || $0.element == hierarchy.root }
    for (block, source) in scheme.blocks {
      try hierarchy.checkElements(of: block, source: source)
      let index: Int = block.element.index
      guard !isPlaced[index] else { throw .placedTwice(block.element.name) }
      isPlaced[index] = true
      draft.add(block, source: source?.index ?? entries[index].source)
    }
    for (entry, isPlaced) in zip(entries, isPlaced) where !isPlaced {
      draft.add(Block(entry.element), source: entry.source)
    }

    var steps: [Step]
    do { steps = try BlockOrder.sorted(draft) } catch { throw hierarchy.error(for: error) }
    if direction == .rtl {
      for entry in entries.dropFirst() where !entry.isRemoved {
        steps += [
          Step(.bounds, Slot(entry.parent, .horizontal)),
          Step(.mirror, Slot(entry.element.index, .horizontal)),
        ]
      }
    }
    program = Program(steps: steps, elementCount: entries.count, slotCount: draft.slotCount)
    callbacks = Callbacks(contents: entries.map(\.content), transforms: draft.transforms)
  }

  /// Runs the blocks with the root at `size`. An infinite width or height stands for 10 million points.
  public func snapshot(in size: Size) -> Snapshot {
    var intervals: [Interval] = []
    return program.snapshot(in: size, delegate: callbacks, scratch: &intervals)
  }
}

extension Hierarchy {
  fileprivate func checkElements(of block: Block, source: Element?) throws(SchemeError) {
    let named: [Element?] = [block.element, source] + block.constraints.flatMap(\.rules).map(\.reference)
    for case let element? in named where !contains(element) {
      throw .removedElement(element.name, block: block.element.name)
    }
  }

  /// Leaves out the guides that conversions made, and names an element once for its size and its position.
  fileprivate func error(for cycle: BlockOrder.Cycle) -> SchemeError {
    var seen: Set<Int> = []
    let elements: [Int] = cycle.slots.map(\.element).filter { $0 < entries.count && seen.insert($0).inserted }
    return .cycle(elements.map { entries[$0].element.name })
  }
}
