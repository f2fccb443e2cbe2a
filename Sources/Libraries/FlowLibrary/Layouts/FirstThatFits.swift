/// Shows the first subview whose ideal width fits the proposal, or else the last, and hides the others.
public struct FirstThatFits: Layout, Sendable {
  /// Makes the layout, which has no settings.
  public init() {}

  /// The size of the subview that would be shown.
  public func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    choice(among: subviews, for: proposal)?.sizeThatFits(proposal) ?? .zero
  }

  /// The ideal width of the first subview.
  public func idealWidth(subviews: Subviews, cache: inout Void) -> Float { subviews.first?.idealWidth ?? 0 }

  /// Places the chosen subview at the top leading corner.
  public func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    choice(among: subviews, for: proposal)?.place(x: bounds.x, y: bounds.y, proposal: proposal)
  }

  private func choice(among subviews: Subviews, for proposal: Proposal) -> Subview? {
    let limit: Float = (proposal.width ?? .infinity) + fitTolerance
    return subviews.enumerated().first { $0 == subviews.count - 1 || $1.idealWidth <= limit }?.element
  }
}
