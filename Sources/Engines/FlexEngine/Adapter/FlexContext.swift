import LayoutEngine

/// One tree of boxes for each cell, with one box for each node.
final class FlexContext: EngineContext {
  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var store: BoxStore = BoxStore()
  @exclusivity(unchecked) private var slots: [Slot] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer, usesFastPaths: Bool) {
    self.scene = scene
    self.measurer = measurer
    store.usesFastPaths = usesFastPaths
    slots = cells.map { store.makeSlot(for: $0, of: scene) }
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    let leaves: LeafMeasurer = .scene(.passUnretained(measurer))
    for index in range {
      let slot: Slot = slots[index]
      if let height = slot.coreHeight { slot.root.style.height = viewport.height == nil ? height : .auto }
      store.layOut(slot.root, in: viewport, direction: scene.direction, leaves: leaves)
    }
  }

  func apply(_ edits: [Edit]) {
    for edit in edits { store.apply(edit, to: &slots[edit.slot], of: scene) }
  }

  func writeFrames(of range: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var count: Int = 0
    for index in range {
      slots[index].root.forEachInSubtree { box in
        frames[count] = box.frame
        count &+= 1
      }
    }
  }

  var fastPathNodeCount: Int {
    var count: Int = 0
    for slot in slots {
      slot.root.forEachInSubtree { box in
        if box.style.placement == .inFlow, box.parent?.survey.tookFastPath == true { count += 1 }
      }
    }
    return count
  }
}

/// A cell of a context.
struct Slot {
  let root: Box
  /// Where the cell that it shows starts in the scene's nodes.
  var start: Int
  /// A core root's own height, which a viewport's height overrides.
  var coreHeight: Length?
}
