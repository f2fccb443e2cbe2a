/// The adapter for `SnapshotLibrary`, which runs ordered constraint blocks over rectangles, with no solver. A
/// pass yields an immutable snapshot, which is cached by size.
public struct SnapshotEngine: Engine {
  /// The engine is called `snapshot`, and supports the core kinds, ties and every edit.
  public let info: EngineInfo

  /// Makes the engine, which has no settings.
  public init() {
    var info: EngineInfo = EngineInfo(
      name: "snapshot",
      summary: "Constraints, no solver: ordered blocks over rectangles, with cached snapshots",
      features: Feature.core.union(Feature.edits).union([.tie]))
    info.note =
      "Gives its blocks to the library's PlanBuilder in dependency order, so only those of tied layers are sorted. "
      + "The adapter caches text measurements."
    self.info = info
  }

  /// Makes a plan for each cell.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    SnapshotContext(scene: scene, cells: cells, measurer: measurer)
  }
}
