/// §12.5: sizes the tracks that depend on their items.
extension TrackSizing {
  /// The rounds of step 3, in order. The first three raise base sizes, and the others growth limits.
  enum Round: Int {
    case intrinsicMinimums, contentBasedMinimums, maxContentMinimums, intrinsicMaximums, maxContentMaximums

    static var count: Int { 5 }

    @inline(__always) static func inOrder(_ body: (Round) -> Void) {
      for number in 0..<count { body(Round(rawValue: number).unsafelyUnwrapped) }
    }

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
    var (spanning, hasSpanningFlexibleItem): (Int, Bool) = (0, false)
    for index in grid.items.indices {
      let span: TrackSpan = axis.span(of: grid.items[index])
      if span.count == 1 {
        if tracks[span.start].maximum != .flexible { fit(span.start, toItem: index) }
      } else {
        spanning += 1
        hasSpanningFlexibleItem = hasSpanningFlexibleItem || axis.crossesFlexibleTrack(span)
      }
    }
    if spanning > 0 { accommodateSpanningItems(includingFlexible: hasSpanningFlexibleItem) }
    guard axis.hasFlexibleTrack, !hasSpanningFlexibleItem else { return }
    // Step 4. Each of these items lies in a single track, so there is no space to distribute.
    for index in grid.items.indices {
      let span: TrackSpan = axis.span(of: grid.items[index])
      if axis.crossesFlexibleTrack(span) { raiseMinimum(of: span.start, toItem: index) }
    }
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

  /// An item of steps 3 and 4. Sorting puts the items in their groups, and those with one span next to each other.
  private struct SpanningItem {
    /// The length of the span or, if it crosses a flexible track, more than any length.
    let group: Int32
    let span: TrackSpan
    let index: Int32

    var isFlexible: Bool { group == .max }
  }

  /// Steps 3 and 4.
  @inline(never) private func accommodateSpanningItems(includingFlexible: Bool) {
    grid.solver.withScratch {
      var items: ScratchArray<SpanningItem> = grid.solver.scratchArray(capacity: grid.items.count)
      for index in grid.items.indices {
        let span: TrackSpan = axis.span(of: grid.items[index])
        let isFlexible: Bool = axis.crossesFlexibleTrack(span)
        guard isFlexible ? includingFlexible : span.count > 1 else { continue }
        items.append(
          SpanningItem(group: isFlexible ? .max : Int32(span.count), span: span, index: Int32(index)))
      }
      items.sort { ($0.group, $0.span.start, $0.span.count) < ($1.group, $1.span.start, $1.span.count) }
      let spans: SpanIndex = SpanIndex(of: tracks, solver: grid.solver)
      var rest: Slice<ScratchArray<SpanningItem>> = items[...]
      while let first = rest.first {
        let group: Slice<ScratchArray<SpanningItem>> = rest.prefix { $0.group == first.group }
        accommodate(group, flexibly: first.isFlexible, by: spans)
        rest = rest[group.endIndex...]
      }
    }
  }

  /// §12.5.1. All items of a group plan their increases before any is made, so their order does not matter.
  private func accommodate(_ group: Slice<ScratchArray<SpanningItem>>, flexibly: Bool, by spans: SpanIndex) {
    grid.solver.withScratch {
      var growable: ScratchArray<Int32> = grid.solver.scratchArray(capacity: tracks.count)
      var planned: ScratchArray<Int32> = grid.solver.scratchArray(capacity: tracks.count)
      Round.inOrder { round in
        guard !flexibly || !round.raisesLimits else { return }
        var rest: Slice<ScratchArray<SpanningItem>> = group
        while let span = rest.first?.span {
          let alike: Slice<ScratchArray<SpanningItem>> = rest.prefix { $0.span == span }
          planIncreases(for: alike, in: round, flexibly: flexibly, by: spans, listingTracksIn: &planned)
          rest = rest[alike.endIndex...]
        }
        for index in planned {
          if round == .intrinsicMaximums, tracks[Int(index)].growthLimit == .infinity {
            tracks[Int(index)].isInfinitelyGrowable = true
            growable.append(index)
          }
          makePlannedIncrease(of: Int(index), in: round, by: spans)
        }
        planned.keepFirst(0)
      }
      for index in growable { tracks[Int(index)].isInfinitelyGrowable = false }
    }
  }

