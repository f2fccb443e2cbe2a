import LayoutEngine

/// Reads what a leaf holds: `text`, `words` or `content`, with the keys that belong to each.
enum ContentReader {
  static func content(of node: JSONObject, kind: Node.Kind, context: StyleContext) throws -> Content? {
    let (text, words, size) = (node["text"], node["words"], node["content"])
    guard text == nil || size == nil, words == nil || (text ?? size) == nil else {
      throw Fault("a leaf has \"text\" or \"content\" or \"words\". Keep one.")
    }
    if let words {
      try refuse(node["fontsize"], without: "text")
      return .text(try WordsSyntax.text(words, of: node))
    }
    try refuse(node["space"] ?? node["baseline"], without: "words")
    if text != nil || kind == .text { return .text(try self.text(text, of: node, context: context)) }
    try refuse(node["fontsize"] ?? node["lineheight"] ?? node["maxlines"], without: "text")
    return try size?.read { value in
      let size: [Float] = try value.list("[width, height]") { try $0.points() }
      guard size.count == 2 else { throw value.mismatch("[width, height]") }
      return .fixed(Size(width: size[0], height: size[1]))
    }
  }

  /// The node's own keys win over the font that its style sets or inherits.
  private static func text(_ string: JSONObject.Member?, of node: JSONObject, context: StyleContext) throws
    -> Text
  {
    let fontSize: Float =
      try node["fontsize"]?.attempt { try $0.points(in: .positive) } ?? context.fontSize
      ?? Text.defaultFontSize
    return Text(
      try string?.attempt { try $0.string("text in quotes") } ?? "", fontSize: fontSize,
      lineHeight: try node["lineheight"]?.attempt { try lineHeight($0, fontSize: fontSize) }
        ?? context.lineHeight(forFontSize: fontSize),
      maxLines: try node["maxlines"]?.attempt { try $0.wholeNumber() })
  }

  /// In CSS a bare `1.5` multiplies the font size, but this key is in points.
  private static func lineHeight(_ value: JSONValue, fontSize: Float) throws -> Float {
    let points: Float = try value.points()
    if Text.isLikeAMultiplier(points, fontSize: fontSize),
      case .number = try value.scalar().map(WrittenSize.init)
    {
      throw Fault(
        "\"lineHeight\" is in points, but \(points.written) looks like a multiplier as in CSS. For \(points.written) "
          + "times the font size, write \((points * fontSize).written). For points, write \"\(points.written)px\"."
      )
    }
    return points
  }

  private static func refuse(_ stray: JSONObject.Member?, without key: String) throws {
    guard let stray else { return }
    throw Fault("this key needs \"\(key)\" on the same node; it is not inherited.").under(key: stray.name)
  }
}
