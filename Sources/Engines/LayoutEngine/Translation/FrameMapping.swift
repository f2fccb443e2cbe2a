/// Turns the frames of translated cells into those of the original ones.
///
/// It takes 8 bytes a node, so the harness can keep it and release the translated scene.
package struct FrameMapping: Sendable {
  private struct Entry {
    /// The index of the node after this one's last descendant.
    var end: Int32 = 0
    /// Whether the translation added the node.
    var isHelper: Bool
  }

  private var nodes: [Entry] = []
  private var cellStarts: [Int] = [0]

  /// The frames of the original cells, given those of the translated `cells` one after the other.
  ///
  /// Helpers are left out, and their offsets pass to the nodes inside them.
  package func originalFrames(_ frames: [Frame], ofCells cells: some Sequence<Int>) -> [Frame] {
    var result: [Frame] = []
    result.reserveCapacity(frames.count)
    var start: Int = 0
    for cell in cells { start += appendOriginals(ofCell: cell, from: frames[start...], to: &result) }
    return result
  }

  func isHelper(node: Int) -> Bool { nodes[node].isHelper }

  mutating func beginNode(isHelper: Bool) { nodes.append(Entry(isHelper: isHelper)) }

  mutating func endNode(_ index: Int) { nodes[index].end = Int32(nodes.count) }

  mutating func endCell() { cellStarts.append(nodes.count) }

  /// Returns how many of `frames` the cell has.
  private func appendOriginals(ofCell cell: Int, from frames: ArraySlice<Frame>, to result: inout [Frame])
    -> Int
  {
    let range: Range<Int> = cellStarts[cell]..<cellStarts[cell + 1]
    let root: Int = result.count
    result += frames.prefix(range.count)
    guard nodes[range].contains(where: \.isHelper) else { return range.count }
    // Parents come first, so a helper inside another passes both offsets on.
    let shift: Int = root - range.lowerBound
    var kept: Int = root
    for index in range {
      let frame: Frame = result[index + shift]
      guard nodes[index].isHelper else {
        result[kept] = frame
        kept += 1
        continue
      }
      var child: Int = index + 1
      while child < nodes[index].end {
        result[child + shift].x += frame.x
        result[child + shift].y += frame.y
        child = Int(nodes[child].end)
      }
    }
    result.removeLast(result.count - kept)
    if nodes[range.lowerBound].isHelper { (result[root].x, result[root].y) = (0, 0) }
    return range.count
  }
}