  /// §12.5.1, step 3.
  private func makePlannedIncrease(of index: Int, in round: Round, by spans: SpanIndex) {
    let old: GridTrack = tracks[index]
    tracks[index].plannedIncrease = .indefinite
    if round.raisesLimits {
      tracks[index].growthLimit = old.finiteGrowthLimit + old.plannedIncrease
    } else {
      tracks[index].raiseBaseSize(to: old.baseSize + old.plannedIncrease)
    }
    spans.update(index, from: old, to: tracks[index])
  }

  /// §12.5.1, step 2, for items with one and the same span. Only the largest of them matters.
  private func planIncreases(
    for items: Slice<ScratchArray<SpanningItem>>, in round: Round, flexibly: Bool, by spans: SpanIndex,
    listingTracksIn planned: inout ScratchArray<Int32>
  ) {
    func isAffected(_ index: Int) -> Bool {
      round.affects(tracks[index]) && (!flexibly || tracks[index].maximum == .flexible)
    }

    func plan(_ increase: Float, for index: Int) {
      if !tracks[index].plannedIncrease.isDefinite { planned.append(Int32(index)) }
      tracks[index].plannedIncrease = max(tracks[index].plannedIncrease.or(0), increase)
    }

    let span: TrackSpan = items[items.startIndex].span
    guard spans.hasTrack(in: span, affectedBy: round), !flexibly || span.tracks.contains(where: isAffected)
    else {
      return
    }
    // Even an increase of 0 makes an infinite growth limit finite.
    if round == .intrinsicMaximums {
      spans.forEachUnvisitedTrack(in: span) { if isAffected($0) { plan(0, for: $0) } }
    }
    let needed: Float = items.reduce(0) { max($0, contribution(ofItem: Int($1.index), in: round)) }
    let gaps: Double = Double(axis.gap) * Double(span.count - 1)
    let space: Float = needed - Float(gaps + spans.size(of: span, byLimits: round.raisesLimits))
    guard space > 0 else { return }
    distribute(space, among: span.tracks, in: round, flexibly: flexibly, where: isAffected)
    for index in span.tracks where isAffected(index) { plan(tracks[index].increase, for: index) }
  }

  private func contribution(ofItem item: Int, in round: Round) -> Float {
    switch round {
    case .intrinsicMinimums: grid.minimumContribution(ofItem: item, on: axis)
    case .contentBasedMinimums, .intrinsicMaximums: grid.contribution(.minContent, ofItem: item, on: axis)
    case .maxContentMinimums, .maxContentMaximums: grid.contribution(.maxContent, ofItem: item, on: axis)
    }
  }

  /// Sets the `increase` of each track in `range`.
  private func distribute(
    _ space: Float, among range: Range<Int>, in round: Round, flexibly: Bool, where isAffected: (Int) -> Bool
  ) {
    var factors: Float = 0
    for index in range {
      if flexibly, isAffected(index) { factors += tracks[index].argument }
      tracks[index].increase = 0
      tracks[index].potential =
        isAffected(index) ? potential(of: tracks[index], in: round, isBeyondLimits: false) : 0
    }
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
  }

  /// How much a track can grow in a round.
  private func potential(of track: GridTrack, in round: Round, isBeyondLimits: Bool) -> Float {
    guard round.raisesLimits else { return isBeyondLimits ? .infinity : track.growthLimit - track.baseSize }
    guard isBeyondLimits || track.growthLimit == .infinity || track.isInfinitelyGrowable else { return 0 }
    return track.maximum == .fitContent ? max(track.argument - track.finiteGrowthLimit, 0) : .infinity
  }
}
