import LayoutEngine

/// How the nodes of an imported scene are related. Some are boxes of the page, and the import added the others.
struct PageOutline {
  struct Node {
    /// Where the page had the box, relative to its cell.
    let frame: Frame?
    let subtreeSize: Int
    let children: [Int]
    var parent: Int?
    /// The nearest ancestor that is a box of the page.
    var outerBox: Int?
    /// Of the boxes in the flow of that ancestor, the one before this.
    var previousBox: Int?
    /// The last of the boxes in this one's flow.
    var lastBox: Int?
  }

  private(set) var nodes: [Node]

  init(_ page: ImportedPage) {
    let scene: Scene = page.scene
    nodes = scene.nodes.indices.map {
      Node(
        frame: page.boxes[$0].frame, subtreeSize: Int(scene.nodes[$0].subtreeSize),
        children: scene.children(of: $0))
    }
    for index in nodes.indices {
      let (isBox, outer): (Bool, Int?) = (nodes[index].frame != nil, nodes[index].outerBox)
      for child in nodes[index].children {
        (nodes[child].parent, nodes[child].outerBox) = (index, isBox ? index : outer)
      }
      guard isBox, let outer else { continue }
      nodes[index].previousBox = nodes[outer].lastBox
      if scene.style(of: scene.nodes[index]).position != .absolute { nodes[outer].lastBox = index }
    }
  }
}

/// Lets one rule serve widths and heights.
enum PageAxis: CaseIterable {
  case horizontal, vertical

  typealias LengthPath = WritableKeyPath<FlexStyle, FlexStyle.Length>

  var size: LengthPath { self == .horizontal ? \.width : \.height }
  var minimum: LengthPath { self == .horizontal ? \.minWidth : \.minHeight }
  var maximum: LengthPath { self == .horizontal ? \.maxWidth : \.maxHeight }
  var startInset: LengthPath { self == .horizontal ? \.inset.left : \.inset.top }
  var endInset: LengthPath { self == .horizontal ? \.inset.right : \.inset.bottom }
  var paddings: [LengthPath] {
    self == .horizontal ? [\.padding.left, \.padding.right] : [\.padding.top, \.padding.bottom]
  }

  var borders: [WritableKeyPath<FlexStyle, Float>] {
    self == .horizontal ? [\.border.left, \.border.right] : [\.border.top, \.border.bottom]
  }

  func isMain(in container: FlexStyle) -> Bool {
    container.display == .flex
      && [.row, .rowReverse].contains(container.flexDirection) == (self == .horizontal)
  }
}
