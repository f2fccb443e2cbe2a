import LayoutEngine

extension ReferenceLayout {
  /// Finds every node's natural width. Children follow their parent, so going backwards finds theirs first.
  mutating func findNaturalWidths() {
    for index in range.reversed() {
      let node: Node = scene.nodes[index]
      let padding: Double = Double(node.padding.horizontal)
      if case .points(let points) = node.width {
        self[index].naturalWidth = max(Double(points), padding)
      } else {
        self[index].naturalWidth = padding + naturalContentWidth(of: index)
      }
    }
  }

  /// Marks a node as shown, gives it a width, and finds the widths of its descendants.
  mutating func setWidth(of index: Int, to width: Double) {
    let node: Node = scene.nodes[index]
    self[index].isShown = true
    self[index].width = max(width, Double(node.padding.horizontal))
    let inner: Double = innerWidth(of: index)
    let children: [Int] = scene.children(of: index)
    switch node.kind {
    case .box, .text, .flex:
      break
    case .column, .flow, .overlay:
      for child in children { setWidth(of: child, to: wantedWidth(of: child, in: inner, isCapped: true)) }
    case .radial:
      for child in children { setWidth(of: child, to: wantedWidth(of: child, in: inner, isCapped: false)) }
    case .grid, .masonry:
      for child in children { setWidth(of: child, to: columnWidth(of: index)) }
    case .fits:
      let fitting: Int? = children.first { naturalWidth(of: $0) <= inner + Double(fitTolerance) }
      if let shown = fitting ?? children.last {
        setWidth(of: shown, to: wantedWidth(of: shown, in: inner, isCapped: true))
      }
    case .row:
      setRowWidths(children, spacing: node.spacing, inner: inner)
    }
  }

  func columnWidth(of index: Int) -> Double {
    let node: Node = scene.nodes[index]
    return max(0, innerWidth(of: index) - gaps(node.spacing, between: Int(node.columns)))
      / Double(node.columns)
  }

  private mutating func setRowWidths(_ children: [Int], spacing: Float, inner: Double) {
    let fillers: [Int] = children.filter { scene.nodes[$0].width == .fill }
    var free: Double = inner - gaps(spacing, between: children.count)
    for child in children {
      if scene.nodes[child].width == .fill {
        free -= Double(scene.nodes[child].padding.horizontal)
      } else {
        setWidth(of: child, to: wantedWidth(of: child, in: inner, isCapped: false))
        free -= self[child].width
      }
    }
    let extra: (Int) -> Double = share(of: free, among: fillers)
    for child in fillers {
      setWidth(of: child, to: Double(scene.nodes[child].padding.horizontal) + extra(child))
    }
  }

  private func wantedWidth(of index: Int, in inner: Double, isCapped: Bool) -> Double {
    switch scene.nodes[index].width {
    case .points(let points): Double(points)
    case .fraction(let fraction): Double(fraction) * inner
    case .fill: inner
    case .hug: isCapped ? min(naturalWidth(of: index), inner) : naturalWidth(of: index)
    }
  }

  private func naturalWidth(of index: Int) -> Double { self[index].naturalWidth }

  private func naturalContentWidth(of index: Int) -> Double {
    let node: Node = scene.nodes[index]
    let children: [Int] = scene.children(of: index)
    switch node.kind {
    case .box, .text, .flex:
      return node.content.map { Double(measurer.size(of: $0, width: .infinity).width) } ?? 0
    case .row:
      return children.reduce(gaps(node.spacing, between: children.count)) { sum, child in
        let fills: Bool = scene.nodes[child].width == .fill
        return sum + (fills ? Double(scene.nodes[child].padding.horizontal) : naturalWidth(of: child))
      }
    case .flow:
      return children.map(naturalWidth).reduce(gaps(node.spacing, between: children.count), +)
    case .column:
      return children.map(naturalWidth).max() ?? 0
    case .overlay, .fits:
      return children.first.map(naturalWidth) ?? 0
    case .grid, .masonry:
      return gaps(node.spacing, between: Int(node.columns))
    case .radial:
      return 2 * Double(node.radius) + (children.map(naturalWidth).max() ?? 0)
    }
  }
}
