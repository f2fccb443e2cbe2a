import LayoutEngine
import ManualEngine
import Synchronization

/// A right engine with something done before each layout, or to the frames that it writes.
struct Altered: Engine {
  struct Iteration {
    /// How many contexts the process made before this one.
    let number: Int
    let cells: Range<Int>
    var passes = 0
  }

  private static let contextsMade = Atomic(0)

  let info: EngineInfo
  private let base: any Engine
  private let beforeLayout: @Sendable (Iteration) -> Void
  private let alterFrames: @Sendable (UnsafeMutableBufferPointer<Frame>, Iteration) -> Void

  init(
    _ name: String, of base: any Engine = ManualEngine(), features: Set<Feature>? = nil,
    layout: @escaping @Sendable (Iteration) -> Void = { _ in },
    frames: @escaping @Sendable (UnsafeMutableBufferPointer<Frame>, Iteration) -> Void = { _, _ in }
  ) {
    self.info = EngineInfo(name: name, summary: "A test engine", features: features ?? base.info.features)
    self.base = base
    self.beforeLayout = layout
    self.alterFrames = frames
  }

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(
      engine: self, inner: base.makeContext(for: scene, cells: cells, measurer: measurer),
      iteration: Iteration(number: Self.contextsMade.add(1, ordering: .relaxed).oldValue, cells: cells))
  }

  private final class Context: EngineContext {
    let engine: Altered
    let inner: any EngineContext
    var iteration: Iteration

    init(engine: Altered, inner: any EngineContext, iteration: Iteration) {
      self.engine = engine
      self.inner = inner
      self.iteration = iteration
    }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      engine.beforeLayout(iteration)
      iteration.passes += 1
      inner.layout(slots, in: viewport)
    }

    func apply(_ edits: [Edit]) {
      precondition(edits.allSatisfy { $0.feature.map(engine.info.features.contains) ?? true })
      inner.apply(edits)
    }

    func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
      inner.writeFrames(of: slots, to: frames)
      engine.alterFrames(frames, iteration)
    }
  }
}
