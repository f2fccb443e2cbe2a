import BenchPlatform
import BenchSupport
import LayoutEngine

/// Takes the place of an engine and does arithmetic that touches no memory, as much as each cell's root has
/// `weight`. It shows what the machine's cores give when they share nothing.
struct ArithmeticControl: Engine {
  let info: EngineInfo = EngineInfo(name: WorkerProtocol.controlName, summary: "", features: [])

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(rounds: cells.reduce(0) { $0 + Int(scene.nodes[scene.nodeRange(ofCell: $1).lowerBound].weight) })
  }

  private final class Context: EngineContext {
    private let rounds: Int

    init(rounds: Int) { self.rounds = rounds }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      var random: SeededRandom = SeededRandom(seed: UInt64(rounds))
      var sum: UInt64 = 0
      for _ in 0..<rounds { sum &+= random.next() ^ random.next() }
      _ = opaque(sum)
    }

    func apply(_ edits: [Edit]) {}

    func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {}
  }
}
