import BenchSupport
import LayoutEngine

/// Random cells of every kind but `flex`, made to reach the edge cases of the rules rather than to look real.
package struct RandomTrees: Sendable {
  package static let coreContainers: [Node.Kind] = [.row, .column, .flow, .overlay, .grid]
  package static let allContainers: [Node.Kind] = coreContainers + [.masonry, .radial, .fits]

  var containers: [Node.Kind]
  package var leaves: [Node.Kind] = [.box, .text]
  package var usesAspect: Bool = true
  package var maximumDepth: Int = 5

  private static let words: [String] = [
    "a", "of", "the", "feed", "light", "bridge", "morning", "yesterday", "extraordinarily", "naïve", "Привет",
    "one\ntwo", "zero\u{200B}width",
  ]

  package init(containers: [Node.Kind] = coreContainers) { self.containers = containers }

  package func cell(using random: inout SeededRandom) -> Element {
    subtree(levels: random.int(in: 2...max(2, maximumDepth)), using: &random)
  }

  func subtree(levels: Int, using random: inout SeededRandom) -> Element {
    guard levels > 1, !containers.isEmpty else { return element(random.pick(leaves), using: &random) }
    var container: Element = element(random.pick(containers), using: &random)
    for _ in 0..<(random.chance(0.05) ? 0 : random.int(in: 1...4)) {
      container.children.append(subtree(levels: random.chance(0.45) ? 1 : levels - 1, using: &random))
    }
    return container
  }

  /// A node without children.
  func element(_ kind: Node.Kind, using random: inout SeededRandom) -> Element {
    var element: Element = Element(kind, content: kind == .text ? .text(text(using: &random)) : nil)
    let points: Node.Sizing = .points(Float(random.int(in: 0...40)) * 4)
    let fraction: Node.Sizing = .fraction(random.pick([0.125, 0.25, 0.5, 0.75, 1, 1.25]))
    element.node.width = random.pick([.hug, .hug, .hug, .fill, .fill, points, points, fraction])
    element.node.height = random.pick([.hug, .hug, .hug, .fill, .points(Float(random.int(in: 0...30)) * 4)])
    if usesAspect, random.chance(0.1) { element.node.aspect = random.pick([0.5, 1, 1.5, 4]) }
    if random.chance(0.3) { element.node.weight = Int32(random.int(in: 2...4)) }
    // These matter only if the parent is an overlay.
    (element.node.x, element.node.y) = (random.pick([0, 0.5, 1]), random.pick([0, 0.25, 1]))
    if !kind.isLeaf { addContainerKeys(to: &element.node, using: &random) }
    return element
  }

  private func addContainerKeys(to node: inout Node, using random: inout SeededRandom) {
    let lengths: [Float] = [0, 0, 2, 4, 7.5, 12, 30]
    if random.chance(0.5) {
      node.padding = Insets(
        top: random.pick(lengths), leading: random.pick(lengths), bottom: random.pick(lengths),
        trailing: random.pick(lengths))
    }
    switch node.kind {
    case .row, .column:
      node.spacing = random.pick(lengths)
      node.align = random.pick(Node.Align.allCases)
      node.justify = random.pick(Node.Justify.allCases)
    case .flow:
      (node.spacing, node.lineSpacing) = (random.pick(lengths), random.pick(lengths))
    case .grid, .masonry:
      (node.spacing, node.columns) = (random.pick(lengths), Int32(random.int(in: 1...4)))
    case .radial:
      (node.radius, node.startAngle) = (Float(random.int(in: 0...60)), random.pick([0, 45, 270]))
    case .box, .text, .overlay, .fits, .flex:
      break
    }
  }

  private func text(using random: inout SeededRandom) -> Text {
    let count: Int = random.pick([0, 1, 1, 2, 3, 5, 9, 20])
    return Text(
      (0..<count).map { _ in random.pick(Self.words) }.joined(separator: " "),
      fontSize: random.pick([12, 16, 20]),
      maxLines: random.chance(0.2) ? random.int(in: 1...3) : nil)
  }
}
