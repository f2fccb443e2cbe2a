/// A view's cache: its layout's answers to the last two proposals, and its ideal width.
@usableFromInline struct Answers {
  @usableFromInline var latest: (proposal: Proposal, size: Size) = (.never, .zero)
  @usableFromInline var earlier: (proposal: Proposal, size: Size) = (.never, .zero)
  /// Includes the padding. It is negative until it is known.
  @usableFromInline var idealWidth: Float = -1

  @inlinable init() {}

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
