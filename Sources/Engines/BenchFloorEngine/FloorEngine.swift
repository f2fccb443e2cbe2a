import LayoutEngine

/// A lower bound for the other engines: arithmetic that is written out for the cell of the `social` feed
/// only. With no general algorithm, all that is left of each phase is measuring text and storing frames.
package struct FloorEngine: ShapeBoundEngine {
  package let info: EngineInfo

  package init() {
    let kinds: [Feature] = [.box, .text, .row, .column, .flow].map(Feature.kind)
    var info: EngineInfo = EngineInfo(
      name: "floor",
      summary: "Hand-written arithmetic for the social cell alone: a lower bound, never ranked",
      features: Feature.edits.union(kinds + [.aspect, .rightToLeft, .viewportHeight]))
    info.isFloor = true
    self.info = info
  }

  package func accepts(_ scene: Scene) -> Bool {
    (0..<scene.cellCount).allSatisfy { PostShape.matches(cell: $0, of: scene) }
  }

  /// `accepts` must be true for the scene.
  package func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    FloorContext(scene: scene, cells: cells, measurer: measurer)
  }
}
