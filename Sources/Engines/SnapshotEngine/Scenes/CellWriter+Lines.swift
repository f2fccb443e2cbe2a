import LayoutEngine

// Flows and grids: children hang from a guide that grows to the tallest of a line, then moves below itself.
extension CellWriter {
  /// The guide that ends up as the last line. Nothing reads the natural height of a flow or a grid before
  /// its own height is found from this guide, so the two share a slot.
  func lineGuide(of parent: Int) -> Slot { naturalGuide(of: parent, .vertical) }

  mutating func writeLines(_ flow: Int) {
    let line: Slot = lineGuide(of: flow)
    var previous: Slot?
    enter(flow, .horizontal)
    for child in children(of: flow) {
      let slot: Slot = Slot(child, .horizontal)
      if let previous {
        add(.alignAfter, previous, 1, nodes[flow].spacing)
        add(.wrap, slot)
        add(.place, slot)
        add(.frame, line)
        add(.followWrap, line, nodes[flow].lineSpacing)
      } else {
        add(.place, slot)
        add(.interval, line, nodes[flow].padding.top)
      }
      hang(child, from: line)
      previous = slot
    }
  }

  /// The source is the grid's inner width. Only the columns that have a child cost anything.
  mutating func writeGridColumns(_ grid: Int) {
    let (columns, spacing): (Int32, Float) = (nodes[grid].columns, nodes[grid].spacing)
    let room: Slot = makeGuide()
    add(.fill, room, 1, -spacing * Float(columns - 1))
    let width: Slot = divide(room, by: columns)
    var column: Int32 = 0
    for child in children(of: grid) {
      let slot: Slot = Slot(child, .horizontal)
      add(.size, width, 1, 1)
      fill(slot, atLeast: nodes[child].padding.horizontal)
      add(.shift, width, 0, Float(column))
      add(.place, slot, 0, Float(column) * spacing)
      column = column + 1 == columns ? 0 : column + 1
    }
  }

  mutating func writeGridRows(_ grid: Int) {
    let line: Slot = lineGuide(of: grid)
    var column: Int32 = 0
    for child in children(of: grid) {
      if column > 0 {
        add(.frame, line)
      } else {
        add(.interval, line, nodes[grid].padding.top)
        if child != grid &+ 1 { add(.alignAfter, line, 1, nodes[grid].spacing) }
      }
      hang(child, from: line)
      column = column + 1 == nodes[grid].columns ? 0 : column + 1
    }
  }

  /// The working interval is the child's line so far.
  @inline(__always) private mutating func hang(_ child: Int, from line: Slot) {
    add(.atLeast, Slot(child, .vertical))
    add(.keep, line)
    add(.place, Slot(child, .vertical))
  }
}
