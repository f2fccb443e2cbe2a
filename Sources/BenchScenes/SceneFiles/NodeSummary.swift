import BenchSupport
import LayoutEngine

extension Scene {
  /// The start of one of the scene's texts, as results and reports may hold it. Of a user's text, only the lengths of
  /// the words remain.
  package func shareableStart(of text: Text, length: Int) -> String {
    let start: Substring = text.string.prefix(length)
    return hasMadeUpText ? String(start) : String(start.map { $0.isWhitespace ? $0 : .hiddenLetter })
  }

  /// A node's own keys and style as a scene file writes them, without its children and with a long text cut short.
  func json(ofNode index: Int) -> String {
    let node: Node = nodes[index]
    var element: Element = Element(node.kind, style: node.kind == .flex ? style(of: node) : nil)
    element.node = node
    element.content = node.content.map { contents[Int($0.rawValue)] }
    if var text = element.text {
      text.string = shareableStart(of: text, length: 40) + (text.string.count > 40 ? "…" : "")
      text.measured = text.measured.map { MeasuredWords(Array($0.words.prefix(8))) }
      element.content = .text(text)
    }
    return CellWriter.json(for: element)
  }
}
