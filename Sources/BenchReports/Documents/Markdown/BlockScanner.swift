import BenchSupport

/// Finds out, line by line, which kind of block each line of a Markdown file belongs to.
///
/// This is the first phase of the parsing strategy in the appendix of CommonMark 0.30. It builds no tree, and
/// does not look at inline syntax.
struct BlockScanner {
  /// A block quote or a list item: a block that holds other blocks.
  struct Container {
    /// The line on which it starts. With its depth, this identifies it.
    let firstLine: Int
    /// How many columns a list item's content is indented. `nil` for a block quote.
    let itemIndent: Int?
    fileprivate var isEmpty: Bool = true
  }

  enum Kind {
    case blank, paragraph, heading, thematicBreak, indentedCode, fencedCode
    /// The first line of an HTML block, or any line of one that a blank line ends, such as a `<div>`.
    case html
    /// A later line of an HTML block that has an end of its own, such as a comment or a `<pre>`.
    case verbatimHTML
  }

  struct Line {
    let kind: Kind
    /// The containers around the line, outermost first.
    let containers: [Container]
    /// The line without the markers and the indents of its containers.
    let content: LineCursor
  }

  /// The innermost block, if it can go on in the next line.
  private enum Leaf {
    case paragraph
    case fence(CodeFence, firstLine: Int)
    case html(HTMLBlock)
  }

  static let deepestNesting: Int = 100

  private var containers: [Container] = []
  private var leaf: Leaf?
  private var lineNumber: Int = 0

  /// The line that opened the fenced code which the scanner is in, if it is in any.
  var openFenceLine: Int? {
    if case .fence(_, let firstLine) = leaf { firstLine } else { nil }
  }

  /// Reads the next line, which is given without its line ending.
  mutating func scan(_ bytes: [UInt8]) throws -> Line {
    lineNumber += 1
    var cursor: LineCursor = LineCursor(bytes)
    let continued: Int = containers.prefix { Self.continues($0, at: &cursor) }.count
    var kind: Kind? = continued == containers.count ? continueLeaf(at: cursor) : nil
    if kind == nil { kind = try startBlocks(at: &cursor, inside: continued) }
    if kind != .blank, !containers.isEmpty { containers[containers.count - 1].isEmpty = false }
    return Line(kind: kind ?? .blank, containers: containers, content: cursor)
  }

  /// Whether the line stays inside the container. If so, the cursor moves past the container's marker or indent.
  private static func continues(_ container: Container, at cursor: inout LineCursor) -> Bool {
    guard let indent = container.itemIndent else { return cursor.skipQuoteMarker() }
    guard cursor.indent >= indent || cursor.isBlank && !container.isEmpty else { return false }
    cursor.skip(columns: indent)
    return true
  }

  /// The kind of a line that belongs to open fenced code or to an open HTML block, or `nil` for any other line.
  private mutating func continueLeaf(at cursor: LineCursor) -> Kind? {
    switch leaf {
    case .fence(let fence, _):
      if cursor.indent < 4, fence.isClosed(by: cursor.text) { leaf = nil }
      return .fencedCode
    case .html(let block) where block.terminators.isEmpty:
      return cursor.isBlank ? nil : .html
    case .html(let block):
      if block.isEnded(by: cursor.text) { leaf = nil }
      return .verbatimHTML
    case .paragraph, nil:
      return nil
    }
  }

  /// Opens the containers and the leaf block that start on this line, inside the first `continued` containers.
  private mutating func startBlocks(at cursor: inout LineCursor, inside continued: Int) throws -> Kind {
    var depth: Int = continued
    while true {
      let followsParagraph: Bool = if case .paragraph = leaf { true } else { false }
      let isInParagraph: Bool = followsParagraph && depth == containers.count
      if let (kind, next) = leafStarting(at: cursor, followsParagraph, isInParagraph) {
        containers.removeSubrange(depth...)
        leaf = next
        return kind
      }
      let isQuote: Bool = cursor.skipQuoteMarker()
      let itemIndent: Int? = isQuote ? nil : cursor.skipListMarker(interruptsParagraph: isInParagraph)
      guard isQuote || itemIndent != nil else {
        // A paragraph goes on even if the line lacks its containers' markers: a lazy continuation line.
        if !followsParagraph { containers.removeSubrange(depth...) }
        leaf = .paragraph
        return .paragraph
      }
      guard depth < Self.deepestNesting else {
        throw UserError("line \(lineNumber) nests more than \(Self.deepestNesting) lists and quotes.")
      }
      containers.removeSubrange(depth...)
      if depth > 0 { containers[depth - 1].isEmpty = false }
      containers.append(Container(firstLine: lineNumber, itemIndent: itemIndent))
      depth += 1
      leaf = nil
    }
  }

  /// The block other than a paragraph that starts at the cursor, and what stays open for the next line.
  private func leafStarting(at cursor: LineCursor, _ followsParagraph: Bool, _ isInParagraph: Bool) -> (
    Kind, Leaf?
  )? {
    let text: ArraySlice<UInt8> = cursor.text
    if text.isEmpty { return (.blank, nil) }
    if cursor.indent >= 4 { return followsParagraph ? nil : (.indentedCode, nil) }
    if text.isHeading || isInParagraph && text.isHeadingUnderline { return (.heading, nil) }
    if text.isThematicBreak { return (.thematicBreak, nil) }
    if let fence = CodeFence(text) { return (.fencedCode, .fence(fence, firstLine: lineNumber)) }
    guard let block = HTMLBlock(text, interruptsParagraph: followsParagraph) else { return nil }
    return (.html, block.isEnded(by: text) ? nil : .html(block))
  }
}
