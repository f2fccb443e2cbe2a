/// Layout by negotiation: a parent proposes a size, a child answers, and the parent places it.
public struct FlowEngine: Engine {
  /// The name `flow`, and every kind but `flex`.
  public let info: EngineInfo = EngineInfo(
    name: "flow",
    summary: "A parent proposes, a child answers, the parent places; answers cached by proposal",
    features: Set([.masonry, .radial, .fits].map(Feature.kind)).union(Feature.core).union(Feature.edits))

  /// Makes the engine, which has no settings.
  public init() {}

  /// Makes a view for every node of `cells`.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    FlowContext(scene: scene, cells: cells, measurer: measurer)
  }
}
