import LayoutEngine

/// Writes a cell as one line of JSON.
enum CellWriter {
  static func json(for cell: Element) -> String {
    var json: String = ""
    write(cell, isLayer: false, to: &json)
    return json
  }

  private static func write(_ element: Element, isLayer: Bool, to json: inout String) {
    let kind: Node.Kind = element.node.kind
    json += "{\"kind\":\"\(Node.Kind.keywords.name(of: kind))\""
    for key in NodeKey.allCases where key.applies(to: kind, isLayer: isLayer) {
      if let value = value(of: key, in: element) { json += ",\"\(key.rawValue)\":\(value)" }
    }
    if let words = element.text.flatMap(words) { json += ",\(words)" }
    for (index, child) in element.children.enumerated() {
      json += index == 0 ? ",\"children\":[" : ","
      write(child, isLayer: kind == .overlay && index > 0, to: &json)
    }
    json += element.children.isEmpty ? "}" : "]}"
  }

  /// Returns `nil` for a key that has its default value, and for those that `write` adds itself.
  private static func value(of key: NodeKey, in element: Element) -> String? {
    let node: Node = element.node
    let text: Text? = element.text?.measured == nil ? element.text : nil
    return switch key {
    case .kind, .space, .baseline, .words, .repeat, .children: nil
    case .id: element.id?.quoted
    case .width: sizing(node.width)
    case .height: sizing(node.height)
    case .aspect: number(node.aspect)
    case .weight: number(Float(node.weight), unless: 1)
    case .x: number(node.x)
    case .y: number(node.y)
    case .tie: element.tie.map { tie($0, of: node) }
    case .padding: padding(node.padding)
    case .spacing: number(node.spacing)
    case .lineSpacing: number(node.lineSpacing, unless: node.spacing)
    case .align: node.align == .start ? nil : Node.Align.keywords.name(of: node.align).quoted
    case .justify: node.justify == .start ? nil : Node.Justify.keywords.name(of: node.justify).quoted
    case .columns: String(node.columns)
    case .radius: node.radius.written
    case .startAngle: number(node.startAngle)
    case .style: element.style.map(\.declarations).flatMap { $0.isEmpty ? nil : object($0) }
    case .text: text?.string.quoted
    case .fontSize: text.flatMap { number($0.fontSize, unless: Text.defaultFontSize) }
    case .lineHeight:
      text.flatMap { $0.lineHeight == Text("", fontSize: $0.fontSize).lineHeight ? nil : lineHeight(of: $0) }
    case .maxLines: element.text?.maxLines.map(String.init)
    case .content:
      if case .fixed(let size) = element.content { list([size.width, size.height]) } else { nil }
    }
  }

  private static func number(_ number: Float, unless standard: Float = 0) -> String? {
    number == standard ? nil : number.written
  }

  static func lineHeight(of text: Text) -> String {
    let points: String = text.lineHeight.written
    return Text.isLikeAMultiplier(text.lineHeight, fontSize: text.fontSize) ? "\"\(points)px\"" : points
  }

  /// The members that measured words need, or `nil` for a string.
  static func words(of text: Text) -> String? {
    guard let run = text.measured else { return nil }
    let (space, baseline, words) = WordsSyntax.json(for: run, lineHeight: text.lineHeight)
    return
      "\"lineHeight\":\(text.lineHeight.written),\"baseline\":\(baseline),\"space\":\(space),\"words\":\(words)"
  }

  static func list(_ numbers: [Float]) -> String {
    "[\(numbers.map(\.written).joined(separator: ","))]"
  }

  private static func sizing(_ sizing: Node.Sizing) -> String? {
    switch sizing {
    case .hug: nil
    case .fill: "\"fill\""
    case .points(let points): points.written
    case .fraction(let fraction): fraction.writtenAsPercentage.quoted
    }
  }

  static func padding(_ padding: Insets) -> String? {
    padding == Insets(all: padding.top)
      ? number(padding.top) : list([padding.top, padding.leading, padding.bottom, padding.trailing])
  }

  private static func tie(_ tie: Element.TieReference, of layer: Node) -> String {
    tie.x == layer.x && tie.y == layer.y
      ? tie.target.quoted : "{\"to\":\(tie.target.quoted),\"x\":\(tie.x.written),\"y\":\(tie.y.written)}"
  }

  static func object(_ declarations: [(property: String, value: String)]) -> String {
    "{\(declarations.map { "\"\($0.property)\":\($0.value.quoted)" }.joined(separator: ","))}"
  }
}
