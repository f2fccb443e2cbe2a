import Testing

@testable import FlexLibrary

@Suite struct MovingTests {
  /// Both a narrow column and one that is wide enough to log its changes.
  private static let counts = [4, 40]

  /// A column of rows that are 10 high, each with a child, which is laid out and tracks its frames.
  private struct List {
    let tree = FlexTree()
    let root: FlexTree.NodeID
    let rows: [FlexTree.NodeID]

    init(count: Int) {
      let (tree, root) = (tree, tree.makeNode(FlexStyle().styled { $0.flexDirection = .column }))
      let style = tree.register(FlexStyle().height(10))
      self.root = root
      rows = (0..<count).map { _ in tree.makeNode(style, appendingTo: root) }
      for row in rows { _ = tree.makeNode(FlexStyle().width(5), appendingTo: row) }
      tree.layout(root, in: Viewport(width: 100))
      tree.trackChangedFrames()
    }

    /// Lays out, and gives the top of each node whose frame changed.
    func changedTops() -> [FlexTree.NodeID: Float] {
      tree.layout(root, in: Viewport(width: 100))
      var tops: [FlexTree.NodeID: Float] = [:]
      tree.forEachChangedFrame { node, _, frame in #expect(tops.updateValue(frame.y, forKey: node) == nil) }
      return tops
    }
  }

  @Test(arguments: counts) func aMoveChangesOnlyTheRowsThatItPasses(count: Int) {
    let list = List(count: count)
    let rows = list.rows
    #expect(list.changedTops().isEmpty)
    list.tree.move(rows[0], into: list.root, at: 2)
    #expect(list.changedTops() == [rows[1]: 0, rows[2]: 10, rows[0]: 20])
    list.tree.move(rows[0], by: -1)
    #expect(list.changedTops() == [rows[0]: 10, rows[2]: 20])
    #expect(list.tree.children(of: list.root).prefix(4) == [rows[1], rows[0], rows[2], rows[3]])
    #expect(list.changedTops().isEmpty)
  }

  @Test(arguments: counts) func aNewNodeIsListedAndARemovedOneIsNot(count: Int) {
    let list = List(count: count)
    list.tree.remove(list.rows[1])
    let new = list.tree.makeNode(FlexStyle().height(10))
    list.tree.insert(new, into: list.root, at: 1)
    #expect(list.changedTops() == [new: 10])
  }

  @Test(arguments: counts) func aTallerRowMovesOnlyThoseBelowIt(count: Int) {
    let list = List(count: count)
    let (row, last, top) = (list.rows[count - 2], list.rows[count - 1], Float(10 * count - 20))
    list.tree.setStyle(list.tree.register(FlexStyle().height(15)), of: row)
    #expect(
      list.changedTops() == [list.root: 0, row: top, list.tree.children(of: row)[0]: 0, last: top + 15])
  }

  @Test func aRowThatWrapsLaysOutOnlyTheLinesNearAChange() {
    let tree = FlexTree()
    let (row, tile) = (tree.makeNode(FlexStyle().wrap()), FlexStyle().size(width: 30, height: 10))
    let tiles = (0..<300).map { _ in tree.makeNode(tile, appendingTo: row) }
    tree.layout(row, in: Viewport(width: 100))
    // A layout that reached these would mend their frames.
    for far in [tiles[140], tiles[160]] { tree.solver[far].frame.x = -1 }

    tree.setStyle(tile.width(35), of: tiles[150])
    let new = tree.makeNode(tile, appendingTo: row)
    tree.layout(row, in: Viewport(width: 100))
    #expect([140, 151, 160].map { tree.frame(of: tiles[$0]).x } == [-1, 35, -1])
    #expect(tree.frame(of: new).y == 1000 && tree.frame(of: row).height == 1010)
  }

  @Test(arguments: counts) func aChangeThatIsUndoneListsNothing(count: Int) {
    let list = List(count: count)
    list.tree.move(list.rows[0], by: 3)
    list.tree.layout(list.root, in: Viewport(width: 100))
    list.tree.move(list.rows[0], by: -3)
    #expect(list.changedTops().isEmpty)
  }
}
