import FlowLibrary
import Testing

@Suite struct WalkingTests {
  @Test func framesAreVisitedInPreOrderAndOnlyBelowTheGivenView() {
    var tree = ViewTree()
    let root = tree.add(StackLayout(.vertical, spacing: 0))
    let grid = tree.add(GridLayout(columns: 2, spacing: 10), sizing: Sizing(width: .fill), to: root)
    let last = tree.addBox(5, 5, to: root)
    let tiles = [10, 30, 20].map { tree.add(sizing: Sizing(width: .fill, height: .fixed($0)), to: grid) }
    tree.layOut(root, width: 110)

    var visited: [ViewID] = []
    tree.forEachFrame(from: root) { view, _ in visited.append(view) }
    #expect(visited == [root, grid] + tiles + [last])

    var frames: [[Float]] = []
    tree.forEachFrame(from: grid) { frames.append([$1.x, $1.y, $1.width, $1.height]) }
    #expect(frames == [[0, 0, 110, 60], [0, 0, 50, 10], [60, 0, 50, 30], [0, 40, 50, 20]])

    let links = [
      tree.firstChild(of: root), tree.nextSibling(of: grid), tree.nextSibling(of: last),
      tree.firstChild(of: last),
    ]
    #expect(links == [grid, last, nil, nil])
  }
}
