import LayoutEngine

extension ReferenceLayout {
  /// Gives a node and its descendants the height that each has on its own, where `fill` counts as `hug`.
  ///
  /// The children of a flow, a grid or a masonry are placed here too, because their positions decide the
  /// height.
  mutating func findHeight(of index: Int) {
    let node: Node = scene.nodes[index]
    let children: [Int] = shownChildren(of: index)
    for child in children { findHeight(of: child) }
    let hugging: Double = Double(node.padding.vertical) + contentHeight(of: index, children: children)
    if node.aspect > 0 {
      setHeight(of: index, to: self[index].width / Double(node.aspect))
    } else if case .points(let points) = node.height {
      setHeight(of: index, to: Double(points))
    } else {
      setHeight(of: index, to: hugging)
    }
  }

  mutating func setHeight(of index: Int, to height: Double) {
    self[index].height = max(height, Double(scene.nodes[index].padding.vertical))
  }

  func fillsHeight(_ index: Int) -> Bool {
    scene.nodes[index].height == .fill && scene.nodes[index].aspect == 0
  }

  /// The height of a column's children and their spacing, where a `fill` child counts its padding only.
  func stackedHeight(of children: [Int], spacing: Float) -> Double {
    children.reduce(gaps(spacing, between: children.count)) {
      $0 + (fillsHeight($1) ? Double(scene.nodes[$1].padding.vertical) : self[$1].height)
    }
  }

  private mutating func contentHeight(of index: Int, children: [Int]) -> Double {
    let node: Node = scene.nodes[index]
    let tallest: Double = children.map { self[$0].height }.max() ?? 0
    switch node.kind {
    case .box, .text, .flex:
      return node.content.map { Double(measurer.size(of: $0, width: Float(self[index].width)).height) } ?? 0
    case .row, .fits: return tallest
    case .radial: return 2 * Double(node.radius) + tallest
    case .overlay: return children.first.map { self[$0].height } ?? 0
    case .column: return stackedHeight(of: children, spacing: node.spacing)
    case .flow: return placeLines(children, of: index)
    case .grid: return placeGrid(children, of: index)
    case .masonry: return placeMasonry(children, of: index)
    }
  }

  private mutating func placeLines(_ children: [Int], of index: Int) -> Double {
    let node: Node = scene.nodes[index]
    var x: Double = 0
    var top: Double = 0
    var bottom: Double = 0
    for child in children {
      if child != children.first, x + self[child].width > innerWidth(of: index) + Double(fitTolerance) {
        (x, top) = (0, bottom + Double(node.lineSpacing))
      }
      place(child, in: index, x: x, y: top)
      x += self[child].width + Double(node.spacing)
      bottom = max(bottom, top + self[child].height)
    }
    return bottom
  }

  private mutating func placeGrid(_ children: [Int], of index: Int) -> Double {
    let node: Node = scene.nodes[index]
    var top: Double = 0
    var bottom: Double = 0
    for (position, child) in children.enumerated() {
      let column: Int = position % Int(node.columns)
      if column == 0, position > 0 { top = bottom + Double(node.spacing) }
      place(child, in: index, x: Double(column) * (columnWidth(of: index) + Double(node.spacing)), y: top)
      bottom = max(bottom, top + self[child].height)
    }
    return bottom
  }

  private mutating func placeMasonry(_ children: [Int], of index: Int) -> Double {
    let node: Node = scene.nodes[index]
    guard !children.isEmpty else { return 0 }
    // Columns past the number of children stay empty.
    var ends: ColumnEnds<Double> = ColumnEnds(count: min(Int(node.columns), children.count), end: 0)
    for child in children {
      let column: Int = ends.firstColumn(endingBy: ends.shortest + Double(fitTolerance))
      let top: Double = ends.all[column]
      place(child, in: index, x: Double(column) * (columnWidth(of: index) + Double(node.spacing)), y: top)
      ends.set(column, to: top + (self[child].height + Double(node.spacing)))
    }
    return (ends.all.max() ?? 0) - Double(node.spacing)
  }
}
