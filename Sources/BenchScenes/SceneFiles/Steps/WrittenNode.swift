import LayoutEngine

/// What a file has said so far about one `flex` node: its own keys, and every `set` that named it.
///
/// Its values are read from all that together, so they are those of a node that was written so from the start.
struct WrittenNode {
  static let contentKeys: [String] = [
    "text", "fontSize", "lineHeight", "maxLines", "content", "words", "space", "baseline",
  ]

  /// The keys that a node keeps when it gets each kind of content.
  private static let keptKeys: KeyValuePairs<String, [String]> = [
    "text": ["fontsize", "lineheight", "maxlines"], "words": ["lineheight", "maxlines", "space", "baseline"],
    "content": [],
  ]
  private static let lowercasedContentKeys: Set<String> = Set(contentKeys.map { $0.lowercased() })

  private var content: [JSONObject.Member] = []
  private var style: StyleReader.Parts = StyleReader.Parts()

  static func namesContent(_ object: JSONObject) -> Bool {
    object.members.contains { lowercasedContentKeys.contains($0.key) }
  }

  /// Takes the style and the content keys of a node or of a `set`. `"none"` takes a line limit or all content away.
  mutating func override(with object: JSONObject, context: StyleContext) throws {
    try object["style"]?.read { style.override(with: try StyleReader.parts(of: $0, context: context)) }
    for (kind, kept) in Self.keptKeys where object[kind] != nil {
      content.removeAll { !kept.contains($0.key) }
    }
    for member in object.members where Self.lowercasedContentKeys.contains(member.key) {
      content.removeAll { $0.key == member.key }
      let isRemoval: Bool =
        try ["maxlines", "content"].contains(member.key)
        && member.value.scalar().map(WrittenSize.init) == .keyword("none")
      if !isRemoval { content.append(member) }
    }
  }

  /// `context` is the parent's, and becomes the node's own.
  func values(context: inout StyleContext) throws -> (style: FlexStyle, content: Content?) {
    let keys: JSONObject = try JSONObject(content)
    NodeReader.takeFontSize(of: keys, into: &context)
    let style: FlexStyle = try StyleReader.build(style, context: &context).style
    return (style, try ContentReader.content(of: keys, kind: .flex, context: context))
  }
}
