import LayoutEngine

/// CSS flexbox with a browser's answers. Core cells are translated into flexbox when they are built.
public struct FlexEngine: Engine {
  /// It supports the core kinds, flexbox cells and every edit.
  public let info: EngineInfo = EngineInfo(
    name: "flex", summary: "CSS flexbox: bases, lines, the freeze loop and alignment, with dirty tracking",
    features: Feature.core.union(Feature.edits).union([.kind(.flex)]))

  private let usesFastPaths: Bool

  /// Makes the engine, which has no settings.
  public init() { self.init(usesFastPaths: true) }

  /// Without fast paths, every container takes the general algorithm.
  package init(usesFastPaths: Bool) { self.usesFastPaths = usesFastPaths }

  /// Builds one box for each node.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    FlexContext(scene: scene, cells: cells, measurer: measurer, usesFastPaths: usesFastPaths)
  }

  /// The share of a scene's nodes, roots aside, that a fast path places.
  package func fastPathShare(of scene: Scene, in viewport: Viewport) -> Double {
    let cells: Range<Int> = 0..<scene.cellCount
    let context: FlexContext = FlexContext(
      scene: scene, cells: cells, measurer: TextMeasurer(scene: scene), usesFastPaths: usesFastPaths)
    context.layout(cells, in: viewport)
    return Double(context.fastPathNodeCount) / Double(max(1, scene.nodes.count - cells.count))
  }
}
