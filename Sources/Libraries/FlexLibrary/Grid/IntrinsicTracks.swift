/// §12.5: sizes the tracks that depend on their items.
extension TrackSizing {
  /// The rounds of step 3, in order. The first three raise base sizes, and the others growth limits.
  private enum Round {
    case intrinsicMinimums, contentBasedMinimums, maxContentMinimums, intrinsicMaximums, maxContentMaximums

    var raisesLimits: Bool { self == .intrinsicMaximums || self == .maxContentMaximums }

    func affects(_ track: GridTrack) -> Bool {
      switch self {
      case .intrinsicMinimums: track.minimum != .fixed
      case .contentBasedMinimums: track.minimum == .minContent || track.minimum == .maxContent
      case .maxContentMinimums: track.minimum == .maxContent
      case .intrinsicMaximums: track.hasIntrinsicMaximum
      case .maxContentMaximums: track.hasMaxContentMaximum
      }
    }

    /// Whether a track is preferred for the space that is left when all have reached their limits.
    func growsBeyondLimit(_ track: GridTrack) -> Bool {
      self == .maxContentMinimums ? track.hasMaxContentMaximum : track.hasIntrinsicMaximum
    }
  }

  func resolveIntrinsicSizes() {
    var nextSpan: Int = .max
    var hasSpanningFlexibleItem: Bool = false
    for index in grid.items.indices {
      let span: TrackSpan = axis.span(of: grid.items[index])
      if span.count == 1 {
        if tracks[span.start].maximum != .flexible { fit(span.start, toItem: index) }
      } else if crossesFlexibleTrack(span) {
        hasSpanningFlexibleItem = true
      } else {
        nextSpan = min(nextSpan, span.count)
      }
    }
    while nextSpan != .max { nextSpan = accommodateItems(spanning: nextSpan) }
    if axis.hasFlexibleTrack { accommodateFlexibleItems(someSpan: hasSpanningFlexibleItem) }
  }

  /// Step 2, for one item that lies in a single track.
  @inline(__always) private func fit(_ track: Int, toItem index: Int) {
    raiseMinimum(of: track, toItem: index)
    guard tracks[track].hasIntrinsicMaximum else { return }
    let maximum: GridTrack.Function = tracks[track].maximum
    var limit: Float = grid.contribution(
      maximum == .minContent ? .minContent : .maxContent, ofItem: index, on: axis)
    if maximum == .fitContent { limit = min(limit, tracks[track].argument) }
    tracks[track].growthLimit = max(tracks[track].finiteGrowthLimit, limit)
  }

  @inline(__always) private func raiseMinimum(of track: Int, toItem index: Int) {
    let minimum: GridTrack.Function = tracks[track].minimum
    guard minimum != .fixed else { return }
    let size: Float =
      minimum == .auto
      ? grid.minimumContribution(ofItem: index, on: axis)
      : grid.contribution(minimum == .minContent ? .minContent : .maxContent, ofItem: index, on: axis)
    tracks[track].raiseBaseSize(to: size)
  }

  /// Step 3, for the items with one span that cross no flexible track. Returns the next larger span.
  private func accommodateItems(spanning count: Int) -> Int {
    grid.solver.withScratch {
      var group: ScratchArray<Int32> = grid.solver.scratchArray(capacity: grid.items.count)
      var next: Int = .max
      for index in grid.items.indices {
        let span: TrackSpan = axis.span(of: grid.items[index])
        guard span.count >= count, !crossesFlexibleTrack(span) else { continue }
        if span.count == count { group.append(Int32(index)) } else { next = min(next, span.count) }
      }
      accommodate(group, in: .intrinsicMinimums, flexibly: false)
      accommodate(group, in: .contentBasedMinimums, flexibly: false)
      accommodate(group, in: .maxContentMinimums, flexibly: false)
      accommodate(group, in: .intrinsicMaximums, flexibly: false)
      accommodate(group, in: .maxContentMaximums, flexibly: false)
      return next
    }
  }

