import Foundation
import LayoutEngine

extension ReferenceLayout {
  /// For a node whose height is final: gives its `fill` children their heights, and places its descendants.
  mutating func placeChildren(of index: Int) {
    let children: [Int] = shownChildren(of: index)
    switch scene.nodes[index].kind {
    case .box, .text, .flex, .flow, .grid, .masonry: break
    case .row: placeRow(children, of: index)
    case .column: placeColumn(children, of: index)
    case .overlay: placeLayers(children, of: index)
    case .radial: placeOnCircle(children, of: index)
    case .fits: for child in children { place(child, in: index, x: 0, y: 0) }
    }
    for child in children { placeChildren(of: child) }
  }

  /// `x` and `y` are measured from the corner of the parent's inner area.
  mutating func place(_ child: Int, in parent: Int, x: Double, y: Double) {
    self[child].x = Double(scene.nodes[parent].padding.leading) + x
    self[child].y = Double(scene.nodes[parent].padding.top) + y
  }

  private mutating func placeRow(_ children: [Int], of index: Int) {
    let node: Node = scene.nodes[index]
    let starts: [Double] = run(of: children.map { self[$0].width }, in: innerWidth(of: index), node: node)
    for (child, x) in zip(children, starts) {
      if fillsHeight(child) { setHeight(of: child, to: innerHeight(of: index)) }
      let y: Double =
        fillsHeight(child) ? 0 : offset(node.align, free: innerHeight(of: index) - self[child].height)
      place(child, in: index, x: x, y: y)
    }
  }

  private mutating func placeColumn(_ children: [Int], of index: Int) {
    let node: Node = scene.nodes[index]
    let fillers: [Int] = children.filter(fillsHeight)
    let extra: (Int) -> Double = share(
      of: innerHeight(of: index) - stackedHeight(of: children, spacing: node.spacing), among: fillers)
    for child in fillers {
      setHeight(of: child, to: Double(scene.nodes[child].padding.vertical) + extra(child))
    }
    let starts: [Double] = run(of: children.map { self[$0].height }, in: innerHeight(of: index), node: node)
    for (child, y) in zip(children, starts) {
      place(child, in: index, x: offset(node.align, free: innerWidth(of: index) - self[child].width), y: y)
    }
  }

  private mutating func placeLayers(_ children: [Int], of index: Int) {
    for child in children {
      if fillsHeight(child) { setHeight(of: child, to: innerHeight(of: index)) }
      let layer: Node = scene.nodes[child]
      let (x, y): (Float, Float) = child == children.first ? (0, 0) : (layer.x, layer.y)
      place(
        child, in: index, x: Double(x) * (innerWidth(of: index) - self[child].width),
        y: Double(y) * (innerHeight(of: index) - self[child].height))
    }
  }

  private mutating func placeOnCircle(_ children: [Int], of index: Int) {
    let node: Node = scene.nodes[index]
    for (position, child) in children.enumerated() {
      let angle: Double =
        (Double(node.startAngle) + 360 * Double(position) / Double(children.count)) * .pi / 180
      place(
        child, in: index,
        x: (innerWidth(of: index) - self[child].width) / 2 + Double(node.radius) * cos(angle),
        y: (innerHeight(of: index) - self[child].height) / 2 + Double(node.radius) * sin(angle))
    }
  }

  /// Where each of `lengths` starts along the axis of a row or column.
  private func run(of lengths: [Double], in inner: Double, node: Node) -> [Double] {
    let free: Double = inner - lengths.reduce(gaps(node.spacing, between: lengths.count), +)
    var cursor: Double = 0
    var gap: Double = Double(node.spacing)
    switch node.justify {
    case .start: break
    case .center: cursor = free / 2
    case .end: cursor = free
    case .between: if lengths.count > 1 { gap += max(0, free) / Double(lengths.count - 1) }
    }
    return lengths.map { length in
      defer { cursor += length + gap }
      return cursor
    }
  }

  private func offset(_ align: Node.Align, free: Double) -> Double {
    switch align {
    case .start: 0
    case .center: free / 2
    case .end: free
    }
  }
}
