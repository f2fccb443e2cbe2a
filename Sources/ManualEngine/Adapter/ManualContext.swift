/// Which cell each slot shows, and the frames of the last pass. No pass reads what an earlier one wrote.
final class ManualContext: EngineContext {
  private struct Slot {
    /// The cell's place in the scene's nodes.
    var nodes: Range<Int>
    /// The places in `frames` that the slot owns, at least one for each node.
    var room: Range<Int>

    var frames: Range<Int> { room.lowerBound..<room.lowerBound + nodes.count }
  }

  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var slots: [Slot]
  @exclusivity(unchecked) private var frames: [Frame]

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    let all: Range<Int> = scene.nodeRange(ofCells: cells)
    self.scene = scene
    self.measurer = measurer
    self.frames = Array(repeating: .zero, count: all.count)
    self.slots = cells.map { cell in
      let nodes: Range<Int> = scene.nodeRange(ofCell: cell)
      return Slot(nodes: nodes, room: nodes.lowerBound - all.lowerBound..<nodes.upperBound - all.lowerBound)
    }
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    let isMirrored: Bool = scene.direction == .rtl
    scene.nodes.withUnsafeBufferPointer { nodes in
      frames.withUnsafeMutableBufferPointer { frames in
        for slot in slots[range] {
          let pass: Pass = Pass(
            nodes: UnsafeBufferPointer(rebasing: nodes[slot.nodes]),
            frames: UnsafeMutableBufferPointer(rebasing: frames[slot.frames]), measurer: measurer,
            isMirrored: isMirrored)
          pass.layOutRoot(in: viewport)
        }
      }
    }
  }

  /// Every edit is the same to an engine that remembers nothing: the slot shows another cell.
  func apply(_ edits: [Edit]) {
    for edit in edits {
      let nodes: Range<Int> = scene.nodeRange(ofCell: edit.cell)
      slots[edit.slot].nodes = nodes
      guard nodes.count > slots[edit.slot].room.count else { continue }
      // Doubling keeps all the room that a slot has abandoned below what it owns.
      let count: Int = max(nodes.count, 2 * slots[edit.slot].room.count)
      slots[edit.slot].room = frames.count..<frames.count + count
      frames.append(contentsOf: repeatElement(.zero, count: count))
    }
  }

  func writeFrames(of range: Range<Int>, to output: UnsafeMutableBufferPointer<Frame>) {
    frames.withUnsafeBufferPointer { frames in
      var next: Int = 0
      for slot in slots[range] {
        next = output[next...].update(fromContentsOf: UnsafeBufferPointer(rebasing: frames[slot.frames]))
      }
    }
  }
}
