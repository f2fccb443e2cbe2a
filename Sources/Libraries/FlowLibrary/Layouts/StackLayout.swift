/// Subviews in a line. Space is offered by `Priority`, high first, and then to the least flexible first.
///
/// Each subview is offered an equal part of the space that is left. The minimum lengths of subviews with a
/// lower priority are set aside first.
public struct StackLayout: Layout, Sendable {
  /// The order in which subviews are offered space. It is empty when the sizing of each fixes its length.
  public struct Cache {
    fileprivate var ranking: [FlexibleSubview] = []
    /// The last offer to each subview, by position.
    fileprivate var offers: [Float] = []
  }

  /// A subview whose length depends on the offer.
  fileprivate struct FlexibleSubview {
    let subview: Subview
    let position: Int
    let priority: Float
    let minimum: Float
    let flexibility: Float
  }

  private let axis: Axis
  private let alignment: Alignment
  private let spacing: Float?

  /// Without `spacing`, neighbours keep the larger of their `PreferredSpacing`.
  public init(_ axis: Axis, alignment: Alignment = .center, spacing: Float? = nil) {
    self.axis = axis
    self.alignment = alignment
    self.spacing = spacing
  }

  /// Ranks the subviews. A subview's flexibility is its answer to infinity minus its answer to zero.
  public func makeCache(subviews: Subviews) -> Cache {
    var cache: Cache = Cache()
    if !subviews.allSatisfy(isRigid) { updateCache(&cache, subviews: subviews) }
    return cache
  }

  /// Ranks the subviews again, in the memory of the old ranking.
  public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    if !cache.ranking.isEmpty { cache.ranking.removeAll(keepingCapacity: true) }
    guard !subviews.allSatisfy(isRigid) else { return }
    cache.ranking.reserveCapacity(subviews.count)
    for (position, subview) in subviews.enumerated() where !isRigid(subview) {
      let minimum: Float = axis.along(subview.sizeThatFits(axis.proposal(along: 0, across: nil)))
      let maximum: Float = axis.along(subview.sizeThatFits(axis.proposal(along: .infinity, across: nil)))
      cache.ranking.append(
        FlexibleSubview(
          subview: subview, position: position, priority: subview[Priority.self], minimum: minimum,
          flexibility: maximum - minimum))
    }
    cache.ranking.sort {
      ($1.priority, $0.flexibility, $0.position) < ($0.priority, $1.flexibility, $1.position)
    }
    if cache.offers.count != subviews.count { cache.offers = Array(repeating: 0, count: subviews.count) }
  }

  /// Along the axis, the sum of the subviews' lengths and the spacing. Across it, the size of the largest
  /// subview.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Cache) -> Size {
    if let spacing, cache.ranking.isEmpty {
      return axis == .horizontal
        ? RigidStack(axis: .horizontal, spacing: spacing).size(of: subviews, in: proposal)
        : RigidStack(axis: .vertical, spacing: spacing).size(of: subviews, in: proposal)
    }
    var breadth: Float = 0
    let length: Double = walk(subviews, in: proposal, cache: &cache) { subview, _, offer in
      let size: Size = subview.sizeThatFits(offer)
      breadth = max(breadth, axis.across(size))
      return axis.along(size)
    }
    return axis.size(along: Float(length), across: breadth)
  }

  /// The sum of the subviews' ideal widths in a row, and the largest of them in a column.
  public func idealWidth(subviews: Subviews, cache: inout Cache) -> Float {
    guard axis == .horizontal else { return subviews.largestIdealWidth }
    if let spacing { return RigidStack(axis: .horizontal, spacing: spacing).idealWidth(of: subviews) }
    return Float(
      roundingUp: walk(subviews, in: .unspecified, cache: &cache) { view, _, _ in view.idealWidth })
  }

  /// Places the subviews in their original order. Across the axis, each is offered all of `bounds`.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Cache) {
    let proposal: Proposal = axis.proposal(
      along: axis.along(proposal), across: axis.across(Size(width: bounds.width, height: bounds.height)))
    if let spacing, cache.ranking.isEmpty {
      return axis == .horizontal
        ? RigidStack(axis: .horizontal, spacing: spacing).place(subviews, in: bounds, alignment, proposal)
        : RigidStack(axis: .vertical, spacing: spacing).place(subviews, in: bounds, alignment, proposal)
    }
    walk(subviews, in: proposal, cache: &cache) { subview, offset, offer in
      axis.place(subview, at: offset, in: bounds, alignment: alignment, proposal: offer)
    }
  }

  /// Calls `visit` with each subview, its offset and its offer, and adds up the lengths that it returns.
  @discardableResult @inline(__always)
  private func walk(
    _ subviews: Subviews, in proposal: Proposal, cache: inout Cache,
    visit: (Subview, Double, Proposal) -> Float
  ) -> Double {
    let hasOffers: Bool = !cache.ranking.isEmpty && divide(proposal, among: subviews, cache: &cache)
    var offset: Double = 0
    var previous: Subview?
    for (position, subview) in subviews.enumerated() {
      offset += gap(from: previous, to: subview)
      let offer: Proposal =
        hasOffers ? axis.proposal(along: cache.offers[position], across: axis.across(proposal)) : proposal
      offset += Double(visit(subview, offset, offer))
      previous = subview
    }
    return offset
  }

  /// Computes the offers. Returns false if the proposal has no finite length to divide.
  private func divide(_ proposal: Proposal, among subviews: Subviews, cache: inout Cache) -> Bool {
    guard let length = axis.along(proposal), length.isFinite else { return false }
    var left: Double = Double(length) - cache.ranking.reduce(0) { $0 + Double($1.minimum) }
    var previous: Subview?
    for subview in subviews {
      left -= gap(from: previous, to: subview)
      if isRigid(subview) { left -= Double(axis.along(subview.sizeThatFits(proposal))) }
      previous = subview
    }
    var waiting: ArraySlice<FlexibleSubview> = cache.ranking[...]
    while let priority = waiting.first?.priority {
      let group: ArraySlice<FlexibleSubview> = waiting.prefix(
        1 + waiting.dropFirst().prefix { $0.priority == priority }.count)
      left += group.reduce(0) { $0 + Double($1.minimum) }
      for (served, flexible) in group.enumerated() {
        let offer: Float = Float(left / Double(group.count - served))
        cache.offers[flexible.position] = offer
        let answer: Size = flexible.subview.sizeThatFits(
          axis.proposal(along: offer, across: axis.across(proposal)))
        left -= Double(axis.along(answer))
      }
      waiting = waiting.dropFirst(group.count)
    }
    return true
  }

  @inline(__always) private func gap(from previous: Subview?, to subview: Subview) -> Double {
    previous.map { Double(spacing ?? $0.spacing(to: subview)) } ?? 0
  }

  /// Whether the subview has the same length at every offer, so that it need not be probed.
  @inline(__always) private func isRigid(_ subview: Subview) -> Bool {
    switch axis.along(subview.sizing) {
    case .fixed, .ideal: true
    case .automatic, .hug, .fill, .fraction: axis == .vertical && subview.sizing.aspectRatio > 0
    }
  }
}
