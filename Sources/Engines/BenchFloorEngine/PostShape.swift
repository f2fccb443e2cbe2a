import LayoutEngine

/// The one cell that the floor can lay out: a header, a text, maybe a photo, up to five chips, and actions.
/// Its texts and the photo's aspect ratio may be anything. Every other value must equal a constant here.
enum PostShape {
  static var padding: Insets { Insets(top: 12, leading: 16, bottom: 12, trailing: 16) }
  static var spacing: Float { 10 }
  static var avatar: Float { 40 }
  static var icon: Float { 20 }
  static var authorSpacing: Float { 2 }
  static var chipPadding: Insets { Insets(top: 4, leading: 8, bottom: 4, trailing: 8) }
  static var chipSpacing: Float { 6 }
  static var counterSpacing: Float { 6 }

  // Positions and counts in pre-order.
  static var body: Int { 7 }
  static var photo: Int { 8 }
  static var actionNodes: Int { 8 }
  static var mostChips: Int { 5 }
  static var mostNodes: Int { photo + 2 + 2 * mostChips + actionNodes }

  /// The nodes of every variant of the cell.
  private static let templates: [[Node]] = [false, true].flatMap { hasPhoto in
    (0...mostChips).map { Scene(name: "", cells: [post(hasPhoto: hasPhoto, chips: $0)]).nodes }
  }

  static func matches(cell: Int, of scene: Scene) -> Bool {
    let nodes: ArraySlice<Node> = scene.nodes[scene.nodeRange(ofCell: cell)]
    return nodes.allSatisfy { scene.tie(of: $0) == nil }
      && templates.contains { $0.count == nodes.count && $0.elementsEqual(nodes, by: laysOutAlike) }
  }

  private static func laysOutAlike(_ first: Node, _ second: Node) -> Bool {
    first.kind == second.kind && first.childCount == second.childCount && first.width == second.width
      && first.height == second.height && (first.aspect > 0) == (second.aspect > 0)
      && first.padding == second.padding && first.spacing == second.spacing
      && first.lineSpacing == second.lineSpacing && first.align == second.align
      && first.justify == second.justify
  }

  private static func post(hasPhoto: Bool, chips: Int) -> Element {
    let label: Element = Element(.text)
    let author: Element = filling(stack(.column, spacing: authorSpacing, [label, label]))
    let header: Element = stack(
      .row, spacing: spacing, align: .center, [square(avatar), author, square(icon)])
    var photo: Element = Element(.box)
    photo.node.aspect = 1
    var chip: Element = Element(.row, children: [label])
    chip.node.padding = chipPadding
    var flow: Element = stack(.flow, spacing: chipSpacing, Array(repeating: chip, count: chips))
    flow.node.lineSpacing = chipSpacing
    let counter: Element = stack(.row, spacing: counterSpacing, align: .center, [square(icon), label])
    var actions: Element = stack(.row, spacing: 0, align: .center, [counter, counter, square(icon)])
    actions.node.justify = .between
    let parts: [Element?] = [header, label, hasPhoto ? photo : nil, chips > 0 ? flow : nil, actions]
    var post: Element = stack(.column, spacing: spacing, parts.compactMap { $0.map(filling) })
    post.node.padding = padding
    return post
  }

  private static func stack(
    _ kind: Node.Kind, spacing: Float, align: Node.Align = .start, _ children: [Element]
  )
    -> Element
  {
    var stack: Element = Element(kind, children: children)
    (stack.node.spacing, stack.node.align) = (spacing, align)
    return stack
  }

  private static func square(_ side: Float) -> Element {
    var box: Element = Element(.box)
    (box.node.width, box.node.height) = (.points(side), .points(side))
    return box
  }

  private static func filling(_ element: Element) -> Element {
    var element: Element = element
    element.node.width = .fill
    return element
  }
}
