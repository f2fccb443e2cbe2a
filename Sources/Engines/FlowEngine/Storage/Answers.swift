/// What a view's layout answered to the two proposals that it heard last, and its ideal width.
struct Answers {
  private var latest: (proposal: Proposal, size: Size) = (.never, .zero)
  private var earlier: (proposal: Proposal, size: Size) = (.never, .zero)
  /// With the padding. Negative until it is known.
  var idealWidth: Float = -1

  @inline(__always) mutating func recall(_ proposal: Proposal) -> Size? {
    if latest.proposal == proposal { return latest.size }
    guard earlier.proposal == proposal else { return nil }
    (latest, earlier) = (earlier, latest)
    return latest.size
  }

  mutating func remember(_ size: Size, for proposal: Proposal) {
    earlier = latest
    latest = (proposal, size)
  }
}
