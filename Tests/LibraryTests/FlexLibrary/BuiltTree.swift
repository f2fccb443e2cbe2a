import BenchScenes
import LayoutEngine

@testable import FlexLibrary

/// One cell of a scene, built through `FlexTree`'s public calls.
struct BuiltTree {
  private final class Measurer: FlexMeasurer {
    let text: TextMeasurer

    init(text: TextMeasurer) { self.text = text }

    func size(ofContent id: Int32, width: Float) -> Size {
      text.size(of: ContentID(rawValue: id), width: width)
    }
    func minContentWidth(ofContent id: Int32) -> Float { text.minContentWidth(of: ContentID(rawValue: id)) }
    func baseline(ofContent id: Int32) -> Float? { text.baseline(of: ContentID(rawValue: id)) }
  }

  let tree: FlexTree
  /// In pre-order.
  private(set) var nodes: [FlexTree.NodeID] = []

  init(cell: Int, of scene: Scene, usesFastPaths: Bool = true) {
    self.init(
      cell: cell, of: scene, measurer: Measurer(text: TextMeasurer(scene: scene)),
      usesFastPaths: usesFastPaths)
  }

  init(cell: Int, of scene: Scene, measurer: any FlexMeasurer, usesFastPaths: Bool) {
    tree = FlexTree(measurer: measurer, usesFastPaths: usesFastPaths)
    _ = build(scene.nodeRange(ofCell: cell).lowerBound, of: scene)
  }

  func frames(in viewport: Viewport, direction: Direction = .ltr) -> [Frame] {
    tree.layout(nodes[0], in: viewport, direction: direction)
    return nodes.map(tree.frame(of:))
  }

  private mutating func build(_ index: Int, of scene: Scene) -> FlexTree.NodeID {
    let style = scene.style(of: scene.nodes[index])
    let node =
      scene.nodes[index].content.map { tree.makeLeaf(style, contentID: $0.rawValue) } ?? tree.makeNode(style)
    nodes.append(node)
    for child in scene.children(of: index) { tree.insert(build(child, of: scene), into: node) }
    return node
  }
}

/// Lays out each cell once in a new tree, with or without the fast paths.
struct FreshTrees: Referee {
  var usesFastPaths = true

  func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) -> [[Frame]] {
    cells.map {
      BuiltTree(cell: $0, of: scene, usesFastPaths: usesFastPaths).frames(
        in: viewport, direction: scene.direction)
    }
  }
}
