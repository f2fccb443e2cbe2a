import BenchScenes
import BenchSupport
import LayoutEngine

/// A trace with its cell, as a hunt tries and shrinks it. Every node has an id, by which the shrinker finds it.
package struct TraceCase: Equatable {
  var cell: Element
  /// The width of the first layout.
  var width: Float
  var direction: Direction
  var steps: [[Trace.Change]]

  var scene: Scene {
    var scene: Scene = Scene(name: "finding", direction: direction, cells: [cell])
    (scene.preferredWidth, scene.trace) = (width > 0 ? width : nil, Trace(steps: steps))
    return scene
  }

  /// The cell, each inserted subtree, and a node for each new style or content.
  var elements: [Element] { [cell] + steps.joined().compactMap(\.element) }

  /// Changes each of `elements`.
  mutating func updateElements(_ body: (inout Element) -> Void) {
    body(&cell)
    for step in steps.indices {
      for index in steps[step].indices { steps[step][index].updateElement(body) }
    }
  }

  /// Makes the changes of the first steps part of the cell.
  mutating func fold(steps count: Int) {
    fold(steps.prefix(count).joined())
    steps.removeFirst(min(count, steps.count))
  }

  /// Makes changes part of the cell. They must be the first of the trace, and the caller takes them out of it.
  mutating func fold(_ changes: some Sequence<Trace.Change>) {
    guard let tree = try? TraceTree(cell, after: changes) else { return }
    (cell, width) = (tree.root, tree.width ?? width)
  }
}

extension TraceCase {
  /// `nil` for a scene without steps.
  package init?(_ scene: Scene, width: Float, leavingOut exclusions: Exclusions) {
    guard let steps = scene.trace?.steps, !steps.isEmpty else { return nil }
    self.init(cell: scene.element(ofCell: 0), width: width, direction: scene.direction, steps: steps)
    cell.dropRepeatedIDs()
    var labels: Labels = Labels(avoiding: Set(elements.flatMap(\.ownValues).compactMap(\.id)))
    updateElements {
      exclusions.apply(to: &$0)
      labels.complete(&$0)
    }
  }

  /// The traces of one round of a hunt, which depend on nothing but the seed and the round. A round of core cells has
  /// none, and so has an engine that does not name `Feature.replay`.
  package static func all(ofRound round: Int, seed: UInt64, source: TreeSource) -> [TraceCase] {
    guard source.features.contains(.replay), source.family(ofRound: round) == .flexbox else { return [] }
    var seeds: SeededRandom = SeededRandom(seed: ~seed)
    var random: SeededRandom = SeededRandom(seed: seeds.next() &+ UInt64(round))
    // Each takes a worker of its own, so they are few and long.
    return (0..<4).compactMap { _ in
      var traces: RandomTraces = RandomTraces(
        makeCell: source.maker(round: round, maximumDepth: random.int(in: 3...6)))
      traces.stepCount = 60
      traces.direction = source.features.contains(.rightToLeft) && random.chance(0.25) ? .rtl : .ltr
      let scene: Scene = traces.scene(using: &random)
      return TraceCase(scene, width: scene.preferredWidth ?? 0, leavingOut: source.exclusions)
    }
  }
}

extension TraceTree {
  fileprivate init(_ cell: Element, after changes: some Sequence<Trace.Change>) throws(Refusal) {
    try self.init(cell)
    for change in changes { try apply(change) }
  }
}

extension Trace.Change {
  /// The ids of the nodes that it needs in the tree.
  var ids: [String] {
    switch self {
    case .style(_, let id), .content(_, let id), .insert(_, let id, _), .remove(let id): [id]
    case .move(let id, let parent, _): [id, parent]
    case .width: []
    }
  }

  /// The values that it brings, as a node.
  fileprivate var element: Element? {
    var element: Element = Element(.flex)
    switch self {
    case .style(let style, let id): (element.style, element.id) = (style, id)
    case .content(let content, let id): (element.content, element.id) = (content, id)
    case .insert(let inserted, _, _): element = inserted
    case .move, .remove, .width: return nil
    }
    return element
  }

  fileprivate mutating func updateElement(_ body: (inout Element) -> Void) {
    guard var element else { return }
    body(&element)
    switch self {
    case .style(_, let id): self = .style(element.style ?? FlexStyle(), of: id)
    case .content(_, let id): self = .content(element.content, of: id)
    case .insert(_, let parent, let index): self = .insert(element, into: parent, at: index)
    case .move, .remove, .width: break
    }
  }
}
