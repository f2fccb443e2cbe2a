import BenchSupport
import LayoutEngine

/// Reads the `steps` of a scene file, and makes each change as it goes, so that a trace that was read can be replayed.
///
/// A trace holds whole values, and knows no inheritance. So a change to what descendants inherit, such as a font size,
/// becomes a change of each descendant that it affects.
struct StepReader {
  private enum Verb: String, CaseIterable {
    case set, insert, move, remove, width

    var otherKeys: [String] {
      switch self {
      case .set: ["style"] + WrittenNode.contentKeys
      case .insert, .move: ["into", "at"]
      case .remove, .width: []
      }
    }
  }

  private var cellReader: CellReader
  private var limited: LimitedTree
  /// The value in the file that made each node, by the node's number.
  private var sources: [JSONValue] = []
  /// The nodes that a `set` has named.
  private var edited: [Int: WrittenNode] = [:]
  /// What the children of a node inherit, for the nodes that a change has needed.
  private var contexts: [Int: StyleContext] = [:]
  /// The ids that nodes were given so that a change could name them.
  private var givenIDs: [Int: String] = [:]
  private var steps: [[Trace.Change]] = []
  /// How many nodes the steps have made the reader look at.
  private var visits: Int = 0

  /// `cells` is the list that `cellReader` has read the scene's one cell from.
  static func read(
    _ list: JSONValue, into scene: inout Scene, writtenAs cells: JSONValue, by cellReader: CellReader
  )
    throws
  {
    var root: Element = scene.element(ofCell: 0)
    var reader: StepReader = StepReader(cellReader: cellReader, limited: try LimitedTree(root))
    reader.sources = try cells.list("cells", of: sources)[0]
    guard try list.forEachItemIfList({ try reader.readStep($0) }) else {
      throw list.mismatch("a list of steps, such as [[{\"set\": \"title\", \"text\": \"Hello\"}], []]")
    }
    if !reader.givenIDs.isEmpty {
      reader.writeGivenIDs(into: &root)
      let width: Float? = scene.preferredWidth
      scene = Scene(name: scene.name, direction: scene.direction, cells: [root])
      scene.preferredWidth = width
    }
    scene.trace = reader.steps.isEmpty ? nil : Trace(steps: reader.steps)
  }

  /// A node that has been read without errors and all below it, in pre-order, with `repeat` expanded.
  private static func sources(of value: JSONValue) throws -> [JSONValue] {
    let node: JSONObject = try value.object("a node")
    let below: [JSONValue] = try node["children"]?.value.list("nodes", of: sources).flatMap(\.self) ?? []
    return [value] + repeatElement(below, count: try node["repeat"]?.value.wholeNumber() ?? 1).joined()
  }

  private mutating func readStep(_ step: JSONValue) throws {
    steps.append([])
    let isList: Bool = try step.forEachItemIfList { change in
      // After a mistake the tree is unknown, and later changes would only fail because of that.
      guard !change.fileHasErrors else { return }
      do { try readChange(change) } catch let refusal as TraceTree.Refusal {
        throw Fault("in step \(steps.count), \(refusal.reason).")
      }
    }
    guard isList else { throw step.mismatch("a list of changes, such as [{\"remove\": \"row\"}]") }
    if step.itemCount > 0, limited.mayNeedTooManyTracks {
      try visit(sources.count)
      try limited.checkTracks()
    }
  }

  private mutating func readChange(_ value: JSONValue) throws {
    let change: JSONObject = try value.object("a change such as {\"set\": \"title\", \"text\": \"Hello\"}")
    guard let verb = Verb.allCases.first(where: { change[$0.rawValue] != nil }),
      let subject = change[verb.rawValue]
    else {
      try change.refuseKeys(otherThan: Verb.allCases.flatMap { [$0.rawValue] + $0.otherKeys }.uniqued())
      throw Fault("a change needs one of: \(Verb.allCases.map(\.rawValue).joined(separator: ", ")).")
    }
    try change.refuseKeys(otherThan: [verb.rawValue] + verb.otherKeys)
    switch verb {
    case .set: try set(limited.tree.number(of: subject.read(NodeReader.label)), to: change)
    case .insert:
      let (id, parent, index): (String, Int, Int) = try place(in: change)
      let (level, context): (Int, StyleContext) = (limited.level(of: parent), try context(of: parent))
      guard let element = try subject.read({ try cellReader.inserted($0, below: level, context: context) })
      else {
        return
      }
      try make(.insert(element, into: id, at: index))
      sources += try Self.sources(of: subject.value)
    case .move:
      let id: String = try subject.read(NodeReader.label)
      let node: Int = try limited.tree.number(of: id)
      let (parentID, parent, index): (String, Int, Int) = try place(in: change, moving: node)
      let earlier: StyleContext = try context(of: limited.tree.boxes[node].parent)
      try make(.move(id, into: parentID, at: index))
      if try !context(of: parent).passesOnTheSame(as: earlier) { try inherit(in: [node]) }
    case .remove: try make(.remove(subject.read(NodeReader.label)))
    case .width: try make(.width(subject.read { try $0.points() }))
    }
  }

