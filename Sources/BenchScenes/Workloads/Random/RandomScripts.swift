import BenchSupport
import LayoutEngine

/// Random scripts over cells of one family, with resizes, returns to earlier widths and every kind of edit.
package struct RandomScripts {
  var cellCount: Int = 3
  var stepCount: Int = 10
  package var direction: Direction = .ltr
  package var usesViewportHeight: Bool = true

  private let makeCell: (inout SeededRandom) -> Element

  /// Edits take their new nodes from further cells of `makeCell`.
  package init(makeCell: @escaping (inout SeededRandom) -> Element) { self.makeCell = makeCell }

  package func script(using random: inout SeededRandom) -> Script {
    var cells: [Element] = (0..<cellCount).map { _ in makeCell(&random) }
    var script: Script = Script(scene: Scene(name: "random", direction: direction, cells: cells))
    var viewport: Viewport = newViewport(using: &random)
    script.steps = [Script.Step(viewport: viewport)]
    while script.steps.count < stepCount {
      let edits: [Edit] = (0..<random.pick([0, 1, 1, 2])).map { _ in
        let slot: Int = random.int(in: 0...cellCount - 1)
        let change: Edit.Change = mutate(&cells[slot], using: &random)
        return script.edit(slot: slot, change, giving: cells[slot])
      }
      let resizes: Bool = edits.isEmpty || random.chance(0.2)
      if resizes {
        viewport = random.chance(0.4) ? random.pick(script.steps).viewport : newViewport(using: &random)
      }
      script.steps.append(Script.Step(edits: edits, viewport: viewport, laysOutEditedOnly: !resizes))
    }
    return script
  }

  /// Changes a cell in one of the ways that an edit can describe.
  package func mutate(_ cell: inout Element, using random: inout SeededRandom) -> Edit.Change {
    let position: Int = random.int(in: 0...cell.nodeCount - 1)
    let target: Element = cell[position]
    switch random.int(in: 0...9) {
    case 0:
      cell = makeCell(&random)
      return .replace
    case 1:
      cell.updateEach { leaf in
        guard leaf.isLeaf, random.chance(0.7) else { return }
        let kind: Node.Kind = leaf.node.kind
        leaf = donor(using: &random) { $0.node.kind == kind && $0.isLeaf } ?? leaf
      }
      return .rebind
    case 2...3 where position > 0:
      cell.remove(at: position)
      return .remove(node: position)
    case 2...5 where !target.isLeaf:
      guard let child = donor(using: &random, where: { _ in true }) else { fallthrough }
      let order: Int = random.int(in: 0...target.children.count)
      cell[position].children.insert(child, at: order)
      return .insert(node: target.children[..<order].reduce(position + 1) { $0 + $1.nodeCount })
    default:
      let like: (Element) -> Bool = {
        target.isLeaf ? $0.node.kind == target.node.kind && $0.isLeaf : !$0.isLeaf
      }
      cell[position] = donor(using: &random, where: like) ?? target
      cell[position].children = target.children
      return .update(node: position)
    }
  }

  /// A node taken from a new random cell. It is never the root, because a root may have a style that only suits one.
  private func donor(using random: inout SeededRandom, where isSuitable: (Element) -> Bool) -> Element? {
    for _ in 0..<8 {
      let cell: Element = makeCell(&random)
      let suitable: [Element] = (1..<cell.nodeCount).map { cell[$0] }.filter(isSuitable)
      if !suitable.isEmpty { return random.pick(suitable) }
    }
    return nil
  }

  package func newViewport(using random: inout SeededRandom) -> Viewport {
    Viewport(
      width: random.chance(0.1) ? Float(random.int(in: 0...40)) : Float(random.int(in: 100...800)),
      height: usesViewportHeight && random.chance(0.15) ? Float(random.int(in: 0...400)) : nil)
  }
}
