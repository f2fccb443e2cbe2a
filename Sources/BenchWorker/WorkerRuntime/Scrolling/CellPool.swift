import LayoutEngine

/// One thread's reusable cells. Each has a context of its own, as each cell of an app has its own tree.
struct CellPool {
  struct Pooled {
    let context: any EngineContext
    let shape: Int
  }

  /// Once this many cells are unused, the oldest of them is rebuilt instead of a new one being made.
  private static let spareLimit: Int = 32

  private let engine: any Engine
  private let canRebind: Bool
  private let scene: Scene
  private let measurer: TextMeasurer
  /// Oldest first.
  private var spare: [Pooled] = []
  /// This array is reused, so that all the allocations that are counted are the engine's.
  private var edits: [Edit] = [Edit(slot: 0, change: .replace, cell: 0)]

  init(engine: any Engine, scene: Scene, measurer: TextMeasurer, capacity: Int) {
    self.engine = engine
    self.canRebind = engine.info.features.contains(.rebind)
    self.scene = scene
    self.measurer = measurer
    spare.reserveCapacity(capacity)
  }

  /// Binds a pooled cell to `cell`, lays it out and copies its frames. It stays in use until it is put back.
  mutating func layOut(_ cell: ScrollPlan.Cell, into frames: FrameView) -> Pooled {
    let context: any EngineContext = context(for: cell)
    context.layout(0..<1, in: cell.state.viewport)
    frames.read(0..<1, from: context)
    return Pooled(context: context, shape: cell.shape)
  }

  mutating func putBack(_ cell: Pooled) { spare.append(cell) }

  private mutating func context(for cell: ScrollPlan.Cell) -> any EngineContext {
    let index: Int = cell.state.cell
    let alike: Int? = spare.lastIndex { $0.shape == cell.shape }
    guard alike != nil || spare.count >= Self.spareLimit else {
      return engine.makeContext(for: scene, cells: index..<index + 1, measurer: measurer)
    }
    let context: any EngineContext = spare.remove(at: alike ?? 0).context
    edits[0] = Edit(slot: 0, change: alike != nil && canRebind ? .rebind : .replace, cell: index)
    context.apply(edits)
    return context
  }
}
