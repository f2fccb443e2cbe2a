/// The adapter for `FlowLibrary`, in which a parent proposes a size, a child answers, and the parent places
/// it.
public struct FlowEngine: Engine {
  /// The engine is called `flow`, and supports every kind but `flex`.
  public internal(set) var info: EngineInfo
  var custom: CustomLayout?

  /// Makes the engine, which has no settings.
  public init() {
    var info: EngineInfo = EngineInfo(
      name: "flow",
      summary: "SwiftUI's model: a parent proposes, a child answers, and answers are cached",
      features: Set([.masonry, .radial, .fits].map(Feature.kind)).union(Feature.core).union(Feature.edits))
    info.note =
      "Text, overlays and weighted stacks are custom layouts in the adapter, as they would be in an app."
    self.info = info
  }

  /// Makes a view for every node of `cells`.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    FlowContext(scene: scene, cells: cells, measurer: measurer, custom: custom)
  }
}
