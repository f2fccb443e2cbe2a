import BenchResults
import BenchScenes
import LayoutEngine

extension CellDrawing {
  /// The first screen of a sectioned feed, as one box that holds its cells. `nil` without the first cell's frames.
  init?(firstScreenOf script: Script, frames: (Script.SlotState) -> [Frame]?) {
    let scene: Scene = script.scene
    let width: Float = script.steps[0].viewport.width
    var placement: Placement = Placement(scene.sections, on: Screen(width: width, direction: scene.direction))
    var boxes: [Box] = [Box(kind: "sections", parent: nil, frame: [])]
    for cell in 0..<script.slotCount {
      let state: Script.SlotState = Script.SlotState(cell: cell, viewport: placement.viewport(of: cell))
      guard placement.frame(of: cell).y < Double(Screen.height), boxes.count < Self.boxesInCell,
        let own = frames(state)
      else { break }
      placement.correct(cell, toHeight: own[0].height)
      let place: FeedRect = placement.frame(of: cell)
      let root: Int = boxes.count
      boxes += CellDrawing(cell: cell, in: scene, frames: own).boxes
      for index in root..<boxes.count { boxes[index].parent = boxes[index].parent.map { root + $0 } ?? 0 }
      boxes[root].frame.replaceSubrange(0..<2, with: [place.x, place.y])
    }
    guard boxes.count > 1 else { return nil }
    boxes[0].frame = [0, 0, Double(width), min(placement.height, Double(Screen.height))]
    self.init(boxes: boxes, isRightToLeft: scene.direction == .rtl)
  }
}
