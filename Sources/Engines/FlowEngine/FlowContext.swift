import LayoutEngine

/// One `ViewTree`, with a root view for each slot.
final class FlowContext: EngineContext {
  private let scene: Scene
  private let measurer: TextMeasurer
  private let custom: CustomLayout?
  @exclusivity(unchecked) private var tree: ViewTree
  @exclusivity(unchecked) private var roots: [ViewAndNode] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer, custom: CustomLayout?) {
    self.scene = scene
    self.measurer = measurer
    self.custom = custom
    tree = ViewTree(direction: scene.direction, minimumCapacity: scene.nodeRange(ofCells: cells).count)
    roots.reserveCapacity(cells.count)
    scene.withNodes { nodes in
      let translator: Translator = Translator(nodes: nodes, measurer: measurer, custom: custom)
      for cell in cells {
        let node: Int = scene.nodeRange(ofCell: cell).lowerBound
        roots.append(ViewAndNode(view: translator.add(node, under: nil, in: &tree), node: node))
      }
    }
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    for slot in slots { tree.layOut(roots[slot].view, width: viewport.width, height: viewport.height) }
  }

  func apply(_ edits: [Edit]) {
    scene.withNodes { nodes in
      let translator: Translator = Translator(nodes: nodes, measurer: measurer, custom: custom)
      for edit in edits {
        let newRoot: Int = scene.nodeRange(ofCell: edit.cell).lowerBound
        translator.apply(edit.change, to: &roots[edit.slot], newRoot: newRoot, in: &tree)
      }
    }
  }

  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var next: Int = 0
    for slot in slots {
      tree.forEachFrame(from: roots[slot].view) { _, frame in
        frames[next] = frame
        next &+= 1
      }
    }
  }
}
