import LayoutEngine

/// Writes the `steps` of a scene file. A `set` names only what differs from the node's values before it.
struct StepWriter {
  private var styles: [String: FlexStyle] = [:]
  private var texts: [String: Text] = [:]

  /// One line of JSON for each step.
  static func lines(for scene: Scene) -> [String] {
    guard let trace = scene.trace else { return [] }
    var writer: StepWriter = StepWriter()
    writer.remember(scene.element(ofCell: 0))
    return trace.steps.map { "[\($0.map { writer.json(for: $0) }.joined(separator: ","))]" }
  }

  private mutating func remember(_ element: Element) {
    if let id = element.id { (styles[id], texts[id]) = (element.style, element.text) }
    for child in element.children { remember(child) }
  }

  private mutating func json(for change: Trace.Change) -> String {
    switch change {
    case .style(let style, let id):
      let earlier: FlexStyle = styles.updateValue(style, forKey: id) ?? FlexStyle()
      return "{\"set\":\(id.quoted),\"style\":\(CellWriter.object(style.declarations(since: earlier)))}"
    case .content(let content, let id):
      let earlier: Text? = texts.removeValue(forKey: id)
      if case .text(let text) = content { texts[id] = text }
      return "{\"set\":\(id.quoted),\(Self.members(of: content, after: earlier))}"
    case .insert(let element, let parent, let index):
      remember(element)
      return "{\"insert\":\(CellWriter.json(for: element)),\"into\":\(parent.quoted),\"at\":\(index)}"
    case .move(let id, let parent, let index):
      return "{\"move\":\(id.quoted),\"into\":\(parent.quoted),\"at\":\(index)}"
    case .remove(let id): return "{\"remove\":\(id.quoted)}"
    case .width(let width): return "{\"width\":\(width.written)}"
    }
  }

  private static func members(of content: Content?, after earlier: Text?) -> String {
    switch content {
    case nil: return "\"content\":\"none\""
    case .fixed(let size): return "\"content\":\(CellWriter.list([size.width, size.height]))"
    case .text(let text):
      var members: String = CellWriter.words(of: text) ?? "\"text\":\(text.string.quoted)"
      let before: Text = earlier ?? Text("")
      if text.measured == nil,
        before.measured != nil || (text.fontSize, text.lineHeight) != (before.fontSize, before.lineHeight)
      {
        members += ",\"fontSize\":\(text.fontSize.written),\"lineHeight\":\(CellWriter.lineHeight(of: text))"
      }
      if text.maxLines != before.maxLines {
        members += ",\"maxLines\":\(text.maxLines.map(String.init) ?? "\"none\"")"
      }
      return members
    }
  }
}
