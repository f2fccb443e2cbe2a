import FlexLibrary
import LayoutEngine

/// The plainest use of `FlexTree`: `makeNode`, `makeLeaf` with closures, `insert`, `layout` and `frame(of:)`. It
/// shows the speed that an app gets without any of the faster calls. A changed cell is built anew.
struct PlainFlexTreeEngine: Engine {
  let info: EngineInfo = EngineInfo(
    name: "flextree", summary: "FlexTree through its simplest calls, with closures for each leaf",
    features: [.kind(.flex), .rightToLeft, .viewportHeight])

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    PlainFlexTreeContext(scene: scene, cells: cells, measurer: measurer)
  }
}

private final class PlainFlexTreeContext: EngineContext {
  private let scene: Scene
  private let measurer: TextMeasurer
  private let tree: FlexTree = FlexTree()
  /// The nodes of each cell, in pre-order.
  private var slots: [[FlexTree.NodeID]] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    slots = cells.map(build(cell:))
  }

  func layout(_ range: Range<Int>, in viewport: Viewport) {
    for nodes in slots[range] { tree.layout(nodes[0], in: viewport, direction: scene.direction) }
  }

  func apply(_ edits: [Edit]) {
    for edit in edits {
      tree.remove(slots[edit.slot][0])
      slots[edit.slot] = build(cell: edit.cell)
    }
  }

  func writeFrames(of range: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var written: Int = 0
    for nodes in slots[range] {
      for node in nodes {
        frames[written] = tree.frame(of: node)
        written += 1
      }
    }
  }

  private func build(cell: Int) -> [FlexTree.NodeID] {
    let range: Range<Int> = scene.nodeRange(ofCell: cell)
    var nodes: [FlexTree.NodeID] = []
    nodes.reserveCapacity(range.count)
    _ = build(at: range.lowerBound, into: &nodes)
    return nodes
  }

  private func build(at index: Int, into nodes: inout [FlexTree.NodeID]) -> FlexTree.NodeID {
    let source: Node = scene.nodes[index]
    let style: FlexStyle = scene.style(of: source)
    let node: FlexTree.NodeID =
      if let content = source.content {
        tree.makeLeaf(
          style,
          content: FlexContent(
            minContentWidth: { [measurer] in measurer.minContentWidth(of: content) },
            baseline: { [measurer] in measurer.baseline(of: content) },
            size: { [measurer] in measurer.size(of: content, width: $0) }))
      } else {
        tree.makeNode(style)
      }
    nodes.append(node)
    var child: Int = index + 1
    for _ in 0..<source.childCount {
      tree.insert(build(at: child, into: &nodes), into: node)
      child += Int(scene.nodes[child].subtreeSize)
    }
    return node
  }
}
