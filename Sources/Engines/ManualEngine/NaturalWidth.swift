extension Pass {
  /// The width that a node takes when nothing limits it. Every ancestor that hugs asks for it, so it is
  /// stored for the rest of the pass.
  @inline(__always) func naturalWidth(of index: Int) -> Float {
    if case .points(let points) = nodes[index].width { return max(points, nodes[index].padding.horizontal) }
    if naturalSizes[index].width < 0 {
      if let content = nodes[index].content {
        naturalSizes[index] = measurer.size(of: content, width: .infinity)
      } else {
        naturalSizes[index].width = naturalWidth(ofContainer: index)
      }
    }
    return naturalSizes[index].width
  }

  /// The size of a text that may wrap. It is not measured again if its natural size is known and fits.
  @inline(__always) func size(ofText index: Int, content: ContentID, width: Float) -> Size {
    let natural: Size = naturalSizes[index]
    return natural.width >= 0 && natural.width <= width ? natural : measurer.size(of: content, width: width)
  }

  private func naturalWidth(ofContainer index: Int) -> Float {
    let exact: Double = Double(nodes[index].padding.horizontal) + naturalContentWidth(of: index)
    // Rounding down could make a very long line wrap inside the container that hugs it.
    return Double(Float(exact)) < exact ? Float(exact).nextUp : Float(exact)
  }

  private func naturalContentWidth(of index: Int) -> Double {
    let kind: Node.Kind = nodes[index].kind
    let spacing: Double = Double(nodes[index].spacing)
    switch kind {
    case .row, .flow:
      var sum: Double = spacing * Double(max(0, nodes[index].childCount - 1))
      for child in children(of: index) {
        let shares: Bool = kind == .row && nodes[child].fillsWidth
        sum += Double(shares ? nodes[child].padding.horizontal : naturalWidth(of: child))
      }
      return sum
    case .column, .radial:
      var widest: Float = 0
      for child in children(of: index) { widest = max(widest, naturalWidth(of: child)) }
      return Double(widest) + (kind == .radial ? 2 * Double(nodes[index].radius) : 0)
    case .overlay, .fits: return nodes[index].childCount > 0 ? Double(naturalWidth(of: index + 1)) : 0
    case .grid, .masonry: return spacing * Double(nodes[index].columns - 1)
    default: return 0
    }
  }
}
