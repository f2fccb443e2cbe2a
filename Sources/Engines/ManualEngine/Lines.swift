import LayoutEngine

// The containers that break their children into lines or columns: `flow`, `grid` and `masonry`.
// These stacks allow overflow and pair each `begin` with a `finish`, so no `try!` here can fail.
extension Pass {
  /// Lays a `flow` out as a column of rows, each with as many children as fit. Returns the content's height.
  func layOutFlow(_ flow: Int, in inner: Frame) -> Float {
    guard nodes[flow].childCount > 0 else { return 0 }
    let spacing: Float = nodes[flow].spacing
    var lines: Stack = Stack(.column, in: inner, spacing: nodes[flow].lineSpacing, allowsOverflow: true)
    var line: Stack = Stack(.row, in: try! lines.begin(), spacing: spacing, allowsOverflow: true)
    var tallest: Float = 0
    for child in children(of: flow) {
      layOut(child, in: inner.width, cap: inner.width)
      if child > flow + 1, !line.hasRoom(forLength: frames[child].width) {
        try! lines.finish(length: tallest)
        line = Stack(.row, in: try! lines.begin(), spacing: spacing, allowsOverflow: true)
        tallest = 0
      }
      let frame: Frame = try! line.add(sizedItem(child))
      move(child, x: frame.x, y: frame.y, in: flow)
      tallest = max(tallest, frame.height)
    }
    try! lines.finish(length: tallest)
    return lines.usedLength
  }

  /// Lays a `grid` out as a column of rows, each with the same number of children. Returns the content's
  /// height.
  func layOutGrid(_ grid: Int, in inner: Frame) -> Float {
    let columns: Columns = Columns(of: nodes[grid], in: inner)
    var rows: Stack = Stack(.column, in: inner, spacing: nodes[grid].spacing, allowsOverflow: true)
    var rest: NodeBuffer.Children = children(of: grid)
    for _ in stride(from: 0, to: Int(nodes[grid].childCount), by: columns.count) {
      let top: Float = try! rows.begin().y
      var tallest: Float = 0
      for column in 0..<columns.count {
        guard let child = rest.next() else { break }
        layOut(child, width: columns.width)
        move(child, x: columns.x(of: column), y: top, in: grid)
        tallest = max(tallest, frames[child].height)
      }
      try! rows.finish(length: tallest)
    }
    return rows.usedLength
  }

  /// Puts each child under the shortest column. Returns the content's height.
  func layOutMasonry(_ masonry: Int, in inner: Frame) -> Float {
    let columns: Columns = Columns(of: nodes[masonry], in: inner)
    // Columns past the number of children stay empty.
    var heights: ColumnHeights<Double> = ColumnHeights(
      columns: min(columns.count, Int(nodes[masonry].childCount)), zero: 0, infinity: .infinity)
    var bottom: Double = 0
    for child in children(of: masonry) {
      layOut(child, width: columns.width)
      let column: Int = heights.first(atMost: heights.minimum + Double(fitTolerance))
      let top: Double = heights[column]
      move(child, x: columns.x(of: column), y: Float(Double(inner.y) + top), in: masonry)
      bottom = max(bottom, top + Double(frames[child].height))
      heights[column] = top + Double(frames[child].height) + Double(nodes[masonry].spacing)
    }
    return Float(bottom)
  }
}

/// The equal columns of a `grid` or `masonry`.
private struct Columns {
  let count: Int
  let width: Float
  private let start: Double
  private let pitch: Double

  @inline(__always) init(of node: Node, in inner: Frame) {
    let gaps: Double = Double(node.spacing) * Double(node.columns - 1)
    let exactWidth: Double = max(0, Double(inner.width) - gaps) / Double(node.columns)
    count = Int(node.columns)
    width = Float(exactWidth)
    start = Double(inner.x)
    pitch = exactWidth + Double(node.spacing)
  }

  func x(of column: Int) -> Float { Float(start + pitch * Double(column)) }
}
