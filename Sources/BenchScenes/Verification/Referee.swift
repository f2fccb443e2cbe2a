import LayoutEngine

/// Says which frames are right.
package protocol Referee {
  /// The frames of each of `cells`, in pre-order. Any call may be slow, so ask for many cells at once.
  func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]]
}

/// The referee of every kind but `flex`. It shares no layout code with any engine.
package struct Reference: Referee {
  private let text: any TextSystem

  package init(text: any TextSystem = FixedAdvanceText()) { self.text = text }

  package func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) -> [[Frame]] {
    let measurer: TextMeasurer = text.makeMeasurer(for: scene)
    return cells.map { ReferenceLayout.frames(ofCell: $0, in: scene, viewport: viewport, measurer: measurer) }
  }
}
