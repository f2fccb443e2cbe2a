import BenchScenes
import LayoutEngine

/// The path of a scroll, and the cells that it shows. The harness and the worker both derive it from the script.
package struct ScrollPlan: Sendable {
  struct Cell {
    let state: Script.SlotState
    /// Cells with the same number differ only in the content of their leaves, so one can be rebound to another.
    let shape: Int
    /// Where its frames lie among those of all shown cells.
    let frames: Range<Int>
  }

  let course: Course
  /// In the order of `Course.shownCells`.
  private(set) var cells: [Cell] = []

  var frameCount: Int { cells.last?.frames.upperBound ?? 0 }

  package init(_ script: Script, width: Float) {
    let scene: Scene = script.scene
    let screen: Screen = Screen(width: width, direction: scene.direction)
    let placement: Placement? = scene.sections.isEmpty ? nil : Placement(scene.sections, on: screen)
    course = Course(sections: scene.sections, cellCount: script.slotCount, on: screen)
    var shapes: [Element: Int] = [:]
    for cell in course.shownCells {
      let outline: Element = Self.withoutContent(scene.element(ofCell: cell))
      let shape: Int = shapes[outline] ?? shapes.count
      shapes[outline] = shape
      let viewport: Viewport = placement?.viewport(of: cell) ?? Viewport(width: width)
      cells.append(
        Cell(
          state: Script.SlotState(cell: cell, viewport: viewport), shape: shape,
          frames: frameCount..<frameCount + scene.nodeRange(ofCell: cell).count))
    }
  }

  /// The script's step for this scroll. Its frames are those of each cell when it first entered the screen,
  /// followed by those of each cell when it last did.
  package var step: Script.Step {
    var step: Script.Step = Script.Step(viewport: Viewport(width: course.screen.width))
    step.scrolledCells = cells.map(\.state) + cells.map(\.state)
    return step
  }

  /// A cell without all that a rebind may change: its texts, its content sizes and the ratios of its images.
  private static func withoutContent(_ cell: Element) -> Element {
    var outline: Element = cell
    outline.updateEach { element in
      guard element.children.isEmpty else { return }
      if case .text = element.content { element.content = .text(Text("")) }
      if case .fixed = element.content { element.content = .fixed(.zero) }
      if element.node.kind == .box { element.node.aspect = min(element.node.aspect.rounded(.up), 1) }
      if let ratio = element.style?.aspectRatio, ratio > 0 { element.style?.aspectRatio = 1 }
    }
    return outline
  }
}
