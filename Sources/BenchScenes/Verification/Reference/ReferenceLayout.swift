import LayoutEngine

/// The rules of `docs/scenes.md` for one cell, in double precision. It is written to be easy to check, not
/// fast.
///
/// No width depends on a height, so four walks of the tree are enough: natural widths from the leaves up,
/// widths from the root down, heights up, and positions down.
struct ReferenceLayout {
  struct Box {
    var x: Double = 0
    var y: Double = 0
    var width: Double = 0
    var height: Double = 0
    var naturalWidth: Double = 0
    /// False for the children that a `fits` hides, and for their descendants.
    var isShown: Bool = false
  }

  let scene: Scene
  let measurer: TextMeasurer
  let range: Range<Int>
  private var boxes: [Box]

  /// The frames of a cell that has no `flex` nodes.
  static func frames(ofCell cell: Int, in scene: Scene, viewport: Viewport, measurer: TextMeasurer) -> [Frame]
  {
    let range: Range<Int> = scene.nodeRange(ofCell: cell)
    var layout: ReferenceLayout = ReferenceLayout(
      scene: scene, measurer: measurer, range: range, boxes: Array(repeating: Box(), count: range.count))
    let root: Int = range.lowerBound
    layout.findNaturalWidths()
    layout.setWidth(of: root, to: Double(viewport.width))
    layout.findHeight(of: root)
    if let height = viewport.height { layout.setHeight(of: root, to: Double(height)) }
    layout.placeChildren(of: root)
    layout.moveTiedLayers()
    if scene.direction == .rtl { layout.mirror() }
    return layout.boxes.map {
      Frame(x: Float($0.x), y: Float($0.y), width: Float($0.width), height: Float($0.height))
    }
  }

  subscript(index: Int) -> Box {
    get { boxes[index - range.lowerBound] }
    set { boxes[index - range.lowerBound] = newValue }
  }

  func shownChildren(of index: Int) -> [Int] { scene.children(of: index).filter { self[$0].isShown } }

  func innerWidth(of index: Int) -> Double {
    self[index].width - Double(scene.nodes[index].padding.horizontal)
  }

  func innerHeight(of index: Int) -> Double {
    self[index].height - Double(scene.nodes[index].padding.vertical)
  }

  /// The spacing between `count` neighbours.
  func gaps(_ spacing: Float, between count: Int) -> Double { Double(spacing) * Double(max(0, count - 1)) }

  /// What a `fill` child gets beyond its padding, when `free` is left for all of `fillers`.
  func share(of free: Double, among fillers: [Int]) -> (Int) -> Double {
    let nodes: [Node] = scene.nodes
    let weights: Double = fillers.reduce(0) { $0 + Double(nodes[$1].weight) }
    return { max(0, free) * Double(nodes[$0].weight) / weights }
  }

  private mutating func mirror() {
    for parent in range {
      for child in shownChildren(of: parent) {
        self[child].x = self[parent].width - self[child].x - self[child].width
      }
    }
  }
}
