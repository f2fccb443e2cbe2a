import LayoutEngine

// Flows and grids, whose children are in lines. A guide stands for each line in turn.
extension CellWriter {
  /// The guide that ends up as the last line. It is the container's natural guide, which is free for this:
  /// the container's natural height is computed from the last line, and only then replaces it.
  func lastLine(of parent: Int) -> Int { naturalGuide(of: parent) }

  func writeFlowLines(_ flow: Int, into plan: inout PlanBuilder) {
    plan.wrap(
      nodes.children(of: flow), in: flow, insets: nodes[flow].padding, spacing: nodes[flow].spacing,
      lineSpacing: nodes[flow].lineSpacing, lastLine: lastLine(of: flow))
  }

  /// Sizes and places a grid's children horizontally. The source must be the grid's inner width.
  /// No block is written for a column itself, so empty columns cost nothing.
  func writeGridColumns(_ grid: Int, into plan: inout PlanBuilder) {
    let (columns, spacing): (Int32, Float) = (nodes[grid].columns, nodes[grid].spacing)
    let allColumns: Int = plan.addGuide()
    plan.size(allColumns, .horizontal, .inset(by: spacing * Float(columns - 1)))
    let oneColumn: Int = divide(allColumns, by: columns, along: .horizontal, into: &plan)
    var column: Int32 = 0
    for child in nodes.children(of: grid) {
      plan.size(child, .horizontal, atLeastPadding(of: child, .horizontal)) { $0.match(lengthOf: oneColumn) }
      plan.place(child, .horizontal, Block.Alignment(share: 0, offset: Float(column) * spacing)) {
        $0.offset(byLengthOf: oneColumn, times: Float(column))
      }
      column = column + 1 == columns ? 0 : column + 1
    }
  }

  /// Places a grid's children vertically. For each row, the guide moves down and takes the tallest child's
  /// height.
  func writeGridRows(_ grid: Int, into plan: inout PlanBuilder) {
    let line: Int = lastLine(of: grid)
    let columns: Int = Int(nodes[grid].columns)
    var rest: NodeBuffer.Children = nodes.children(of: grid)
    for first in stride(from: 0, to: Int(nodes[grid].childCount), by: columns) {
      plan.place(line, .vertical) {
        $0.reset(origin: nodes[grid].padding.top)
        if first > 0 { $0.align(after: line, gap: nodes[grid].spacing) }
      }
      plan.size(line, .vertical) { height in
        height.reset()
        for child in rest.prefix(columns) { height.atLeast(lengthOf: child) }
      }
      for _ in 0..<columns {
        guard let child = rest.next() else { break }
        plan.place(child, .vertical) { $0.align(with: line) }
      }
    }
  }
}
