@_exported import LayoutEngine

/// Ordered constraint blocks over rectangles, with no solver. A pass yields an immutable snapshot, which is
/// cached by size.
public struct SnapshotEngine: Engine {
  /// The core kinds, ties and every edit.
  public let info: EngineInfo = EngineInfo(
    name: "snapshot", summary: "Ordered constraint blocks over rectangles, with cached snapshots",
    features: Feature.core.union(Feature.edits).union([.tie]))

  /// The engine has no settings.
  public init() {}

  /// Writes the blocks of each cell.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    SnapshotContext(scene: scene, cells: cells, measurer: measurer)
  }
}
