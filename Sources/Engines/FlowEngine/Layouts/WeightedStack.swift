/// How much of the free space in a `WeightedStack` a subview that fills gets, relative to the others.
enum Weight: LayoutValueKey {
  static var defaultValue: Int32 { 1 }
}

/// A scene's row or column with weights, percentages or justification, which `StackLayout` does not have.
struct WeightedStack: Layout {
  struct Cache {
    fileprivate var totalWeight: Double = 0
    /// The spacing, and the padding of the filling subviews.
    fileprivate var reserved: Double
    /// The total length of the other subviews at the last width. Placing usually asks for the same width
    /// again.
    fileprivate var taken: (width: Float, length: Double) = (-1, 0)
  }

  let axis: Axis
  let alignment: Alignment
  let justify: Node.Justify
  let spacing: Float

  func makeCache(subviews: Subviews) -> Cache {
    var cache: Cache = Cache(reserved: subviews.gaps(of: spacing))
    for subview in subviews where fills(subview) {
      cache.totalWeight += Double(subview[Weight.self])
      cache.reserved += Double(padding(of: subview))
    }
    return cache
  }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size {
    let width: Float = proposal.width ?? idealWidth(subviews: subviews, cache: &cache)
    let least: Double = leastLength(of: subviews, atWidth: width, cache: &cache)
    guard axis == .horizontal else { return Size(width: width, height: Float(least)) }
    var tallest: Float = 0
    for subview in subviews {
      let offer: Float = fills(subview) ? share(of: Double(width) - least, for: subview, cache) : width
      tallest = max(tallest, subview.sizeThatFits(Proposal(width: offer, height: nil)).height)
    }
    return Size(width: width, height: tallest)
  }

  func idealWidth(subviews: Subviews, cache: inout Cache) -> Float {
    guard axis == .horizontal else { return subviews.reduce(0) { max($0, $1.idealWidth) } }
    return subviews.naturalRowWidth(spacing: spacing)
  }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {
    let size: Size = Size(width: bounds.width, height: bounds.height)
    let length: Float = axis.along(size)
    let free: Double = Double(length) - leastLength(of: subviews, atWidth: bounds.width, cache: &cache)
    let spare: Double = cache.totalWeight > 0 ? min(0, free) : free
    let spread: Double = justify == .between ? max(0, spare) / Double(max(1, subviews.count - 1)) : 0
    var offset: Double = justify == .center ? spare / 2 : justify == .end ? spare : 0
    for subview in subviews {
      let offer: Proposal = axis.proposal(
        along: fills(subview) ? share(of: free, for: subview, cache) : length,
        across: axis.across(size))
      let staysAtTop: Bool = axis == .horizontal && subview.sizing.height == .fill
      offset += Double(
        axis.place(
          subview, at: offset, in: bounds, alignment: staysAtTop ? .leading : alignment, proposal: offer))
      offset += Double(spacing) + spread
    }
  }

  @inline(__always) private func fills(_ subview: Subview) -> Bool { axis.along(subview.sizing) == .fill }

  @inline(__always) private func padding(of subview: Subview) -> Float {
    axis == .horizontal ? subview.sizing.padding.horizontal : subview.sizing.padding.vertical
  }

  @inline(__always) private func share(of free: Double, for subview: Subview, _ cache: Cache) -> Float {
    let part: Double = max(0, free) * Double(subview[Weight.self]) / cache.totalWeight
    return padding(of: subview) + Float(part)
  }

  /// The total length if the subviews that fill get only their padding.
  private func leastLength(of subviews: Subviews, atWidth width: Float, cache: inout Cache) -> Double {
    if cache.taken.width != width {
      var length: Double = 0
      for subview in subviews where !fills(subview) {
        length += Double(axis.along(subview.sizeThatFits(Proposal(width: width, height: nil))))
      }
      cache.taken = (width, length)
    }
    return cache.reserved + cache.taken.length
  }
}

extension Subviews {
  /// The natural width of a scene's row. It is rounded up, so that the content fits when it is offered that
  /// width.
  func naturalRowWidth(spacing: Float) -> Float {
    let exact: Double = reduce(gaps(of: spacing)) { sum, subview in
      sum + Double(subview.sizing.width == .fill ? subview.sizing.padding.horizontal : subview.idealWidth)
    }
    return Double(Float(exact)) < exact ? Float(exact).nextUp : Float(exact)
  }

  fileprivate func gaps(of spacing: Float) -> Double { Double(spacing) * Double(Swift.max(0, count - 1)) }
}
