/// One tree of views, with a root for each slot.
final class FlowContext: EngineContext {
  private struct Slot {
    var root: Shown
    /// The cell's views in pre-order, until one is added or removed. Reading them by number waits for
    /// memory less than following their links does.
    var run: Range<Int32>?
  }

  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var tree: ViewTree
  @exclusivity(unchecked) private var slots: [Slot] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    tree = ViewTree(direction: scene.direction, minimumCapacity: scene.nodeRange(ofCells: cells).count)
    slots.reserveCapacity(cells.count)
    withTranslator { translator in
      for cell in cells {
        let nodes: Range<Int> = scene.nodeRange(ofCell: cell)
        let root: ViewID = translator.add(nodes.lowerBound, under: nil, in: &tree)
        slots.append(
          Slot(
            root: Shown(view: root, node: nodes.lowerBound), run: root.index..<root.index + Int32(nodes.count)
          ))
      }
    }
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    for slot in range { tree.layOut(slots[slot].root.view, width: viewport.width, height: viewport.height) }
  }

  func apply(_ edits: [Edit]) {
    withTranslator { translator in
      for edit in edits {
        let root: Int = scene.nodeRange(ofCell: edit.cell).lowerBound
        translator.apply(edit.change, to: &slots[edit.slot].root, giving: root, in: &tree)
        switch edit.change {
        case .insert, .remove, .replace: slots[edit.slot].run = nil
        case .update, .rebind: break
        }
      }
    }
  }

  func writeFrames(of range: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var next: Int = 0
    func write(_ view: Subview) {
      frames[next] = view.record.pointee.frame
      next += 1
    }
    for slot in range {
      if let run = slots[slot].run {
        for index in run { write(tree[ViewID(index: index)]) }
      } else {
        for view in sequence(first: tree[slots[slot].root.view], next: { $0.successor }) { write(view) }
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
