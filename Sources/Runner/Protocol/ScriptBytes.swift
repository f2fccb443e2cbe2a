import Foundation
import LayoutScene

/// A script as workers get it. Scene files would take them far longer to read, at every restart.
extension Script {
  package func bytes() -> [UInt8] {
    var writer: RecordWriter = RecordWriter()
    var header: Header = Header(
      direction: scene.direction, cells: scene.cellCount, slots: slotCount, steps: steps.count)
    writer.record { header.code(with: &$0) }
    for cell in 0..<scene.cellCount { writer.write(scene.element(ofCell: cell)) }
    for var step in steps {
      var editCount: Int = step.edits.count
      writer.record { $0.code(&step, editCount: &editCount) }
      for var edit in step.edits { writer.record { $0.code(&edit) } }
    }
    return writer.bytes
  }

  package init(bytes: UnsafeRawBufferPointer) throws {
    var reader: RecordReader = RecordReader(bytes)
    var header: Header = Header()
    try reader.record { header.code(with: &$0) }
    var scene: Scene = Scene(name: "", direction: header.direction)
    for _ in 0..<header.cells { scene.append(try reader.readElement()) }
    let steps: [Step] = try (0..<header.steps).map { _ in
      var step: Step = Step(viewport: Viewport(width: 0))
      var editCount: Int = 0
      try reader.record { $0.code(&step, editCount: &editCount) }
      step.edits = Array(repeating: Edit(slot: 0, change: .replace, cell: 0), count: editCount)
      for index in step.edits.indices { try reader.record { $0.code(&step.edits[index]) } }
      return step
    }
    self.init(scene: scene, slotCount: header.slots, steps: steps)
  }

  private struct Header {
    var direction: Direction = .ltr
    var cells: Int = 0
    var slots: Int = 0
    var steps: Int = 0

    mutating func code(with coder: inout some FieldCoder) {
      coder.code(choice: &direction)
      coder.code(whole: &cells)
      coder.code(whole: &slots)
      coder.code(whole: &steps)
    }
  }
}

/// Which records follow an element's node.
private struct Outline {
  var childCount: Int = 0
  var hasText: Bool = false
  var hasSize: Bool = false
  var hasID: Bool = false
  var hasTie: Bool = false

  mutating func code(with coder: inout some FieldCoder) {
    coder.code(whole: &childCount)
    coder.code(&hasText)
    coder.code(&hasSize)
    coder.code(&hasID)
    coder.code(&hasTie)
  }
}

extension FieldCoder {
  fileprivate mutating func code(_ step: inout Script.Step, editCount: inout Int) {
    code(whole: &editCount)
    code(&step.laysOutEditedOnly)
    code(&step.viewport)
  }

  fileprivate mutating func code(pair first: inout Float, _ second: inout Float) {
    code(&first)
    code(&second)
  }
}

extension RecordWriter {
  fileprivate mutating func write(_ element: Element) {
    var outline: Outline = Outline(
      childCount: element.children.count, hasID: element.id != nil, hasTie: element.tie != nil)
    if case .text = element.content { outline.hasText = true }
    if case .fixed = element.content { outline.hasSize = true }
    var node: Node = element.node
    record { outline.code(with: &$0) }
    record { $0.code(&node) }
    if var style = element.style { record { $0.code(&style) } }
    if case .fixed(var size) = element.content { record { $0.code(pair: &size.width, &size.height) } }
    if case .text(var text) = element.content {
      write(text.string)
      record { $0.code(&text) }
    }
    if let id = element.id { write(id) }
    if var tie = element.tie {
      write(tie.target)
      record { $0.code(pair: &tie.x, &tie.y) }
    }
    for child in element.children { write(child) }
  }
}

extension RecordReader {
  fileprivate mutating func readElement() throws -> Element {
    var outline: Outline = Outline()
    var element: Element = Element(.box)
    try record { outline.code(with: &$0) }
    try record { $0.code(&element.node) }
    if element.node.kind == .flex {
      var style: FlexStyle = FlexStyle()
      try record { $0.code(&style) }
      element.style = style
    }
    if outline.hasSize {
      var size: Size = .zero
      try record { $0.code(pair: &size.width, &size.height) }
      element.content = .fixed(size)
    }
    if outline.hasText {
      var text: Text = Text(readString())
      try record { $0.code(&text) }
      element.content = .text(text)
    }
    if outline.hasID { element.id = readString() }
    if outline.hasTie {
      var tie: Element.TieReference = Element.TieReference(target: readString(), x: 0, y: 0)
      try record { $0.code(pair: &tie.x, &tie.y) }
      element.tie = tie
    }
    element.children = try (0..<outline.childCount).map { _ in try readElement() }
    return element
  }
}
