import LayoutEngine

/// Holds which cell each slot shows, and the frames of the last pass. No pass reads what an earlier one
/// wrote.
final class ManualContext: EngineContext {
  private struct Slot {
    /// The indices of the cell's nodes in the scene.
    var nodes: Range<Int>
    /// The indices in `frames` that are reserved for the slot. There is at least one for each node.
    var room: Range<Int>

    var frames: Range<Int> { room.lowerBound..<room.lowerBound + nodes.count }
  }

  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var slots: [Slot]
  @exclusivity(unchecked) private var frames: [Frame]
  /// Memory for the natural sizes that a pass computes. It is as long as the largest cell.
  @exclusivity(unchecked) private var scratch: [Size]

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    let all: Range<Int> = scene.nodeRange(ofCells: cells)
    self.scene = scene
    self.measurer = measurer
    self.frames = Array(repeating: .zero, count: all.count)
    let longest: Int = cells.reduce(0) { max($0, scene.nodeRange(ofCell: $1).count) }
    self.scratch = Array(repeating: .zero, count: longest)
    self.slots = cells.map { cell in
      let nodes: Range<Int> = scene.nodeRange(ofCell: cell)
      return Slot(nodes: nodes, room: nodes.lowerBound - all.lowerBound..<nodes.upperBound - all.lowerBound)
    }
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    let isMirrored: Bool = scene.direction == .rtl
    scene.withNodes { nodes in
      NodeValues.lend(&frames) { frames in
        NodeValues.lend(&scratch) { scratch in
          for slot in slots[range] {
            let pass: Pass = Pass(
              nodes: nodes.cell(at: slot.nodes), frames: frames.part(slot.frames),
              naturalSizes: scratch.part(0..<slot.nodes.count), measurer: measurer,
              isMirrored: isMirrored)
            pass.layOutRoot(in: viewport)
          }
        }
      }
    }
  }

  /// The engine caches nothing, so every kind of edit only makes the slot show another cell.
  func apply(_ edits: [Edit]) {
    for edit in edits {
      let nodes: Range<Int> = scene.nodeRange(ofCell: edit.cell)
      slots[edit.slot].nodes = nodes
      guard nodes.count > slots[edit.slot].room.count else { continue }
      // The old room is not reused. Doubling keeps the total that a slot has wasted below what it now uses.
      let count: Int = max(nodes.count, 2 * slots[edit.slot].room.count)
      slots[edit.slot].room = frames.count..<frames.count + count
      frames.append(contentsOf: repeatElement(.zero, count: count))
      scratch.append(contentsOf: repeatElement(.zero, count: max(0, count - scratch.count)))
    }
  }

  func writeFrames(of range: Range<Int>, to output: UnsafeMutableBufferPointer<Frame>) {
    frames.withUnsafeBufferPointer { frames in
      var next: Int = 0
      for slot in slots[range] {
        next = output[next...].update(fromContentsOf: frames.extracting(slot.frames))
      }
    }
  }
}
