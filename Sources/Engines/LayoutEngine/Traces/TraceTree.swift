/// A trace's cell after some of its changes. Its nodes have the numbers that `ReplayContext` describes.
///
/// A change costs the depth, the siblings and the nodes that it adds or removes, and never the whole tree.
package struct TraceTree: Sendable {
  /// Why a change cannot be made, in words for the user. The tree is not to be used after one.
  package struct Refusal: Error, Equatable {
    package let reason: String

    package init(reason: String) { self.reason = reason }
  }

  package struct Box: Sendable {
    /// The node's own values, without children.
    package fileprivate(set) var element: Element
    package fileprivate(set) var parent: Int?
    package fileprivate(set) var children: [Int] = []
  }

  /// Every node that the tree has had, by its number.
  package private(set) var boxes: [Box] = []
  /// The width that the last change of width set, if any.
  package private(set) var width: Float?
  private var numbers: [String: Int] = [:]
  /// The ids that several nodes of the cell have, as `repeat` gives them. No change can name one.
  private var repeatedIDs: Set<String> = []

  package init(_ root: Element) throws(Refusal) { try add(root, below: nil, mayRepeat: true) }

  /// The whole tree as it is now.
  package var root: Element { element(0) }

  /// The numbers of the tree's nodes, in pre-order.
  package var preorder: [Int] { subtree(0) }

  /// A node with all below it.
  package func element(_ number: Int) -> Element {
    var whole: Element = boxes[number].element
    whole.children = boxes[number].children.map(element)
    return whole
  }

  /// The numbers of a node and of all below it, in pre-order.
  package func subtree(_ number: Int) -> [Int] {
    var (found, waiting): ([Int], [Int]) = ([], [number])
    while let next = waiting.popLast() {
      found.append(next)
      waiting += boxes[next].children.reversed()
    }
    return found
  }

  package func number(of id: String) throws(Refusal) -> Int {
    guard !repeatedIDs.contains(id) else { throw Refusal(reason: "several nodes have the id '\(id)'") }
    guard let number = numbers[id] else { throw Refusal(reason: "no node has the id '\(id)'") }
    return number
  }

  /// The id by which a change can name a node. One that has none of its own is given one.
  package mutating func ownID(of number: Int) -> String {
    if let id = boxes[number].element.id, !repeatedIDs.contains(id) { return id }
    var id: String = "\(boxes[number].element.id ?? "node") (\(number))"
    while numbers[id] != nil { id += "'" }
    (boxes[number].element.id, numbers[id]) = (id, number)
    return id
  }

  /// Makes a change, and returns it as an engine gets it but for its `source`. A change of width gives `nil`.
  @discardableResult
  package mutating func apply(_ change: Trace.Change) throws(Refusal) -> NodeChange? {
    switch change {
    case .style(let style, let id):
      let node: Int = try number(of: id)
      boxes[node].element.style = style
      return NodeChange(.style, node: node)
    case .content(let content, let id):
      let node: Int = try number(of: id)
      guard boxes[node].children.isEmpty else {
        throw Refusal(reason: "'\(id)' has children, so it cannot have text or content")
      }
      boxes[node].element.content = content
      return NodeChange(.content, node: node)
    case .insert(let element, let parent, let index):
      let container: Int = try number(of: parent)
      var made: NodeChange = NodeChange(.insert, node: try add(element, below: nil))
      try put(&made, into: container, at: index)
      return made
    case .move(let id, let parent, let index):
      let (node, container): (Int, Int) = (try number(of: id), try number(of: parent))
      guard !sequence(first: container, next: { [boxes] in boxes[$0].parent }).contains(node) else {
        throw Refusal(reason: "'\(id)' cannot be moved into itself")
      }
      var made: NodeChange = NodeChange(.move, node: node)
      try takeOut(&made)
      try put(&made, into: container, at: index)
      return made
    case .remove(let id):
      let node: Int = try number(of: id)
      var made: NodeChange = NodeChange(.remove, node: node)
      try takeOut(&made)
      for gone in subtree(node) {
        if let id = boxes[gone].element.id { numbers[id] = nil }
      }
      return made
    case .width(let new):
      width = new
      return nil
    }
  }

  @discardableResult
  private mutating func add(_ element: Element, below parent: Int?, mayRepeat: Bool = false) throws(Refusal)
    -> Int
  {
    let number: Int = boxes.count
    if let id = element.id, numbers.updateValue(number, forKey: id) != nil {
      guard mayRepeat else { throw Refusal(reason: "two nodes have the id '\(id)'") }
      repeatedIDs.insert(id)
    }
    boxes.append(Box(element: element, parent: parent))
    boxes[number].element.children = []
    for child in element.children {
      let added: Int = try add(child, below: number, mayRepeat: mayRepeat)
      boxes[number].children.append(added)
    }
    return number
  }

  private mutating func put(_ change: inout NodeChange, into parent: Int, at index: Int) throws(Refusal) {
    let (id, count): (String, Int) = (boxes[parent].element.id ?? "", boxes[parent].children.count)
    guard boxes[parent].element.content == nil else {
      throw Refusal(reason: "'\(id)' has text or content, so it cannot have children")
    }
    guard (0...count).contains(index) else {
      throw Refusal(reason: "'at' is \(index), but the places in '\(id)' are 0 to \(count)")
    }
    boxes[parent].children.insert(Int(change.node), at: index)
    boxes[Int(change.node)].parent = parent
    (change.parent, change.index) = (Int32(parent), Int32(index))
  }

  private mutating func takeOut(_ change: inout NodeChange) throws(Refusal) {
    let node: Int = Int(change.node)
    guard let parent = boxes[node].parent, let index = boxes[parent].children.lastIndex(of: node) else {
      throw Refusal(reason: "the root cannot be removed")
    }
    boxes[parent].children.remove(at: index)
    boxes[node].parent = nil
    (change.oldParent, change.oldIndex) = (Int32(parent), Int32(index))
  }
}
