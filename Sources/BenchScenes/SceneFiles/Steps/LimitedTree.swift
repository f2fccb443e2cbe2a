import BenchSupport
import LayoutEngine

/// A trace's tree that stays within the limits on levels and grid tracks. It keeps upper bounds of both, so that only
/// a tree near a limit is searched.
struct LimitedTree {
  var tree: TraceTree
  /// For each node, at least the number of levels that it and its descendants have.
  private var heights: [Int] = []
  private var tracks: TrackCheck.Bound = TrackCheck.Bound()

  init(_ root: Element) throws {
    tree = try TraceTree(root)
    addNewNodes()
  }

  /// Whether `checkTracks` can find anything.
  var mayNeedTooManyTracks: Bool { !tracks.isWithinLimit }

  func checkTracks() throws { try TrackCheck.run(on: tree.root) }

  /// The root's level is 1.
  func level(of node: Int) -> Int { ancestry(of: node).count }

  mutating func apply(_ change: Trace.Change) throws {
    if case .style(let style, let id) = change {
      tracks.add(style, replacing: tree.boxes[try tree.number(of: id)].element.style)
    }
    guard let made = try tree.apply(change), made.parent >= 0 else { return }
    addNewNodes()
    let path: [Int] = ancestry(of: Int(made.node))
    if path.count - 1 + heights[path[0]] > Limits.levels { measure(tree.subtree(path[0])) }
    guard path.count - 1 + heights[path[0]] <= Limits.levels else { throw Fault.tooDeep }
    for (child, parent) in zip(path, path.dropFirst()) {
      heights[parent] = max(heights[parent], heights[child] + 1)
    }
  }

  /// The node, and then its ancestors up to the root.
  private func ancestry(of node: Int) -> [Int] { Array(sequence(first: node) { tree.boxes[$0].parent }) }

  private mutating func addNewNodes() {
    let new: Range<Int> = heights.count..<tree.boxes.count
    heights += repeatElement(1, count: new.count)
    measure(Array(new))
    for node in new { tracks.add(tree.boxes[node].element.style ?? FlexStyle()) }
  }

  private mutating func measure(_ preorder: [Int]) {
    for node in preorder.reversed() {
      heights[node] = 1 + tree.boxes[node].children.reduce(0) { max($0, heights[$1]) }
    }
  }
}
