import LayoutEngine

extension Scene {
  /// A node's own keys and style as a scene file writes them, without its children and with a long text cut short.
  func json(ofNode index: Int) -> String {
    let node: Node = nodes[index]
    var element: Element = Element(node.kind, style: node.kind == .flex ? style(of: node) : nil)
    element.node = node
    element.content = node.content.map { contents[Int($0.rawValue)] }
    if var text = element.text {
      if text.string.count > 40 { text.string = text.string.prefix(40) + "…" }
      text.measured = text.measured.map { MeasuredWords(Array($0.words.prefix(8))) }
      element.content = .text(text)
    }
    return CellWriter.json(for: element)
  }
}
