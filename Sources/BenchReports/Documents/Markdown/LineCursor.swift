/// A position in one line of Markdown, counted in bytes and in columns. A tab reaches to the next multiple of 4.
struct LineCursor {
  private let bytes: [UInt8]
  private var offset: Int = 0
  /// This can lie inside a tab, because a block quote or a list item may use only part of a tab's width.
  private var column: Int = 0

  /// `bytes` has no line ending.
  init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// The rest of the line, from its first byte that is not a space or a tab.
  var text: ArraySlice<UInt8> { bytes[offset...].drop(while: \.isSpaceOrTab) }

  var isBlank: Bool { text.isEmpty }

  /// The number of columns before `text`.
  var indent: Int { bytes[offset..<text.startIndex].reduce(column, Self.column) - column }

  mutating func skip(columns: Int) {
    let target: Int = column + columns
    while column < target, offset < bytes.count {
      let next: Int = Self.column(from: column, after: bytes[offset])
      if next <= target { offset += 1 }
      column = min(next, target)
    }
  }

  /// Moves past the `>` of a block quote and the one space that may follow it. Returns whether it was there.
  mutating func skipQuoteMarker() -> Bool {
    guard indent < 4, text.first == UInt8(ascii: ">") else { return false }
    skip(columns: indent + 1)
    if indent > 0 { skip(columns: 1) }
    return true
  }

  /// Moves past the marker of a list item, such as `-` or `12.`, and returns how many columns the item's
  /// other lines must be indented. Returns `nil` and stays in place if no item starts here.
  mutating func skipListMarker(interruptsParagraph: Bool) -> Int? {
    let digits: ArraySlice<UInt8> = text.prefix { $0.isOne(of: "0123456789") }
    let rest: ArraySlice<UInt8> = text.dropFirst(digits.count + 1)
    guard indent < 4, digits.count < 10, let sign = text.dropFirst(digits.count).first,
      sign.isOne(of: digits.isEmpty ? "-+*" : ".)"), rest.first?.isSpaceOrTab ?? true
    else { return nil }
    if interruptsParagraph {
      let startsAtOne: Bool = digits.isEmpty || Int(String(decoding: digits, as: UTF8.self)) == 1
      guard startsAtOne, !rest.allSatisfy(\.isSpaceOrTab) else { return nil }
    }
    let markerWidth: Int = indent + digits.count + 1
    skip(columns: markerWidth)
    // After five or more spaces the item starts with indented code, and only one space belongs to the marker.
    let padding: Int = isBlank || indent > 4 ? 1 : indent
    skip(columns: padding)
    return markerWidth + padding
  }

  private static func column(from column: Int, after byte: UInt8) -> Int {
    byte == UInt8(ascii: "\t") ? column + 4 - column % 4 : column + 1
  }
}

extension UInt8 {
  var isSpaceOrTab: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }

  func isOne(of characters: String) -> Bool { characters.utf8.contains(self) }
}
