import LayoutEngine

/// Holds a program for each cell, and the snapshots that it gave.
final class SnapshotContext: EngineContext {
  private struct Cell {
    var program: Program = Program()
    /// One for each node, so that a step finds its own by its slot.
    var texts: [MeasuredText] = []
    var snapshots: SnapshotCache = SnapshotCache()
    /// Where the nodes that the program was written from start in the scene.
    var root: Int = 0

    mutating func layout(in size: Size, measurer: TextMeasurer, scratch: inout [Interval]) {
      guard !snapshots.select(size) else { return }
      snapshots.insert(
        texts.withUnsafeMutableBufferPointer { texts in
          program.snapshot(in: size, delegate: CellTexts(texts: texts, measurer: measurer), scratch: &scratch)
        })
    }

    mutating func forgetTexts(_ nodes: UnsafeBufferPointer<Node>) {
      guard texts.count == nodes.count else {
        texts = nodes.map { MeasuredText($0.content) }
        return
      }
      texts.withUnsafeMutableBufferPointer { texts in
        for index in nodes.indices { texts[index] = MeasuredText(nodes[index].content) }
      }
    }
  }

  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var cells: [Cell]
  @exclusivity(unchecked) private var writer: CellWriter = CellWriter()
  @exclusivity(unchecked) private var scratch: [Interval] = []

  init(scene: Scene, cells range: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    cells = Array(repeating: Cell(), count: range.count)
    scene.nodes.withUnsafeBufferPointer { all in
      for (slot, cell) in range.enumerated() {
        let range: Range<Int> = scene.nodeRange(ofCell: cell)
        let nodes: UnsafeBufferPointer<Node> = UnsafeBufferPointer(rebasing: all[range])
        cells[slot].forgetTexts(nodes)
        write(nodes, from: range.lowerBound, into: slot)
      }
    }
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    let size: Size = Size(width: viewport.width, height: viewport.height ?? .infinity)
    for slot in slots { cells[slot].layout(in: size, measurer: measurer, scratch: &scratch) }
  }

  func apply(_ edits: [Edit]) {
    scene.nodes.withUnsafeBufferPointer { all in
      for edit in edits { apply(edit, all: all) }
    }
  }

  func writeFrames(of slots: Range<Int>, to buffer: UnsafeMutableBufferPointer<Frame>) {
    var next: Int = 0
    for slot in slots {
      cells[slot].snapshots.latest?.frames.withUnsafeBufferPointer { frames in
        next = buffer[next...].update(fromContentsOf: frames)
      }
    }
  }

  private func apply(_ edit: Edit, all: UnsafeBufferPointer<Node>) {
    let range: Range<Int> = scene.nodeRange(ofCell: edit.cell)
    let nodes: UnsafeBufferPointer<Node> = UnsafeBufferPointer(rebasing: all[range])
    let slot: Int = edit.slot
    cells[slot].snapshots.removeAll()
    switch edit.change {
    case .update(let node):
      cells[slot].texts[node] = MeasuredText(nodes[node].content)
      let old: Node = all[cells[slot].root + node]
      if old.hasSameBlocks(as: nodes[node]), scene.tie(of: old) == nil, scene.tie(of: nodes[node]) == nil {
        return
      }
    case .insert(let node):
      let added: Slice<UnsafeBufferPointer<Node>> = nodes[node..<node + Int(nodes[node].subtreeSize)]
      cells[slot].texts.insert(contentsOf: added.map { MeasuredText($0.content) }, at: node)
    case .remove(let node):
      cells[slot].texts.removeSubrange(node..<node + cells[slot].texts.count - nodes.count)
    default:
      cells[slot].forgetTexts(nodes)
    }
    write(nodes, from: range.lowerBound, into: slot)
  }

  private func write(_ nodes: UnsafeBufferPointer<Node>, from root: Int, into slot: Int) {
    writer.write(nodes)
    if nodes.contains(where: { scene.tie(of: $0) != nil }) {
      writer.writeTies(nodes.map { scene.tie(of: $0) }, root: root)
    }
    if scene.direction == .rtl { writer.mirror() }
    writer.finish(&cells[slot].program)
    cells[slot].root = root
  }
}
