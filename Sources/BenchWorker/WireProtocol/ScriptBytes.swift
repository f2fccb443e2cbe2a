import Foundation
import LayoutEngine

/// The binary form in which workers get a script. A scene file would take far longer to read at every restart.
extension Script {
  /// How many cells are read or written between two calls of a handler.
  private static let cellsPerPiece: Int = 1024

  /// Hands out the bytes piece by piece, each with the share of the script that is done.
  package func write(to output: (_ piece: [UInt8], _ done: Double) throws -> Void) rethrows {
    var writer: RecordWriter = RecordWriter()
    var header: Header = Header(
      direction: scene.direction, cells: scene.cellCount, slots: slotCount, steps: steps.count,
      sections: scene.sections.count, hasReplay: replay != nil)
    writer.record { header.code(with: &$0) }
    var cells: CellEncoder = CellEncoder(scene, sharesContents: replay != nil)
    for cell in 0..<scene.cellCount {
      cells.write(cell: cell, to: &writer)
      guard (cell + 1) % Self.cellsPerPiece == 0 else { continue }
      try output(writer.bytes, Double(cell + 1) / Double(scene.cellCount))
      writer.removeAll()
    }
    for var section in scene.sections { writer.record { $0.code(&section) } }
    for var step in steps {
      var counts: StepCounts = (step.edits.count, step.runs.count, step.scrolledCells.count)
      writer.record { $0.code(&step, counts: &counts) }
      for var edit in step.edits { writer.record { $0.code(&edit) } }
      for var run in step.runs { writer.record { $0.code(&run) } }
      for var state in step.scrolledCells { writer.record { $0.code(&state) } }
    }
    if let replay { writer.write(replay) }
    try output(writer.bytes, 1)
  }

  /// `progress` is called after every thousand cells or so.
  init(bytes: Data, progress: () -> Void = {}) throws {
    self = try bytes.withUnsafeBytes { try Script(reading: RecordReader($0), progress: progress) }
  }

  private init(reading start: RecordReader, progress: () -> Void) throws {
    var reader: RecordReader = start
    var header: Header = Header()
    try reader.record { header.code(with: &$0) }
    var scene: Scene = Scene(name: "", direction: header.direction)
    var cells: CellDecoder = CellDecoder()
    for cell in 0..<header.cells {
      try cells.readCell(from: &reader, into: &scene)
      guard (cell + 1) % Self.cellsPerPiece == 0 else { continue }
      if cell + 1 == Self.cellsPerPiece { scene.reserveRoom(toGrowBy: 1 / reader.shareRead) }
      progress()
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
    if header.hasReplay { replay = try reader.readReplay() }
  }

  private struct Header {
    var direction: Direction = .ltr
    var cells: Int = 0
    var slots: Int = 0
    var steps: Int = 0
    var sections: Int = 0
    var hasReplay: Bool = false

    mutating func code(with coder: inout some FieldCoder) {
      coder.code(choice: &direction)
      coder.code(whole: &cells)
      coder.code(whole: &slots)
      coder.code(whole: &steps)
      coder.code(whole: &sections)
      coder.code(&hasReplay)
    }
  }
}

/// How many records of each kind follow a step's own.
private typealias StepCounts = (edits: Int, runs: Int, scrolled: Int)

extension FieldCoder {
  fileprivate mutating func code(_ step: inout Script.Step, counts: inout StepCounts) {
    code(whole: &counts.edits)
    code(&step.laysOutEditedOnly)
    code(&step.viewport)
    code(whole: &counts.runs)
    code(whole: &counts.scrolled)
    code(whole: &step.animationFrames)
  }
}

extension RecordReader {
  /// Reads `count` records, each over a copy of `blank`.
  mutating func list<Item>(
    of count: Int, _ blank: Item, fields: (inout RecordReader, inout Item) -> Void
  ) throws -> [Item] {
    var items: [Item] = Array(repeating: blank, count: count)
    for index in items.indices { try record { fields(&$0, &items[index]) } }
    return items
  }
}
