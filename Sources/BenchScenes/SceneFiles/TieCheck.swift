import LayoutEngine

/// Checks that each tie of a cell names one node, and that all tied layers can be placed in some order.
struct TieCheck {
  private struct Entry {
    var parent: Int?
    var childIndex: Int
    var targetLabel: String?
    /// The position after the node's last descendant.
    var end: Int = 0
  }

  private var entries: [Entry] = []
  private var positions: [String: [Int]] = [:]

  init(_ cell: Element) { add(cell, parent: nil, childIndex: 0) }

  func run() throws {
    let targets: [Int?] = try entries.indices.map(target)
    // A node can be placed once its parent and its target are.
    var waitsFor: [Int] = Array(repeating: 0, count: entries.count)
    var dependents: [[Int]] = Array(repeating: [], count: entries.count)
    for position in entries.indices {
      for case let source? in [entries[position].parent, targets[position]] {
        waitsFor[position] += 1
        dependents[source].append(position)
      }
    }
    var ready: [Int] = [0]
    while let placed = ready.popLast() {
      for dependent in dependents[placed] {
        waitsFor[dependent] -= 1
        if waitsFor[dependent] == 0 { ready.append(dependent) }
      }
    }
    if let stuck = waitsFor.firstIndex(where: { $0 > 0 }) {
      throw cycle(from: stuck) { position in
        [entries[position].parent, targets[position]].compactMap(\.self).first { waitsFor[$0] > 0 }
          ?? position
      }
    }
  }

  private mutating func add(_ element: Element, parent: Int?, childIndex: Int) {
    let position: Int = entries.count
    entries.append(Entry(parent: parent, childIndex: childIndex, targetLabel: element.tie?.target))
    if let id = element.id { positions[id, default: []].append(position) }
    for (index, child) in element.children.enumerated() { add(child, parent: position, childIndex: index) }
    entries[position].end = entries.count
  }

  private func target(of layer: Int) throws -> Int? {
    guard let label = entries[layer].targetLabel else { return nil }
    guard let found = positions[label] else {
      let known: [String] = Array(positions.keys.sorted().prefix(20))
      let problem: String =
        known.isEmpty
        ? "unknown id '\(label)'. Give the target, in the same cell, that \"id\"."
        : Fault.unknown("id", label, known: known).problem
      throw fault(problem, atTieOf: layer)
    }
    guard found.count == 1 else {
      throw fault(
        "\(found.count) nodes of this cell have the id '\(label)'. Give the target its own.", atTieOf: layer)
    }
    guard !(layer..<entries[layer].end).contains(found[0]) else {
      throw fault("'\(label)' is this layer or lies inside it. Tie it to a node outside it.", atTieOf: layer)
    }
    return found[0]
  }

  /// Finds the cycle by following what each unplaced node waits for, until a node is met twice.
  private func cycle(from start: Int, next: (Int) -> Int) -> Fault {
    var path: [Int] = []
    var seen: Set<Int> = []
    var position: Int = start
    while seen.insert(position).inserted {
      path.append(position)
      position = next(position)
    }
    let layers: [Int] = path.drop { $0 != position }.filter { entries[$0].targetLabel != nil }
    let labels: String = layers.prefix(20).map { "'\(entries[$0].targetLabel ?? "")'" }.joined(
      separator: ", ")
    return fault("the ties to \(labels) form a cycle. Remove one of them.", atTieOf: layers[0])
  }

  private func fault(_ problem: String, atTieOf layer: Int) -> Fault {
    var fault: Fault = Fault(problem).under(key: "tie")
    var position: Int = layer
    while let parent = entries[position].parent {
      fault = fault.under(index: entries[position].childIndex).under(key: "children")
      position = parent
    }
    return fault
  }
}
