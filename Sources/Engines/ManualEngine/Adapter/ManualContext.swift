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
  /// Room for what a pass notes about one cell, as long as the longest.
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
    scene.nodes.withUnsafeBufferPointer { nodes in
      frames.withUnsafeMutableBufferPointer { frames in
        scratch.withUnsafeMutableBufferPointer { scratch in
          for slot in slots[range] {
            let pass: Pass = Pass(
              nodes: nodes.extracting(slot.nodes), frames: frames.extracting(slot.frames),
              naturalSizes: scratch.extracting(0..<slot.nodes.count), measurer: measurer,
              isMirrored: isMirrored)
            pass.layOutRoot(in: viewport)
          }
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