  /// Without `at`, the node goes last.
  private func place(in change: JSONObject, moving node: Int? = nil) throws -> (
    id: String, parent: Int, index: Int
  ) {
    guard let id = try change["into"]?.read(NodeReader.label) else {
      throw Fault("this change needs \"into\": the id of the new parent.")
    }
    let parent: Int = try limited.tree.number(of: id)
    let index: Int? = try change["at"]?.read { value in
      try value.quantity("a whole number, from 0") { $0.number(in: .unsigned).flatMap(Int.init(exactly:)) }
    }
    let staysInside: Bool = node.map { limited.tree.boxes[$0].parent == parent } ?? false
    return (id, parent, index ?? limited.tree.boxes[parent].children.count - (staysInside ? 1 : 0))
  }

  private mutating func set(_ node: Int, to change: JSONObject) throws {
    guard change.members.count > 1 else {
      throw Fault("this change sets nothing. Add \"style\", \"text\" or \"content\".")
    }
    _ = try context(of: node)
    var written: WrittenNode = try written(node)
    try written.override(with: change, context: cellReader.rootContext)
    edited[node] = written
    try inherit(in: update(node, namedIn: change))
  }

  /// Reads nodes again whose parent passes on something else now, and then those below them that need it.
  private mutating func inherit(in nodes: [Int]) throws {
    var waiting: [Int] = nodes.reversed()
    while let node = waiting.popLast(), !sources[0].fileHasErrors {
      waiting += try update(node, namedIn: nil).reversed()
      guard !sources[0].fileHasErrors else {
        throw TraceTree.Refusal(reason: "a node inherits something that makes the value above wrong")
      }
    }
  }

  /// Makes the changes that give a node the values that it has now. What a `set` names is a change even if it stays
  /// the same, as it is for an app. Returns the children, if they inherit something else now.
  private mutating func update(_ node: Int, namedIn change: JSONObject?) throws -> [Int] {
    try visit(1)
    var context: StyleContext = try context(of: limited.tree.boxes[node].parent)
    let (style, content): (FlexStyle, Content?) = try written(node).values(context: &context)
    let earlier: Element = limited.tree.boxes[node].element
    if change?["style"] != nil || style != earlier.style { try make(.style(style, of: ownID(of: node))) }
    if change.map(WrittenNode.namesContent) == true || content != earlier.content {
      try cellReader.count(Element(.flex, content: content), copies: 1)
      try make(.content(content, of: ownID(of: node)))
    }
    let isSame: Bool = contexts.updateValue(context, forKey: node)?.passesOnTheSame(as: context) ?? false
    return isSame ? [] : limited.tree.boxes[node].children
  }

  private func written(_ node: Int) throws -> WrittenNode {
    if let known = edited[node] { return known }
    var written: WrittenNode = WrittenNode()
    try written.override(with: sources[node].object("a node"), context: cellReader.rootContext)
    return written
  }

  /// What the children of a node inherit. `nil` stands for what is above the root.
  private mutating func context(of node: Int?) throws -> StyleContext {
    guard let node else { return cellReader.rootContext }
    if let known = contexts[node] { return known }
    var context: StyleContext = try context(of: limited.tree.boxes[node].parent)
    _ = try written(node).values(context: &context)
    contexts[node] = context
    return context
  }

  private mutating func make(_ change: Trace.Change) throws {
    try limited.apply(change)
    steps[steps.count - 1].append(change)
  }

  private mutating func visit(_ count: Int) throws {
    visits += count
    guard visits <= Limits.nodes else {
      throw Fault(
        "by now the steps have reached more than the limit of \(Limits.nodes / 1_000_000) million nodes, counting each "
          + "that inherits from a change. Use fewer steps.")
    }
  }

  private mutating func ownID(of node: Int) -> String {
    let earlier: String? = limited.tree.boxes[node].element.id
    let id: String = limited.tree.ownID(of: node)
    if id != earlier { givenIDs[node] = id }
    return id
  }

  private mutating func writeGivenIDs(into root: inout Element) {
    var (number, ids): (Int, [Int: String]) = (0, givenIDs)
    func label(_ element: inout Element) {
      element.id = ids.removeValue(forKey: number) ?? element.id
      number += 1
    }
    root.updateEach(label)
    steps = steps.map { step in
      step.map { change in
        guard case .insert(var element, let parent, let index) = change else { return change }
        element.updateEach(label)
        return .insert(element, into: parent, at: index)
      }
    }
  }
}
