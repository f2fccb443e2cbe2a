/// Answers questions about a span of tracks without visiting each, while §12.5 sizes the tracks that items span. An
/// item whose tracks are large enough already then costs the same whatever its span.
struct SpanIndex {
  private struct Entry {
    /// A node of a Fenwick tree over the base sizes, and of one over the finite growth limits.
    var baseSizes: Double
    var limits: Double
    /// Leads to the next track from this one on that `forEachUnvisitedTrack` has not visited.
    var nextUnvisited: Int32

    var sums: SIMD2<Double> { SIMD2(baseSizes, limits) }
  }

  private let entries: ScratchArray<Entry>
  /// For each track and each `TrackSizing.Round`, how many earlier tracks the round affects.
  private let counts: ScratchArray<Int32>

  init(of tracks: ScratchArray<GridTrack>, solver: Solver) {
    var entries: ScratchArray<Entry> = solver.scratchArray(capacity: tracks.count + 1)
    var counts: ScratchArray<Int32> = solver.scratchArray(
      capacity: (tracks.count + 1) * TrackSizing.Round.count)
    for _ in 0..<TrackSizing.Round.count { counts.append(0) }
    for track in tracks {
      entries.append(
        Entry(
          baseSizes: Double(track.baseSize), limits: Double(track.finiteGrowthLimit),
          nextUnvisited: Int32(entries.count)))
      TrackSizing.Round.inOrder {
        counts.append(counts[counts.count - TrackSizing.Round.count] + ($0.affects(track) ? 1 : 0))
      }
    }
    entries.append(Entry(baseSizes: 0, limits: 0, nextUnvisited: Int32(tracks.count)))
    for index in entries.indices where index | (index + 1) < entries.count {
      entries[index | (index + 1)].baseSizes += entries[index].baseSizes
      entries[index | (index + 1)].limits += entries[index].limits
    }
    (self.entries, self.counts) = (entries, counts)
  }

  func hasTrack(in span: TrackSpan, affectedBy round: TrackSizing.Round) -> Bool {
    counts[span.end * TrackSizing.Round.count + round.rawValue]
      > counts[span.start * TrackSizing.Round.count + round.rawValue]
  }

  /// The sum of the base sizes, or of the finite growth limits.
  func size(of span: TrackSpan, byLimits: Bool) -> Double {
    var (sum, high, low): (SIMD2<Double>, Int, Int) = (.zero, span.end, span.start)
    while high > low { (sum, high) = (sum + entries[high - 1].sums, high & (high - 1)) }
    while low > high { (sum, low) = (sum - entries[low - 1].sums, low & (low - 1)) }
    return byLimits ? sum.y : sum.x
  }

  /// Call this after each change of a track's sizes.
  func update(_ track: Int, from old: GridTrack, to new: GridTrack) {
    let baseSize: Double = Double(new.baseSize) - Double(old.baseSize)
    let limit: Double = Double(new.finiteGrowthLimit) - Double(old.finiteGrowthLimit)
    var index: Int = track
    while index < entries.count, baseSize != 0 || limit != 0 {
      entries[index].baseSizes += baseSize
      entries[index].limits += limit
      index |= index + 1
    }
  }

  /// Visits the tracks of a span that no earlier call has visited.
  func forEachUnvisitedTrack(in span: TrackSpan, _ visit: (Int) -> Void) {
    var track: Int = span.start
    while track < span.end {
      let next: Int = Int(entries[track].nextUnvisited)
      if next == track { visit(track) }
      entries[track].nextUnvisited = Int32(max(next, span.end))
      track = max(next, track + 1)
    }
  }
}
