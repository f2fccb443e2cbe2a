/// One tree of views, with a root for each slot.
final class FlowContext: EngineContext {
  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var tree: ViewTree
  @exclusivity(unchecked) private var roots: [Shown] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    tree = ViewTree(direction: scene.direction, minimumCapacity: scene.nodeRange(ofCells: cells).count)
    roots.reserveCapacity(cells.count)
    withTranslator { translator in
      for cell in cells {
        let node: Int = scene.nodeRange(ofCell: cell).lowerBound
        roots.append(Shown(view: translator.add(node, under: nil, in: &tree), node: node))
      }
    }
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    for slot in slots { tree.layOut(roots[slot].view, width: viewport.width, height: viewport.height) }
  }

  func apply(_ edits: [Edit]) {
    withTranslator { translator in
      for edit in edits {
        let root: Int = scene.nodeRange(ofCell: edit.cell).lowerBound
        translator.apply(edit.change, to: &roots[edit.slot], giving: root, in: &tree)
      }
    }
  }

  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var next: Int = 0
    for slot in slots {
      var upcoming: Subview? = tree[roots[slot].view]
      while let view = upcoming {
        frames[next] = view.record.pointee.frame
        next += 1
        upcoming = view.successor
      }
    }
  }

  private func withTranslator(_ body: (Translator) -> Void) {
    scene.nodes.withUnsafeBufferPointer { body(Translator(nodes: $0, measurer: measurer)) }
  }
}

extension Subview {
  /// The next view of the same root in pre-order.
  fileprivate var successor: Subview? {
    if let child = record.pointee.firstChild { return child }
    var finished: Subview? = self
    while let view = finished {
      if let sibling = view.record.pointee.nextSibling { return sibling }
      finished = view.record.pointee.parent
    }
    return nil
  }
}
