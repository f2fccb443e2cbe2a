import LayoutEngine

/// The keys of a node, in the order in which they are written.
enum NodeKey: String, CaseIterable {
  case kind, id, width, height, aspect, weight, x, y, tie, padding, spacing, lineSpacing, align, justify
  case columns, radius, startAngle, style, text, fontSize, lineHeight, maxLines, space, baseline, words,
    content
  case `repeat`, children

  /// For each length, the keys that have it. Hashing each key of a large file would cost several times as much.
  private static let byLength: [[(name: String, key: NodeKey)]] = (0..<16).map { length in
    allCases.filter { $0.rawValue.utf8.count == length }.map { ($0.rawValue.lowercased(), $0) }
  }

  init?(lowercased name: String) {
    guard name.utf8.count < Self.byLength.count,
      let index = Self.byLength[name.utf8.count].firstIndex(where: { $0.name == name })
    else { return nil }
    self = Self.byLength[name.utf8.count][index].key
  }

  /// A layer is the second or a later child of an overlay.
  func applies(to kind: Node.Kind, isLayer: Bool) -> Bool {
    switch self {
    case .kind, .id: true
    case .width, .height, .aspect, .weight: kind != .flex
    case .x, .y, .tie: isLayer
    case .padding: !kind.isLeaf && kind != .flex
    case .spacing: kind == .row || kind == .column || kind == .flow || kind == .grid || kind == .masonry
    case .lineSpacing: kind == .flow
    case .align, .justify: kind == .row || kind == .column
    case .columns: kind == .grid || kind == .masonry
    case .radius, .startAngle: kind == .radial
    case .style, .space, .baseline, .words, .content: kind == .flex
    case .text, .fontSize, .lineHeight, .maxLines: kind == .text || kind == .flex
    case .repeat, .children: !kind.isLeaf
    }
  }
}

extension Direction {
  static let keywords: Keywords<Direction> = Keywords(casesOf: "direction")
}

extension Node.Kind {
  static let keywords: Keywords<Node.Kind> = Keywords(casesOf: "kind")
}

extension Node.Align {
  static let keywords: Keywords<Node.Align> = Keywords(casesOf: "value")
}

extension Node.Justify {
  static let keywords: Keywords<Node.Justify> = Keywords(casesOf: "value")
}
