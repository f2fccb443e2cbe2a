import LayoutEngine

/// Finds the changes that turn one tree into another, with as few moves among siblings as can be. Each node of both
/// has an id of its own, and their roots have the same.
struct TreeDifference {
  private var tree: TraceTree
  private var changes: [Trace.Change] = []
  private var wantedIDs: Set<String> = []
  /// These wait until their nodes have lost their children.
  private var contents: [Trace.Change] = []

  static func changes(turning tree: inout TraceTree, into goal: Element) throws -> [Trace.Change] {
    var (difference, goal): (TreeDifference, Element) = (TreeDifference(tree: tree), goal)
    goal.updateEach { difference.wantedIDs.insert($0.id ?? "") }
    try difference.removeUnwanted()
    try difference.arrange(goal)
    try difference.removeUnwanted()
    for change in difference.contents { try difference.make(change) }
    tree = difference.tree
    return difference.changes
  }

  private mutating func make(_ change: Trace.Change) throws {
    try tree.apply(change)
    changes.append(change)
  }

  /// Removes the largest subtrees that hold no wanted node.
  private mutating func removeUnwanted() throws {
    let nodes: [Int] = tree.preorder
    var needed: Set<Int> = []
    for node in nodes.reversed()
    where needed.contains(node) || wantedIDs.contains(tree.boxes[node].element.id ?? "") {
      needed.formUnion([node, tree.boxes[node].parent ?? node])
    }
    for node in nodes where !needed.contains(node) && tree.boxes[node].parent.map(needed.contains) == true {
      try make(.remove(tree.boxes[node].element.id ?? ""))
    }
  }

  /// The node and its ancestors are in their places, so nothing that moves into it can contain it.
  private mutating func arrange(_ goal: Element) throws {
    let id: String = goal.id ?? ""
    let node: Int = try tree.number(of: id)
    let now: Element = tree.boxes[node].element
    if let style = goal.style, style != now.style { try make(.style(style, of: id)) }
    if goal.content != now.content {
      if goal.content == nil {
        try make(.content(nil, of: id))
      } else {
        contents.append(.content(goal.content, of: id))
      }
    }
    let places: [Int: Int] = Dictionary(uniqueKeysWithValues: zip(tree.boxes[node].children, 0...))
    let staying: Set<Int> = Self.longestRise(in: goal.children.map { number(of: $0).flatMap { places[$0] } })
    for (position, child) in goal.children.enumerated() where !staying.contains(position) {
      let (own, previous): (Int?, Int?) = (
        number(of: child), position > 0 ? number(of: goal.children[position - 1]) : nil
      )
      let others: [Int] = tree.boxes[node].children.filter { $0 != own }
      let index: Int = previous.flatMap(others.firstIndex).map { $0 + 1 } ?? 0
      try make(
        own == nil
          ? .insert(newPart(of: child), into: id, at: index) : .move(child.id ?? "", into: id, at: index))
    }
    for child in goal.children { try arrange(child) }
  }

  private func number(of element: Element) -> Int? { try? tree.number(of: element.id ?? "") }

  /// A new node without the descendants that the tree has already, which move into it later.
  private func newPart(of element: Element) -> Element {
    var part: Element = element
    part.children = element.children.filter { number(of: $0) == nil }.map(newPart)
    return part
  }

  /// The positions of a longest rising subsequence.
  private static func longestRise(in values: [Int?]) -> Set<Int> {
    // For each length, the lowest value that a subsequence of it can end with.
    var ends: [(value: Int, position: Int)] = []
    var before: [Int: Int] = [:]
    for case (let position, let value?) in values.enumerated() {
      var (low, high): (Int, Int) = (0, ends.count)
      while low < high {
        let middle: Int = (low + high) / 2
        if ends[middle].value < value { low = middle + 1 } else { high = middle }
      }
      if low > 0 { before[position] = ends[low - 1].position }
      if low == ends.count { ends.append((value, position)) } else { ends[low] = (value, position) }
    }
    return ends.last.map { Set(sequence(first: $0.position) { before[$0] }) } ?? []
  }
}
