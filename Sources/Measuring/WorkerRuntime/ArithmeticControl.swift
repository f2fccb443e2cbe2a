import Basics
import LayoutEngine
import Platform
import WireProtocol

/// Stands in for an engine and does a fixed amount of arithmetic for each node, touching no memory.
/// Its speed-up is the most that the machine gives, through the same threads and barriers.
struct ArithmeticControl: Engine {
  let info: EngineInfo = EngineInfo(name: WorkerProtocol.controlName, summary: "", features: [])

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(rounds: scene.nodeRange(ofCells: cells).count * 8)
  }

  private final class Context: EngineContext {
    private var rounds: Int

    init(rounds: Int) { self.rounds = rounds }

    /// Only the first layout is reported, so only it works.
    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      var random: SeededRandom = SeededRandom(seed: UInt64(rounds))
      var sum: UInt64 = 0
      for _ in 0..<rounds { sum &+= random.next() ^ random.next() }
      _ = opaque(sum)
      rounds = 0
    }

    func apply(_ edits: [Edit]) {}

    func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {}
  }
}
