import LayoutEngine

// The wire form of a cell is the records of its nodes, in pre-order.

/// Writes the cells of one scene.
struct CellEncoder {
  /// Coding a style takes over a microsecond, and many nodes share one. So this many recent records are kept.
  private static let rememberedStyles: Int = 1024

  private let scene: Scene
  /// A style's position in the scene's styles, and its record.
  private var styles: [(index: Int32, record: [UInt8])] = Array(repeating: (-1, []), count: rememberedStyles)

  /// If contents are shared: the position, from 1, of each among those that are written, or 0 before it is.
  private var contentPositions: [Int]
  private var contentsWritten: Int = 0

  /// With `sharesContents`, a content that several nodes have is written once, and they share it when read.
  init(_ scene: Scene, sharesContents: Bool) {
    self.scene = scene
    contentPositions = Array(repeating: 0, count: sharesContents ? scene.contents.count : 0)
  }

  mutating func write(cell: Int, to writer: inout RecordWriter) {
    for index in scene.nodeRange(ofCell: cell) { write(node: index, to: &writer) }
  }

  private mutating func write(node index: Int, to writer: inout RecordWriter) {
    var node: Node = scene.nodes[index]
    let shared: Int = node.content.map { earlierPosition(of: Int($0.rawValue)) } ?? 0
    let content: Content? = shared > 0 ? nil : node.content.map { scene.contents[Int($0.rawValue)] }
    let (id, tie): (String?, Tie?) = (scene.label(of: index), scene.tie(of: node))
    var outline: Outline = Outline(childCount: Int(node.childCount), hasID: id != nil, hasTie: tie != nil)
    outline.sharedContent = shared
    if case .text = content { outline.hasText = true }
    if case .fixed = content { outline.hasSize = true }
    writer.record { outline.code(with: &$0) }
    writer.record { $0.code(&node) }
    if node.kind == .flex { writeStyle(scene.styleIndex(of: node), to: &writer) }
    if case .fixed(var size) = content { writer.record { $0.code(pair: &size.width, &size.height) } }
    if case .text(var text) = content {
      writer.write(text.string)
      writer.record { $0.code(&text) }
    }
    if let id { writer.write(id) }
    if let tie {
      var (x, y): (Float, Float) = (tie.x, tie.y)
      writer.write(scene.label(of: tie.target) ?? "")
      writer.record { $0.code(pair: &x, &y) }
    }
  }

  /// 0 for a content that is to be written now.
  private mutating func earlierPosition(of content: Int) -> Int {
    guard !contentPositions.isEmpty else { return 0 }
    guard contentPositions[content] == 0 else { return contentPositions[content] }
    contentsWritten += 1
    contentPositions[content] = contentsWritten
    return 0
  }

  private mutating func writeStyle(_ index: Int32, to writer: inout RecordWriter) {
    let place: Int = Int(index) % Self.rememberedStyles
    guard styles[place].index != index else { return writer.append(record: styles[place].record) }
    let start: Int = writer.bytes.count
    var style: FlexStyle = scene.styles[Int(index)]
    writer.record { $0.code(&style) }
    styles[place] = (index, Array(writer.bytes[start...]))
  }
}

/// Reads the cells of one script into one scene.
struct CellDecoder {
  private var nodes: RecentRecords<Node> = RecentRecords(blank: Node(kind: .box))
  /// Each style's position in the scene's styles.
  private var styles: RecentRecords<Int32> = RecentRecords(blank: -1)

  mutating func readCell(from reader: inout RecordReader, into scene: inout Scene) throws {
    var ties: [Scene.PendingTie] = []
    try readSubtree(from: &reader, into: &scene, ties: &ties)
    scene.endCell(ties: ties)
  }

  private mutating func readSubtree(
    from reader: inout RecordReader, into scene: inout Scene, ties: inout [Scene.PendingTie]
  ) throws {
    var outline: Outline = Outline()
    try reader.record { outline.code(with: &$0) }
    let node: Node = try nodes.read(from: &reader) { reader in
      var node: Node = Node(kind: .box)
      try reader.record { $0.code(&node) }
      return node
    }
    let style: Int32? = node.kind == .flex ? try readStyle(from: &reader, into: &scene) : nil
    var content: ContentID? =
      outline.sharedContent > 0 ? ContentID(rawValue: Int32(outline.sharedContent - 1)) : nil
    if outline.hasSize {
      var size: Size = .zero
      try reader.record { $0.code(pair: &size.width, &size.height) }
      content = scene.add(.fixed(size))
    }
    if outline.hasText {
      var text: Text = Text(reader.readString())
      try reader.record { $0.code(&text) }
      content = scene.add(.text(text))
    }
    let index: Int = scene.beginNode(
      node, childCount: outline.childCount, content: content, styleIndex: style,
      id: outline.hasID ? reader.readString() : nil)
    if outline.hasTie {
      var tie: Element.TieReference = Element.TieReference(target: reader.readString(), x: 0, y: 0)
      try reader.record { $0.code(pair: &tie.x, &tie.y) }
      ties.append((index, tie))
    }
    for _ in 0..<outline.childCount { try readSubtree(from: &reader, into: &scene, ties: &ties) }
    scene.endNode(index)
  }

  private mutating func readStyle(from reader: inout RecordReader, into scene: inout Scene) throws -> Int32 {
    try styles.read(from: &reader) { reader in
      var style: FlexStyle = FlexStyle()
      try reader.record { $0.code(&style) }
      return scene.add(style)
    }
  }
}

/// Which records follow a node's own.
private struct Outline {
  var childCount: Int = 0
  var hasText: Bool = false
  var hasSize: Bool = false
  var hasID: Bool = false
  var hasTie: Bool = false
  /// The position, from 1, of an earlier content that the node has too.
  var sharedContent: Int = 0

  mutating func code(with coder: inout some FieldCoder) {
    coder.code(whole: &childCount)
    coder.code(&hasText)
    coder.code(&hasSize)
    coder.code(&hasID)
    coder.code(&hasTie)
    coder.code(whole: &sharedContent)
  }
}

extension FieldCoder {
  fileprivate mutating func code(pair first: inout Float, _ second: inout Float) {
    code(&first)
    code(&second)
  }
}
