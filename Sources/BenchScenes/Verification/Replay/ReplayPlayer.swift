import LayoutEngine

/// Takes an engine through a replay, in a context of its own. Only `playStep` is the engine's work, and in that the
/// player's own is constant and allocates nothing.
///
/// Invariant: the three buffers are the player's, and are freed with it.
package final class ReplayPlayer {
  /// How many steps have been played.
  @exclusivity(unchecked) package private(set) var done: Int = 0
  package private(set) var shown: ShownFrames
  /// How many frames a `ReplayContext` says that it listed in the last step.
  @exclusivity(unchecked) private(set) var listedCount: Int = 0

  private let engine: any Engine
  private let measurer: TextMeasurer
  private let replay: Replay
  private let changes: UnsafeMutableBufferPointer<NodeChange>
  private let list: UnsafeMutableBufferPointer<NodeFrame>
  private let all: UnsafeMutableBufferPointer<Frame>
  private let lister: (any ReplayContext)?
  /// For an engine that gets edits: their source, the chunk of the next step, and the steps before that chunk.
  private var edits: ReplayEdits?
  @exclusivity(unchecked) private var chunk:
    (content: ReplayEdits.Chunk, start: Int, context: any EngineContext)?
  private let nodesInChunk: Int

  /// Builds the first tree and lays it out. `scene` is that of the replay's script.
  package init(
    _ replay: Replay, of scene: Scene, engine: any Engine, measurer: TextMeasurer,
    nodesInChunk: Int = ReplayEdits.nodesInChunk
  ) {
    (self.replay, self.engine, self.measurer, self.nodesInChunk) = (replay, engine, measurer, nodesInChunk)
    shown = ShownFrames(nodeCount: replay.nodeCount)
    changes = .allocate(capacity: replay.changes.count)
    _ = changes.initialize(from: replay.changes)
    list = .allocate(capacity: replay.nodeCount)
    list.initialize(repeating: NodeFrame(node: -1, frame: .unwritten))
    all = .allocate(capacity: replay.nodeCount)
    all.initialize(repeating: .unwritten)
    lister =
      engine.info.features.contains(.replay)
      ? engine.makeContext(for: scene, cells: 0..<1, measurer: measurer) as? any ReplayContext : nil
    if let lister {
      start(lister, nodes: scene.nodeRange(ofCell: 0).count)
      lister.beginReplay(nodeCount: replay.nodeCount)
    } else {
      edits = ReplayEdits(replay, of: scene, for: engine.info.features.subtracting([.replay]))
      prepareChunk()
    }
    showAll(of: 0..<Int32(scene.nodeRange(ofCell: 0).count))
  }

  deinit {
    changes.deallocate()
    list.deallocate()
    all.deallocate()
  }

  package var isFinished: Bool { done == replay.steps.count }

  /// Whether `prepareChunk` must come before the next step.
  package var needsChunk: Bool { lister == nil && done == chunk!.start + chunk!.content.steps.count }

  /// What a `ReplayContext` listed in the last step. `nil` for an engine that gets edits.
  var listed: UnsafeMutableBufferPointer<NodeFrame>? {
    lister == nil ? nil : list.extracting(0..<max(0, min(listedCount, list.count)))
  }

  /// Makes the next edits and their cells, and a context that has laid out the tree as it is now.
  package func prepareChunk() {
    chunk = nil
    guard let next = edits?.nextChunk(ofNodes: nodesInChunk) else { return }
    let context: any EngineContext = engine.makeContext(for: next.scene, cells: 0..<1, measurer: measurer)
    start(context, nodes: next.scene.nodeRange(ofCell: 0).count)
    chunk = (next, done, context)
  }

  /// The changes, the layout and getting the new frames.
  package func playStep() {
    if let lister {
      let step: Replay.Step = replay.steps[done]
      lister.apply(UnsafeBufferPointer(changes.extracting(step.changes)))
      lister.layout(0..<1, in: Viewport(width: step.width))
      listedCount = lister.writeChangedFrames(to: list)
    } else if let (content, start, context) = chunk {
      context.perform(content.steps[done - start], slotCount: 1)
      context.writeFrames(of: 0..<1, to: all.extracting(0..<content.numbers[done - start].count))
    }
    done += 1
  }

  /// Brings `shown` up to date. A caller that looks at it calls this after every step.
  package func showStep() {
    if let listed { shown.take(listed) }
    if let (content, start, _) = chunk { showAll(of: content.numbers[done - 1 - start]) }
  }

  private func start(_ context: any EngineContext, nodes: Int) {
    context.layout(0..<1, in: replay.viewport(after: done))
    context.writeFrames(of: 0..<1, to: all.extracting(0..<nodes))
  }

  /// The buffer is cleared, so that a frame which the engine leaves out next time is noticed.
  private func showAll(of numbers: some Collection<Int32>) {
    shown.take(zip(numbers, all).lazy.map { NodeFrame(node: $0, frame: $1) })
    all.extracting(0..<numbers.count).update(repeating: .unwritten)
  }
}
