import BenchScenes
import LayoutEngine

extension Engine {
  /// Runs a script in this process, off any clock, and returns all slots' frames after each step.
  package func play(_ script: Script, text: any TextSystem = FixedAdvanceText()) -> [[Frame]] {
    let context: any EngineContext = makeContext(
      for: script.scene, cells: 0..<script.slotCount, measurer: text.makeMeasurer(for: script.scene))
    var checkpoints: [[Frame]] = []
    script.forEachState { index, slots in
      var step: Script.Step = script.steps[index]
      step.edits = step.edits.map { $0.limited(to: info.features) }
      context.perform(step, slotCount: script.slotCount)
      let count: Int = slots.reduce(0) { $0 + script.scene.nodeRange(ofCell: $1.cell).count }
      var frames: [Frame] = Array(repeating: .unwritten, count: count)
      frames.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<script.slotCount, to: $0) }
      checkpoints.append(frames)
    }
    return checkpoints
  }
}

/// An engine as the referee of its own warm contexts: each cell is laid out once, by a new context.
package struct FreshLayout: Referee {
  private let engine: any Engine

  package init(of engine: any Engine) { self.engine = engine }

  package func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) -> [[Frame]] {
    cells.map { cell in
      let context: any EngineContext = engine.makeContext(
        for: scene, cells: cell..<cell + 1, measurer: TextMeasurer(scene: scene))
      context.layout(0..<1, in: viewport)
      var frames: [Frame] = Array(repeating: .unwritten, count: scene.nodeRange(ofCell: cell).count)
      frames.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<1, to: $0) }
      return frames
    }
  }
}
