@_exported import FlexLibrary
@_exported import LayoutEngine

/// CSS box layout with a browser's answers: the adapter for `FlexTree`. It uses only that library's public API.
public struct FlexEngine: Engine {
  /// It supports CSS cells with every feature, and every edit. The harness translates core cells for it.
  public let info: EngineInfo = EngineInfo(
    name: "flex", summary: "CSS, as in a browser: flexbox, grid and block layout, with dirty tracking",
    features: Feature.edits.union([.kind(.flex), .rightToLeft, .viewportHeight, .replay]).union(
      CSSFeature.allCases.map(Feature.css)))

  /// Makes the engine, which has no settings.
  public init() {}

  /// Builds one node of a `FlexTree` for each node of the scene, whose cells must be CSS boxes.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    guard cells.allSatisfy({ scene.nodes[scene.nodeRange(ofCell: $0).lowerBound].kind == .flex }) else {
      fatalError("flex takes only CSS cells. The harness and EngineTesting translate core cells for it.")
    }
    return FlexContext(scene: scene, cells: cells, measurer: measurer)
  }
}
