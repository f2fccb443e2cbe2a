@_exported import FlexLibrary
@_exported import LayoutEngine

/// CSS box layout with a browser's answers: the adapter for `FlexTree`. It uses only that library's public API.
public struct FlexEngine: Engine {
  /// It supports CSS cells with every feature, and every edit. The harness translates core cells for it.
  public let info: EngineInfo = EngineInfo(
    name: "flex", summary: "CSS flexbox, grid and block layout, with dirty tracking",
    features: Feature.edits.union([.kind(.flex), .rightToLeft, .viewportHeight]).union(
      CSSFeature.allCases.map(Feature.css)))

  /// Makes the engine, which has no settings.
  public init() {}

  /// Builds one node of a `FlexTree` for each node of the scene. Core cells from other callers than the
  /// harness are translated to flexbox first.
  public func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    let hasCoreCell: Bool = cells.contains {
      scene.nodes[scene.nodeRange(ofCell: $0).lowerBound].kind != .flex
    }
    guard !hasCoreCell else { return makeTranslatingContext(for: scene, cells: cells, measurer: measurer) }
    return FlexContext(scene: scene, cells: cells, measurer: measurer)
  }
}
