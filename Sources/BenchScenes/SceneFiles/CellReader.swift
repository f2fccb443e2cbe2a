import BenchSupport
import LayoutEngine

/// Reads the cells of one scene file, and expands `repeat`.
struct CellReader {
  /// A cell as the file writes it, before its children are repeated.
  private struct WrittenCell {
    let value: JSONValue
    var root: Element = Element(.box)
    /// The `repeat` of each container that has one, by the container's position in pre-order.
    var repeats: [Int: Int] = [:]
    var nodeCount: Int = 0
    var hasTies: Bool = false
    var hasGrids: Bool = false
  }

  /// Where a node stands in its cell.
  private struct Place {
    var level: Int = 1
    var parent: Node.Kind?
    var isLayer: Bool = false
    /// How many copies of the node its ancestors' repeats make.
    var copies: Int = 1
    /// What the node's style inherits.
    var context: StyleContext
  }

  let rootContext: StyleContext
  /// The totals of the cells so far, with every copy counted.
  private var nodeCount: Int = 0
  private var textBytes: Int = 0

  init(rootContext: StyleContext) { self.rootContext = rootContext }

  /// Nothing is repeated until the whole file is known to stay within the limits, so a refusal is always quick.
  mutating func appendCells(_ list: JSONValue, to scene: inout Scene) throws {
    var waiting: [WrittenCell] = []
    let isList: Bool = try list.forEachItemIfList { value in
      var cell: WrittenCell = WrittenCell(value: value)
      var roots: [Element] = []
      try appendNode(value, at: Place(context: rootContext), to: &roots, in: &cell)
      cell.root = roots.first ?? cell.root
      if waiting.isEmpty, cell.repeats.isEmpty {
        scene.append(try Self.expanded(cell))
        if scene.cellCount == 1000 { scene.reserveRoom(toGrowBy: 1 / list.share(through: value)) }
      } else {
        waiting.append(cell)
      }
    }
    guard isList else { throw list.mismatch("a list of cells") }
    for cell in waiting where !list.fileHasErrors { scene.append(try Self.expanded(cell)) }
  }

  /// Reads a node that a step puts into a `flex` node at `level`, whose context is given.
  mutating func inserted(_ value: JSONValue, below level: Int, context: StyleContext) throws -> Element? {
    var (cell, roots): (WrittenCell, [Element]) = (WrittenCell(value: value), [])
    try appendNode(value, at: Place(level: level + 1, parent: .flex, context: context), to: &roots, in: &cell)
    guard let root = roots.first, !value.fileHasErrors else { return nil }
    cell.root = root
    return try Self.expanded(cell)
  }

  private static func expanded(_ cell: WrittenCell) throws -> Element {
    var root: Element = cell.root
    var position: Int = 0
    if !cell.repeats.isEmpty { expand(&root, repeats: cell.repeats, position: &position) }
    if cell.hasTies, !cell.value.fileHasErrors { try cell.value.attempt { try TieCheck(root).run() } }
    if cell.hasGrids { try cell.value.attempt { try TrackCheck.run(on: root) } }
    return root
  }

  private static func expand(_ element: inout Element, repeats: [Int: Int], position: inout Int) {
    let count: Int? = repeats[position]
    position += 1
    for index in element.children.indices {
      expand(&element.children[index], repeats: repeats, position: &position)
    }
    if let count { element.children = Array(repeatElement(element.children, count: count).joined()) }
  }

  /// Appends a node to `siblings`, unless a mistake leaves its kind unknown. Elements are large, so it is filled in
  /// where it lies. A limit ends the reading.
  private mutating func appendNode(
    _ value: JSONValue, at place: Place, to siblings: inout [Element], in cell: inout WrittenCell
  ) throws {
    guard place.level <= Limits.levels else { throw Fault.tooDeep }
    guard let object = try value.attempt({ try value.object("a node such as {\"kind\": \"box\"}") }),
      let kind = try value.attempt({ try NodeReader.kind(of: object, parent: place.parent) })
    else { return }
    siblings.append(Element(kind))
    try fill(&siblings[siblings.count - 1], from: object, value, at: place, in: &cell)
  }

  private mutating func fill(
    _ element: inout Element, from object: JSONObject, _ value: JSONValue, at place: Place,
    in cell: inout WrittenCell
  ) throws {
    var context: StyleContext = place.context
    try value.attempt {
      try NodeReader.read(object, into: &element, isLayer: place.isLayer, context: &context)
    }
    try count(element, copies: place.copies)
    let position: Int = cell.nodeCount
    cell.nodeCount += 1
    cell.hasTies = cell.hasTies || element.tie != nil
    cell.hasGrids = cell.hasGrids || element.style?.display == .grid
    let kind: Node.Kind = element.node.kind
    guard !kind.isLeaf else { return }

    let repeats: Int = try object["repeat"]?.attempt { try $0.wholeNumber() } ?? 1
    var inner: Place = Place(
      level: place.level + 1, parent: kind, copies: place.copies * repeats, context: context)
    try object["children"]?.read { children in
      element.children.reserveCapacity(min(children.itemCount, Limits.nodes))
      let isList: Bool = try children.forEachItemIfList { child in
        try appendNode(child, at: inner, to: &element.children, in: &cell)
        inner.isLayer = kind == .overlay
      }
      if !isList { try children.attempt { throw children.mismatch("a list of nodes") } }
    }
    if !context.statesFlexDirection, !element.children.isEmpty, element.style?.display == .flex {
      context.dialect.noteContainerWithoutDirection()
    }
    if repeats > 1 { cell.repeats[position] = repeats }
    try value.attempt {
      guard element.content == nil || element.children.isEmpty else {
        throw Fault("a node with \"text\" or \"content\" is a leaf. Move that into a child of its own.")
      }
      guard repeats == 1 || object["children"] != nil else {
        throw Fault("\"repeat\" repeats a node's children, and this node has none. Move it to the parent.")
      }
    }
  }

  /// Adds a node to the totals, which must stay within the limits.
  mutating func count(_ element: Element, copies: Int) throws {
    nodeCount += copies
    guard nodeCount <= Limits.nodes else { throw Fault.tooManyNodes }
    textBytes += copies * ((element.content?.byteCount ?? 0) + (element.id?.utf8.count ?? 0))
    guard textBytes <= Content.byteLimit else {
      throw Fault(
        "the scene's texts and ids take more than the limit of \(Content.byteLimit >> 20) MB. Repeat them less."
      )
    }
  }
}
