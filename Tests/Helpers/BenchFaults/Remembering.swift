import LayoutEngine
import ManualEngine
import Synchronization

/// `manual`, except that it remembers a cell's frames at each width from one context to the next.
struct Remembering: Engine {
  private static let known = Mutex<[Script.SlotState: [Frame]]>([:])

  let info = EngineInfo(name: "remembering", summary: "A test engine", features: Feature.core)

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(scene: scene, cells: Array(cells), measurer: measurer)
  }

  private final class Context: EngineContext {
    let scene: Scene
    let measurer: TextMeasurer
    var cells: [Int]
    var frames: [[Frame]]

    init(scene: Scene, cells: [Int], measurer: TextMeasurer) {
      self.scene = scene
      self.measurer = measurer
      self.cells = cells
      self.frames = cells.map { _ in [] }
    }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      for slot in slots {
        let state = Script.SlotState(cell: cells[slot], viewport: viewport)
        frames[slot] = Remembering.known.withLock { $0[state] } ?? compute(state)
        Remembering.known.withLock { [own = frames[slot]] in $0[state] = own }
      }
    }

    func apply(_ edits: [Edit]) {
      for edit in edits { cells[edit.slot] = edit.cell }
    }

    func writeFrames(of slots: Range<Int>, to buffer: UnsafeMutableBufferPointer<Frame>) {
      _ = buffer.update(from: frames[slots].joined())
    }

    private func compute(_ state: Script.SlotState) -> [Frame] {
      let context = ManualEngine().makeContext(
        for: scene, cells: state.cell..<state.cell + 1, measurer: measurer)
      context.layout(0..<1, in: state.viewport)
      var result = scene.nodeRange(ofCell: state.cell).map { _ in Frame(x: 0, y: 0, width: 0, height: 0) }
      result.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<1, to: $0) }
      return result
    }
  }
}
