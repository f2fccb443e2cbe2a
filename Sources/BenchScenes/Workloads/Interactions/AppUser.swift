import LayoutEngine

/// Writes a trace, change by change, and knows the tree that the changes have left.
struct AppUser {
  private(set) var trace: Trace = Trace()
  private var tree: TraceTree
  private var changes: [Trace.Change] = []

  init(of root: Element) throws { tree = try TraceTree(root) }

  var stepCount: Int { trace.steps.count }

  /// A node's own values.
  func node(_ id: String) throws -> Element { tree.boxes[try tree.number(of: id)].element }

  /// The ids of a node and of all below it.
  func ids(from id: String) throws -> [String] {
    tree.subtree(try tree.number(of: id)).compactMap { tree.boxes[$0].element.id }
  }

  func childCount(of id: String) throws -> Int { tree.boxes[try tree.number(of: id)].children.count }

  /// How many siblings come before a node.
  func index(of id: String) throws -> Int {
    let node: Int = try tree.number(of: id)
    return tree.boxes[node].parent.flatMap { tree.boxes[$0].children.firstIndex(of: node) } ?? 0
  }

  /// Ends the display frame.
  mutating func step() {
    trace.steps.append(changes)
    changes = []
  }

  mutating func make(_ change: Trace.Change) throws {
    try tree.apply(change)
    changes.append(change)
  }

  mutating func restyle(_ id: String, _ change: (inout FlexStyle) -> Void) throws {
    try make(.style((node(id).style ?? FlexStyle()).styled(change), of: id))
  }

  mutating func show(_ id: String, _ isShown: Bool, as display: FlexStyle.Display = .flex) throws {
    try restyle(id) { $0.display = isShown ? display : .hidden }
  }

  /// Puts an absolute box somewhere else.
  mutating func place(_ id: String, x: Float, y: Float) throws {
    try restyle(id) { $0 = $0.placed(x: x, y: y) }
  }

  /// Gives a text other words in the same font.
  mutating func write(_ string: String, in id: String) throws {
    var text: Text = try node(id).text ?? Text("")
    text.string = string
    try make(.content(.text(text), of: id))
  }

  mutating func append(_ element: Element, to parent: String) throws {
    try make(.insert(element, into: parent, at: childCount(of: parent)))
  }
}
