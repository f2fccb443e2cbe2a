import BenchSupport
import FlexLibrary
import Testing

@Suite struct StorageTests {
  /// An empty box has no interior until it needs one, and large trees take larger blocks of
  /// memory. No node may overwrite another's memory when the empty ones gain children later.
  @Test(arguments: [(1, 700), (2, 3000), (3, 40_000)] as [(UInt64, Int)])
  func everyNodeKeepsItsOwnChildren(seed: UInt64, count: Int) {
    var random = SeededRandom(seed: seed)
    let tree = FlexTree()
    var column = FlexStyle()
    column.flexDirection = .column
    let root = tree.makeNode(column)
    var boxes: [FlexTree.NodeID] = []
    var children: [Int: FlexTree.NodeID] = [:]
    func height(_ index: Int) -> Float { Float(1 + index % 7) }
    func fill(_ index: Int) {
      var style = FlexStyle()
      style.height = .points(height(index))
      let child = tree.makeNode(FlexStyle(), appendingTo: boxes[index])
      _ = tree.makeNode(style, appendingTo: child)
      children[index] = child
    }
    while boxes.count < count {
      let areEmpty = random.next() % 2 == 0
      for _ in 0...random.next() % 300 {
        boxes.append(tree.makeNode(FlexStyle(), appendingTo: root))
        if !areEmpty { fill(boxes.count - 1) }
      }
    }
    tree.layout(root, in: Viewport(width: 100))
    for index in boxes.indices where children[index] == nil { fill(index) }
    tree.layout(root, in: Viewport(width: 100))

    let wrong = boxes.indices.filter {
      tree.children(of: boxes[$0]) != [children[$0]] || tree.parent(of: boxes[$0]) != root
        || tree.frame(of: boxes[$0]).height != height($0)
    }
    #expect(wrong.isEmpty)
  }
}