  /// Step 4. If each of these items lies in a single track, there is no space to distribute.
  private func accommodateFlexibleItems(someSpan: Bool) {
    grid.solver.withScratch {
      var group: ScratchArray<Int32> = grid.solver.scratchArray(capacity: someSpan ? grid.items.count : 0)
      for index in grid.items.indices {
        let span: TrackSpan = axis.span(of: grid.items[index])
        guard crossesFlexibleTrack(span) else { continue }
        if someSpan { group.append(Int32(index)) } else { raiseMinimum(of: span.start, toItem: index) }
      }
      guard someSpan else { return }
      accommodate(group, in: .intrinsicMinimums, flexibly: true)
      accommodate(group, in: .contentBasedMinimums, flexibly: true)
      accommodate(group, in: .maxContentMinimums, flexibly: true)
    }
  }

  /// §12.5.1. All items of a group plan their increases before any is made, so their order does not matter.
  private func accommodate(_ group: ScratchArray<Int32>, in round: Round, flexibly: Bool) {
    for index in group { planIncreases(forItem: Int(index), in: round, flexibly: flexibly) }
    for index in tracks.indices {
      let planned: Float = tracks[index].plannedIncrease
      tracks[index].plannedIncrease = .indefinite
      tracks[index].isInfinitelyGrowable =
        round == .intrinsicMaximums && planned.isDefinite && tracks[index].growthLimit == .infinity
      guard planned.isDefinite else { continue }
      if round.raisesLimits {
        tracks[index].growthLimit = tracks[index].finiteGrowthLimit + planned
      } else {
        tracks[index].raiseBaseSize(to: tracks[index].baseSize + planned)
      }
    }
  }

  /// §12.5.1, step 2.
  private func planIncreases(forItem item: Int, in round: Round, flexibly: Bool) {
    func isAffected(_ index: Int) -> Bool {
      round.affects(tracks[index]) && (!flexibly || tracks[index].maximum == .flexible)
    }

    let range: Range<Int> = axis.span(of: grid.items[item]).tracks
    guard range.contains(where: isAffected) else { return }
    var space: Float =
      switch round {
      case .intrinsicMinimums: grid.minimumContribution(ofItem: item, on: axis)
      case .contentBasedMinimums, .intrinsicMaximums: grid.contribution(.minContent, ofItem: item, on: axis)
      case .maxContentMinimums, .maxContentMaximums: grid.contribution(.maxContent, ofItem: item, on: axis)
      }
    var (taken, factors): (Double, Float) = (Double(axis.gap) * Double(range.count - 1), 0)
    for index in range {
      taken += Double(round.raisesLimits ? tracks[index].finiteGrowthLimit : tracks[index].baseSize)
      if flexibly, isAffected(index) { factors += tracks[index].argument }
      tracks[index].increase = 0
      tracks[index].potential =
        isAffected(index) ? potential(of: tracks[index], in: round, isBeyondLimits: false) : 0
    }
    space = max(space - Float(taken), 0)
    if factors > 0 {
      for index in range where isAffected(index) {
        tracks[index].increase = space * (tracks[index].argument / factors)
      }
    } else if case let rest = distributeEqually(space, among: range), rest > 0 {
      let hasPreferred: Bool = range.contains { isAffected($0) && round.growsBeyondLimit(tracks[$0]) }
      for index in range {
        let grows: Bool = isAffected(index) && (!hasPreferred || round.growsBeyondLimit(tracks[index]))
        tracks[index].potential = grows ? potential(of: tracks[index], in: round, isBeyondLimits: true) : 0
      }
      _ = distributeEqually(rest, among: range)
    }
    for index in range where isAffected(index) {
      tracks[index].plannedIncrease = max(tracks[index].plannedIncrease.or(0), tracks[index].increase)
    }
  }

  /// How much a track can grow in a round.
  private func potential(of track: GridTrack, in round: Round, isBeyondLimits: Bool) -> Float {
    guard round.raisesLimits else { return isBeyondLimits ? .infinity : track.growthLimit - track.baseSize }
    guard isBeyondLimits || track.growthLimit == .infinity || track.isInfinitelyGrowable else { return 0 }
    return track.maximum == .fitContent ? max(track.argument - track.finiteGrowthLimit, 0) : .infinity
  }
}
