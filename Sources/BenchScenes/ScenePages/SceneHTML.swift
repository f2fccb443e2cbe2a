import BenchSupport
import LayoutEngine

/// Writes cells as HTML that a browser lays out to the frames that `docs/scenes.md` gives them.
///
/// Each cell is a `section` of `main`. Each node is a `div`, and no other element is, so a script can find the
/// nodes by their tag.
package enum SceneHTML {
  /// Browsers round borders to whole pixels and other lengths to 1/64. Magnified this much,
  /// halves and thirds of a point are whole pixels.
  package static let magnification: Int = 48

  private static let layoutRules: String = """
    body { margin: 0 }
    section { display: flow-root; position: relative }
    div, article { display: flex; position: relative; box-sizing: border-box; border: 0 solid; scrollbar-width: none }
    div:has(> article)::before { content: ""; grid-area: 1 / 1; padding-top: calc(100% / var(--aspect)) }
    \(TextHTML.rules)
    """

  /// Nothing here changes the layout of a cell.
  private static let appearance: String = """
    html { background: #eef0f4; color: #1d2433 }
    h1 { margin: 24px 24px 0; font: 600 18px system-ui, sans-serif }
    h1 small { font-weight: 400; color: #5b6478 }
    main { display: flex; flex-wrap: wrap; align-items: start; gap: 24px; padding: 24px }
    section { flex: none; background: white; box-shadow: 0 1px 4px #1d243333 }
    div { border-color: #8791a8; box-shadow: inset 0 0 0 0.5px #4c6ef522 }
    div:empty { background: linear-gradient(135deg, #a5c8fa99, #c3b5f599); border-radius: 4px }
    div:hover { box-shadow: inset 0 0 0 1px #4c6ef5 }
    """

  /// A self-contained page that shows every cell at `width`.
  package static func page(for scene: Scene, width: Float) throws -> String {
    let sections: String = try sections(
      ofCells: 0..<scene.cellCount, in: scene, viewport: Viewport(width: width))
    let title: String = TextHTML.escaped(scene.name)
    return document(
      title: title, rules: appearance + (hasFractionalBorder(scene) ? "\n" + magnifiedAndShrunk : ""),
      body: """
        <h1>\(title) <small>\(scene.cellCount == 1 ? "1 cell" : "\(scene.cellCount) cells") at width \(width.written)</small></h1>
        <main>
        \(sections)</main>
        """)
  }

  /// A page around `body`, with the rules that its cells need and then `rules`. It can fetch nothing.
  package static func document(title: String, rules: String, body: String) -> String {
    """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
    <title>\(title)</title>
    <style>
    \(layoutRules)
    \(rules)
    </style>
    \(body)
    </html>

    """
  }

  /// The `section` of each cell, one on each line.
  package static func sections(ofCells cells: some Sequence<Int>, in scene: Scene, viewport: Viewport) throws
    -> String
  {
    let height: String = viewport.height.map { "height:\($0.pixels);" } ?? ""
    var html: String = ""
    for cell in cells {
      try checkHasCSSEquivalent(cell, in: scene)
      html += "<section style=\"width:\(viewport.width.pixels);\(height)direction:\(scene.direction)\">"
      write(scene.element(ofCell: cell), in: .root(viewport), direction: scene.direction, to: &html)
      html += "</section>\n"
    }
    return html
  }

  /// Lays the page out magnified and paints it at its normal size, so that fractional borders are not rounded.
  private static var magnifiedAndShrunk: String {
    """
    body { height: 0 }
    main { zoom: \(magnification); scale: calc(1 / \(magnification)); transform-origin: 0 0; width: max-content }
    """
  }

  private static func hasFractionalBorder(_ scene: Scene) -> Bool {
    scene.nodes.contains { node in
      guard node.kind == .flex else { return false }
      let border: FlexStyle.Sides<Float> = scene.style(of: node).border
      return [border.top, border.right, border.bottom, border.left].contains { $0 != $0.rounded() }
    }
  }

  private static func checkHasCSSEquivalent(_ cell: Int, in scene: Scene) throws {
    for node in scene.nodes[scene.nodeRange(ofCell: cell)] {
      let isCustom: Bool = node.kind == .masonry || node.kind == .radial || node.kind == .fits
      guard isCustom || scene.tie(of: node) != nil else { continue }
      throw UserError(
        "cell \(cell) of '\(scene.name)' has a \(isCustom ? "\(node.kind)" : "tie"), which has no CSS equivalent. "
          + "A browser can lay out box, text, row, column, flow, overlay, grid and flex, without ties.")
    }
  }

  private static func write(
    _ element: Element, in place: NodeCSS.Place, direction: Direction, to html: inout String
  ) {
    let (own, inner): (String, String?) = NodeCSS.styles(of: element, in: place, direction: direction)
    html += "<div style=\"\(own)\"" + (element.id.map { " title=\"\(TextHTML.escaped($0))\">" } ?? ">")
    if let inner { html += "<article style=\"\(inner)\">" }
    if let content = element.content { html += TextHTML.markup(for: content) }
    for (index, child) in element.children.enumerated() {
      let isLayer: Bool = element.node.kind == .overlay && index > 0
      write(
        child, in: isLayer ? .layer(over: element.node) : .child(of: element.node), direction: direction,
        to: &html)
    }
    html += inner == nil ? "</div>" : "</article></div>"
  }
}
