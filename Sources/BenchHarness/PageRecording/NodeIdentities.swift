import LayoutEngine

/// Gives the nodes of a page's states the ids that they have in the trace. An element keeps its id.
///
/// Many apps make a list anew whenever it changes. So a new element takes the id of one that has just left its parent:
/// of one that looked the same, or else of one with its tag that stood in its place.
struct NodeIdentities {
  /// The state before, with the trace's ids.
  private var earlier: Element?
  /// The trace's id for each label of that state.
  private var ids: [String: String] = [:]

  mutating func root(of page: ImportedPage) -> Element {
    var (root, index): (Element, Int) = (page.scene.element(ofCell: 0), 0)
    var (labels, matching): (UniqueNames, Matching) = (UniqueNames(), Matching())
    root.updateEach { node in
      let label: String = labels.take(node.id ?? "")
      node.id = label
      if page.boxes[index].isNew { matching.newLabels.insert(label) }
      // The root stays the root, even when a box for the viewport comes or goes.
      if index == 0 {
        matching.ids[label] = earlier?.id
      } else if let id = ids[label], id != earlier?.id {
        matching.ids[label] = id
      }
      index += 1
    }
    matching.kept = Set(matching.ids.values)
    earlier.map { matching.remember($0) }
    matching.name(&root)
    (earlier, ids) = (root, matching.ids)
    return root
  }
}

private struct UniqueNames {
  private var taken: Set<String> = []
  private var counts: [String: Int] = [:]

  /// `name`, with a number if that is taken.
  mutating func take(_ name: String) -> String {
    var candidate: String = name
    while !taken.insert(candidate).inserted {
      counts[name, default: 1] += 1
      candidate = "\(name) \(counts[name, default: 1])"
    }
    return candidate
  }
}

/// The work on one state.
private struct Matching {
  var newLabels: Set<String> = []
  var ids: [String: String] = [:]
  /// The ids of the state before that a node of this one has.
  var kept: Set<String> = []

  private var earlierChildren: [String: [Element]] = [:]
  private var names: UniqueNames = UniqueNames()

  mutating func remember(_ earlier: Element) {
    earlierChildren[names.take(earlier.id ?? "")] = earlier.children
    for child in earlier.children { remember(child) }
  }

  /// Replaces labels by ids.
  mutating func name(_ node: inout Element) {
    let label: String = node.id ?? ""
    let id: String = ids[label] ?? names.take(label)
    (node.id, ids[label]) = (id, id)
    if let earlier = earlierChildren[id], node.children.contains(where: isUnmatched) {
      match(node.children, with: earlier)
    }
    for index in node.children.indices { name(&node.children[index]) }
  }

  private mutating func match(_ children: [Element], with earlier: [Element]) {
    // Rows often look the same, so those at both ends are paired first, and then stay where they are.
    let (new, gone): ([Element], [Element]) = (children.filter(isUnmatched), earlier.filter(isGone))
    for pairs in [Array(zip(new, gone)), Array(zip(new.reversed(), gone.reversed()))] {
      for (child, old) in pairs {
        guard isUnmatched(child), isGone(old), child.look == old.look else { break }
        pair(child, with: old)
      }
    }
    var byLook: [Element: [Element]] = Dictionary(grouping: gone.filter(isGone).reversed(), by: \.look)
    for child in new where isUnmatched(child) {
      if let old = byLook[child.look]?.popLast() { pair(child, with: old) }
    }
    let followers: [String?: Element] = Dictionary(
      uniqueKeysWithValues: zip([nil] + earlier.map(\.id), earlier))
    var previous: String?
    for child in children {
      if isUnmatched(child), let old = followers[previous], isGone(old), old.tag == child.tag {
        pair(child, with: old)
      }
      previous = ids[child.id ?? ""] ?? previous
    }
  }

  private func isUnmatched(_ node: Element) -> Bool {
    node.id.map { ids[$0] == nil && newLabels.contains($0) } ?? false
  }

  private func isGone(_ old: Element) -> Bool { !kept.contains(old.id ?? "") }

  private mutating func pair(_ node: Element, with old: Element) {
    ids[node.id ?? ""] = old.id
    kept.insert(old.id ?? "")
  }
}

extension Element {
  /// The subtree with tags for ids.
  fileprivate var look: Element {
    var look: Element = self
    look.updateEach { $0.id = String($0.tag) }
    return look
  }

  fileprivate var tag: Substring { (id ?? "").prefix { !"[#. ".contains($0) } }
}
