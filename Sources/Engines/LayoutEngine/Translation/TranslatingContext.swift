import Synchronization

extension Engine {
  /// A context for core cells, which this engine is given as flexbox cells. Call it from `makeContext` when that
  /// meets a cell whose root is not `flex`. The scene must have only core and flexbox cells.
  ///
  /// This is for an engine that other code may call directly with core cells. The harness needs no such help: it
  /// translates the cells itself, outside the clocks, for any engine that names `kind.flex` but no core kind.
  public func makeTranslatingContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer)
    -> any EngineContext
  {
    let translated: TranslatedScene = TranslatingContext.translation(of: scene)
    return TranslatingContext(
      inner: makeContext(for: translated.scene, cells: cells, measurer: measurer), features: info.features,
      translated: translated, shownCells: Array(cells))
  }
}

/// Passes edits to a context of flexbox cells, and maps its frames back.
private final class TranslatingContext: EngineContext {
  /// An engine makes many contexts for one scene, so the last translation is kept.
  private static let last: Mutex<(original: Scene, translated: TranslatedScene)?> = Mutex(nil)

  private let inner: any EngineContext
  private let features: Set<Feature>
  private let translated: TranslatedScene
  private var shownCells: [Int]

  init(inner: any EngineContext, features: Set<Feature>, translated: TranslatedScene, shownCells: [Int]) {
    self.inner = inner
    self.features = features
    self.translated = translated
    self.shownCells = shownCells
  }

  static func translation(of scene: Scene) -> TranslatedScene {
    last.withLock { last in
      if let last, last.original.direction == scene.direction,
        last.original.nodes.span.isIdentical(to: scene.nodes.span)
      {
        return last.translated
      }
      let translated: TranslatedScene = TranslatedScene(scene, hasViewportHeights: true) { _ in }
      last = (scene, translated)
      return translated
    }
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) { inner.layout(slots, in: viewport) }

  func apply(_ edits: [Edit]) {
    inner.apply(
      edits.map { edit in
        let changes: [Edit.Change] = translated.changes(for: edit, from: shownCells[edit.slot])
        shownCells[edit.slot] = edit.cell
        // Several updates would each need a cell that shows their result, and this scene cannot grow.
        return Edit(slot: edit.slot, change: changes.count == 1 ? changes[0] : .replace, cell: edit.cell)
          .limited(to: features)
      })
  }

  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    let count: Int = shownCells[slots].reduce(0) { $0 + translated.scene.nodeRange(ofCell: $1).count }
    var own: [Frame] = Array(repeating: .zero, count: count)
    own.withUnsafeMutableBufferPointer { inner.writeFrames(of: slots, to: $0) }
    _ = frames.update(fromContentsOf: translated.mapping.originalFrames(own, ofCells: shownCells[slots]))
  }
}
