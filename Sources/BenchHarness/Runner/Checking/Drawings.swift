import BenchResults
import BenchScenes
import LayoutEngine

extension CellDrawing {
  /// The most boxes in a scene's preview and in any one cell. The limits keep results files small.
  private static let boxesInPreview: Int = 120
  static let boxesInCell: Int = 1600

  /// As many of the first cells as a preview holds, and at least one.
  static func firstCells(of script: Script, frames: (Script.SlotState) -> [Frame]?) -> [CellDrawing] {
    let scene: Scene = script.scene
    guard scene.sections.isEmpty else {
      return CellDrawing(firstScreenOf: script, frames: frames).map { [$0] } ?? []
    }
    return (0..<min(script.slotCount, 8))
      .prefix { $0 == 0 || scene.nodeRange(ofCells: 0..<$0 + 1).count <= boxesInPreview }
      .compactMap { cell in
        frames(Script.SlotState(cell: cell, viewport: script.steps[0].viewport)).map {
          CellDrawing(cell: cell, in: scene, frames: $0)
        }
      }
  }

  init(cell: Int, in scene: Scene, frames: [Frame]) {
    let root: Int = scene.nodeRange(ofCell: cell).lowerBound
    var boxes: [Box] = []
    var ancestors: [Int] = []
    for (position, frame) in frames.prefix(Self.boxesInCell).enumerated() {
      while let last = ancestors.last, position >= last + Int(scene.nodes[root + last].subtreeSize) {
        ancestors.removeLast()
      }
      let node: Node = scene.nodes[root + position]
      var box: Box = Box(kind: "\(node.kind)", parent: ancestors.last, frame: frame.drawnNumbers)
      if let content = node.content, case .text(let text) = scene.contents[Int(content.rawValue)] {
        box.text = scene.shareableStart(of: text, length: 600)
        box.fontSize = Double(text.fontSize)
        box.lineHeight = Double(text.lineHeight)
      }
      boxes.append(box)
      ancestors.append(position)
    }
    self.init(boxes: boxes, isRightToLeft: scene.direction == .rtl)
  }
}

extension Mismatch {
  init(_ difference: Expectation.Difference, in plan: IterationPlan, adaptation: Adaptation = Adaptation()) {
    let scene: Scene = plan.script.scene
    let cell: Int = difference.state.cell
    let slot: Int = plan.script.steps[difference.step].scrolls ? cell : difference.slot
    let cause: WrongNode? = WrongNode(
      inCell: cell, of: scene, slot: slot, expected: difference.expected,
      actual: difference.actual, adaptation: adaptation)
    let node: Int = cause?.position ?? difference.node
    self.init(
      phase: plan.stepPhases[difference.step], differingNodes: difference.differingNodes,
      comparedNodes: difference.comparedNodes,
      place: cause?.place ?? scene.place(ofNode: node, inCell: cell, slot: slot),
      node: node,
      expected: difference.expected[node].text, actual: difference.actual[node].text)
    (style, parentStyle) = (cause?.style, cause?.parentStyle)
    drawing = CellDrawing(cell: cell, in: scene, frames: difference.expected)
    actualFrames = difference.actual.prefix(CellDrawing.boxesInCell).map(\.drawnNumbers)
  }
}

extension Frame {
  var drawnNumbers: [Double] {
    numbers.map { $0.isFinite ? (Double($0) * 100).rounded() / 100 : 0 }
  }
}
