import BenchSupport
import LayoutEngine

/// Random traces over a CSS cell, with every kind of change, several in a step, and idle steps.
///
/// Changes often return to a node that has just changed, or take a change back, because that is where caches go wrong.
package struct RandomTraces {
  package var stepCount: Int = 12
  package var direction: Direction = .ltr

  private let makeCell: (inout SeededRandom) -> Element

  /// Changes take their styles, contents and new nodes from further cells of `makeCell`.
  package init(makeCell: @escaping (inout SeededRandom) -> Element) { self.makeCell = makeCell }

  /// A scene of one cell, with its width and its trace. Every node has an id.
  package func scene(using random: inout SeededRandom) -> Scene {
    let donors: [Element] = (0..<4).map { _ in makeCell(&random) }
    var author: Author = Author(donors: donors, random: SeededRandom(seed: random.next()))
    let cell: Element = author.labelled(makeCell(&random))
    var scene: Scene = Scene(name: "random", direction: direction, cells: [cell])
    scene.preferredWidth = author.widths[0]
    scene.trace = try? Trace(steps: author.steps(stepCount, from: cell))
    return scene
  }
}

/// Makes up the changes of one trace.
private struct Author {
  let widths: [Float]

  private var random: SeededRandom
  /// A root may have a style that suits only a root, so the two sorts are kept apart.
  private let roots: [Element]
  private let others: [Element]
  private var labelCount: Int = 0
  private var lastNode: Int = 0
  /// The style that each restyled node had before.
  private var earlierStyles: [Int: FlexStyle] = [:]

  init(donors: [Element], random: SeededRandom) {
    var random: SeededRandom = random
    widths = [
      Float(random.int(in: 100...800)), Float(random.int(in: 100...800)), Float(random.int(in: 0...200)),
    ]
    self.random = random
    roots = donors
    others = [Element(.flex)] + donors.flatMap { donor in (1..<donor.nodeCount).map { donor[$0] } }
  }

  mutating func labelled(_ element: Element) -> Element {
    var element: Element = element
    element.updateEach {
      $0.id = "n\(labelCount)"
      labelCount += 1
    }
    return element
  }

  mutating func steps(_ count: Int, from cell: Element) throws(TraceTree.Refusal) -> [[Trace.Change]] {
    var tree: TraceTree = try TraceTree(cell)
    var steps: [[Trace.Change]] = Array(repeating: [], count: count)
    for step in steps.indices {
      for _ in 0..<random.pick([0, 1, 1, 1, 1, 2, 2, 3, 5]) {
        let change: Trace.Change = change(of: tree)
        try tree.apply(change)
        steps[step].append(change)
      }
    }
    return steps
  }

  private mutating func change(of tree: TraceTree) -> Trace.Change {
    let nodes: [Int] = tree.preorder
    let near: [Int] =
      nodes.contains(lastNode) ? [lastNode, lastNode, tree.boxes[lastNode].parent ?? 0] : nodes
    let node: Int = random.pick(random.chance(0.3) ? near + tree.boxes[near[0]].children.prefix(2) : nodes)
    lastNode = node
    let box: TraceTree.Box = tree.boxes[node]
    let id: String = box.element.id ?? ""
    switch random.int(in: 0...19) {
    case 0: return .width(random.pick(widths))
    case 1...2 where node > 0: return .remove(id)
    case 3...5 where node > 0:
      let moved: Set<Int> = Set(tree.subtree(node))
      let containers: [Int] = nodes.filter { !moved.contains($0) && !tree.boxes[$0].element.isLeaf }
      let parent: Int = random.chance(0.4) ? box.parent ?? 0 : random.pick(containers)
      let others: Int = tree.boxes[parent].children.count - (parent == box.parent ? 1 : 0)
      return .move(id, into: tree.boxes[parent].element.id ?? "", at: random.int(in: 0...others))
    case 6...9 where !box.element.isLeaf:
      return .insert(labelled(random.pick(others)), into: id, at: random.int(in: 0...box.children.count))
    case 6...12 where node > 0 && box.children.isEmpty:
      return .content(random.pick(others.compactMap(\.content) + [nil]), of: id)
    default:
      let old: FlexStyle = box.element.style ?? FlexStyle()
      defer { earlierStyles[node] = old }
      return .style(style(after: old, of: node), of: id)
    }
  }

  private mutating func style(after old: FlexStyle, of node: Int) -> FlexStyle {
    if let earlier = earlierStyles[node], random.chance(old.display == .hidden ? 0.7 : 0.3) { return earlier }
    let donor: FlexStyle = random.pick(node == 0 ? roots : others).style ?? FlexStyle()
    var style: FlexStyle = old
    switch random.int(in: 0...9) {
    case 0 where node > 0: style.display = old.display == .hidden ? .flex : .hidden
    case 0...2: style = donor
    default:
      let differing: [Property] = Property.all.filter { property in
        var changed: FlexStyle = old
        property.copy(from: donor, to: &changed)
        return changed != old
      }
      guard !differing.isEmpty else { break }
      let group: String = random.pick(differing).group
      for property in differing where property.group == group { property.copy(from: donor, to: &style) }
    }
    return style
  }
}

extension Property {
  /// Rows of one group change together, so that a mix of two styles is valid and needs no further feature.
  fileprivate var group: String { name.hasPrefix("overflow") ? "overflow" : prefixedProperty ?? name }
}
