import LayoutEngine

/// The reference behind the engine protocol, so that commands can print its frames.
package struct ReferenceEngine: Engine {
  package static let name: String = "reference"

  package let info: EngineInfo = EngineInfo(
    name: name, summary: "The plain, slow rules that other engines are checked against",
    features: Feature.core.union([.kind(.masonry), .kind(.radial), .kind(.fits), .tie]))

  package init() {}

  package func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(scene: scene, cells: Array(cells), measurer: measurer)
  }

  private final class Context: EngineContext {
    private let scene: Scene
    private let measurer: TextMeasurer
    private var cells: [Int]
    private var frames: [[Frame]]

    init(scene: Scene, cells: [Int], measurer: TextMeasurer) {
      self.scene = scene
      self.measurer = measurer
      self.cells = cells
      self.frames = Array(repeating: [], count: cells.count)
    }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      for slot in slots {
        frames[slot] = ReferenceLayout.frames(
          ofCell: cells[slot], in: scene, viewport: viewport, measurer: measurer)
      }
    }

    func apply(_ edits: [Edit]) {
      for edit in edits { cells[edit.slot] = edit.cell }
    }

    func writeFrames(of slots: Range<Int>, to buffer: UnsafeMutableBufferPointer<Frame>) {
      _ = buffer.update(from: frames[slots].joined())
    }
  }
}
