import BenchScenes
import BenchSupport
import LayoutEngine

extension Finding {
  private static let pageRules: String = """
    body { margin: 24px; max-width: 60em; font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: white }
    h1 { font-size: 20px } h2 { font-size: 16px; margin-top: 28px } h3 { font-size: 13px; font-weight: 400; color: #59636e }
    li { overflow-wrap: anywhere }
    pre { padding: 12px; background: #f2f4f7; border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere }
    svg { max-width: 100%; height: auto }
    aside { overflow: auto; padding: 2px }
    section { outline: 1px dashed #8791a8 }
    div { border-color: #8791a8; background: #4c6ef518; box-shadow: inset 0 0 0 0.5px #4c6ef5 }
    """

  /// A self-contained page for a bug report: the evidence, the drawing in SVG, the cells as HTML that the reader's
  /// own browser lays out, the scene file, and the command that reproduces the finding.
  package func page(drawing: String?, engineVersion: String, command: String) -> String {
    func escaped(_ text: String) -> String { text.printable.markupEscaped }
    let json: String = String(decoding: SceneFile.json(for: scene), as: UTF8.self)
    let facts: [String] =
      details + (engineVersion.isEmpty ? [] : ["The engine's version is \(engineVersion)."])
    let parts: [String?] = [
      "<h1>\(escaped(headline))</h1>",
      "<ul>\(facts.map { "<li>\(escaped($0))</li>" }.joined(separator: "\n"))</ul>", drawing,
      cellsAsHTML.map { "<h2>As this browser lays it out</h2>\n\($0)" },
      "<h2>The scene file</h2>\n<pre>\(json.split(separator: "\n").map { escaped(String($0)) }.joined(separator: "\n"))</pre>",
      "<h2>To reproduce it</h2>\n<pre>\(escaped(command))</pre>",
    ]
    return SceneHTML.document(
      title: escaped(headline), rules: Self.pageRules, body: parts.compactMap(\.self).joined(separator: "\n"))
  }

  /// `nil` for cells that have no CSS equivalent, such as a `radial`.
  private var cellsAsHTML: String? {
    if let trace = scene.trace { return try? lastTrees(of: trace) }
    let steps: [Viewport] = viewports.isEmpty ? [CliffHunt.viewport] : viewports
    return try? (0..<scene.cellCount).map { index in
      let (cell, step): (Int, Int) = index.quotientAndRemainder(dividingBy: steps.count)
      let section: String = try SceneHTML.sections(ofCells: [index], in: scene, viewport: steps[step])
      return "<h3>Cell \(cell), step \(step + 1), at \(steps[step].text)</h3>\n<aside>\(section)</aside>"
    }.joined(separator: "\n")
  }

  /// The tree before a trace's last step, and after it.
  private func lastTrees(of trace: Trace) throws -> String {
    try (0...trace.steps.count).suffix(2).map { count in
      let tree: Scene = try scene.after(steps: count)
      let viewport: Viewport = Viewport(width: tree.preferredWidth ?? 0)
      let section: String = try SceneHTML.sections(ofCells: [0], in: tree, viewport: viewport)
      return "<h3>After \(Format.count(count, "step")), at \(viewport.text)</h3>\n<aside>\(section)</aside>"
    }.joined(separator: "\n")
  }
}
