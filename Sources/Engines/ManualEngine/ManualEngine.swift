/// The adapter for `ManualLibrary`. Like a `layoutSubviews` method, it recurses through the cell and computes
/// every frame again in every pass.
public struct ManualEngine: Engine {
  /// Makes the engine, which has no settings.
  public init() {}

  /// The engine is called `manual`, and supports every kind but `flex`.
  public var info: EngineInfo {
    var info: EngineInfo = EngineInfo(
      name: "manual", summary: "Frames computed by hand: recursion and cursor arithmetic, with nothing kept",
      features: Feature.core.union(Feature.edits).union([.kind(.masonry), .kind(.radial), .kind(.fits)]))
    info.note =
      "Has no tree of its own: it reads the scene in every pass, so build only makes room for frames. "
      + "Rows, columns, flows and grid rows use the library's Stack; the recursion, natural widths and "
      + "other kinds are hand-written in the adapter, as in an app."
    return info
  }

  /// Makes room for the frames of `cells`.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    ManualContext(scene: scene, cells: cells, measurer: measurer)
  }
}
