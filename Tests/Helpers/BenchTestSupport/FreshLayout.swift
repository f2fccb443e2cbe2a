import BenchScenes
import LayoutEngine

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
