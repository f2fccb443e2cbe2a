import Foundation
import LayoutScene

/// The binary form in which workers get a script. A scene file would take far longer to read at every restart.
extension Script {
  /// How many cells are read or written between two calls of a progress handler.
  private static let cellsPerUpdate: Int = 4096

  /// `progress` gets the share that is done.
  package func bytes(progress: (Double) throws -> Void = { _ in }) rethrows -> [UInt8] {
    var writer: RecordWriter = RecordWriter()
    var header: Header = Header(
      direction: scene.direction, cells: scene.cellCount, slots: slotCount, steps: steps.count,
      sections: scene.sections.count)
    writer.record { header.code(with: &$0) }
    for cell in 0..<scene.cellCount {
      if cell % Self.cellsPerUpdate == 0 { try progress(Double(cell) / Double(scene.cellCount)) }
      writer.write(scene.element(ofCell: cell))
    }
    for var section in scene.sections { writer.record { $0.code(&section) } }
    for var step in steps {
      var counts: StepCounts = (step.edits.count, step.runs.count, step.scrolledCells.count)
      writer.record { $0.code(&step, counts: &counts) }
      for var edit in step.edits { writer.record { $0.code(&edit) } }
      for var run in step.runs { writer.record { $0.code(&run) } }
      for var state in step.scrolledCells { writer.record { $0.code(&state) } }
    }
    return writer.bytes
  }

  /// `progress` is called after every few thousand cells.
  package init(bytes: Data, progress: () -> Void = {}) throws {
    self = try bytes.withUnsafeBytes { try Script(reading: RecordReader($0), progress: progress) }
  }

  private init(reading start: RecordReader, progress: () -> Void) throws {
    var reader: RecordReader = start
    var header: Header = Header()
    try reader.record { header.code(with: &$0) }
    var scene: Scene = Scene(name: "", direction: header.direction)
    for cell in 0..<header.cells {
      scene.append(try reader.readElement())
      if (cell + 1) % Self.cellsPerUpdate == 0 { progress() }
    }
    scene.sections = try reader.list(of: header.sections, Section(count: 0)) { $0.code(&$1) }
    let steps: [Step] = try (0..<header.steps).map { _ in
      var step: Step = Step(viewport: Viewport(width: 0))
      var counts: StepCounts = (0, 0, 0)
      try reader.record { $0.code(&step, counts: &counts) }
      step.edits = try reader.list(of: counts.edits, Edit(slot: 0, change: .replace, cell: 0)) {
        $0.code(&$1)
      }
      step.runs = try reader.list(of: counts.runs, Run(slots: 0..<0, viewport: step.viewport)) {
        $0.code(&$1)
      }
      step.scrolledCells = try reader.list(of: counts.scrolled, SlotState(cell: 0, viewport: step.viewport)) {
        $0.code(&$1)
      }
      return step
    }
    self.init(scene: scene, slotCount: header.slots, steps: steps)
  }

  private struct Header {
    var direction: Direction = .ltr
    var cells: Int = 0
    var slots: Int = 0
    var steps: Int = 0
    var sections: Int = 0

    mutating func code(with coder: inout some FieldCoder) {
      coder.code(choice: &direction)
      coder.code(whole: &cells)
      coder.code(whole: &slots)
      coder.code(whole: &steps)
      coder.code(whole: &sections)
    }
  }
}

/// How many records of each kind follow a step's own.
private typealias StepCounts = (edits: Int, runs: Int, scrolled: Int)

/// Which records follow an element's `Node` record.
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
  fileprivate mutating func code(_ step: inout Script.Step, counts: inout StepCounts) {
    code(whole: &counts.edits)
    code(&step.laysOutEditedOnly)
    code(&step.viewport)
    code(whole: &counts.runs)
    code(whole: &counts.scrolled)
    code(whole: &step.animationFrames)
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
  /// Reads `count` records, each over a copy of `blank`.
  fileprivate mutating func list<Item>(
    of count: Int, _ blank: Item, fields: (inout RecordReader, inout Item) -> Void
  ) throws -> [Item] {
    var items: [Item] = Array(repeating: blank, count: count)
    for index in items.indices { try record { fields(&$0, &items[index]) } }
    return items
  }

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
