/// The track sizing algorithm (§12.3) at work on the rows or the columns of a grid.
struct TrackSizing {
  let axis: GridAxis
  let grid: GridContainer

  @inline(__always) var tracks: ScratchArray<GridTrack> { axis.tracks }

  @inline(__always) init(of axis: GridAxis, in grid: GridContainer) {
    (self.axis, self.grid) = (axis, grid)
  }

  /// The tracks must be initialised. `constraint` applies if the size of the content box is indefinite.
  func sizeTracks(under constraint: IntrinsicSize) {
    if grid.usesBaselines, axis.hasIntrinsicTrack || axis.hasFlexibleTrack { grid.shimBaselines(on: axis) }
    if axis.hasIntrinsicTrack { resolveIntrinsicSizes() }
    for index in tracks.indices { tracks[index].growthLimit = tracks[index].finiteGrowthLimit }
    if axis.size.isDefinite || constraint == .maxContent {
      maximizeTracks()
      if axis.hasFlexibleTrack { expandFlexibleTracks() }
    }
    stretchAutoTracks()
  }

  /// §12.6. In an indefinite size, every track reaches its growth limit.
  private func maximizeTracks() {
    var wanted: Double = 0
    for index in tracks.indices {
      (tracks[index].potential, tracks[index].increase) = (
        tracks[index].growthLimit - tracks[index].baseSize, 0
      )
      wanted += Double(tracks[index].potential)
    }
    guard wanted > 0 else { return }
    let free: Float = axis.size - axis.totalSize
    if !free.isDefinite || Double(free) >= wanted {
      for index in tracks.indices { tracks[index].baseSize = tracks[index].growthLimit }
    } else {
      _ = distributeEqually(free, among: tracks.indices)
      for index in tracks.indices { tracks[index].baseSize += tracks[index].increase }
    }
  }

  /// Adds equal parts of `space` to the tracks' `increase`, up to each one's `potential`. Returns what is left.
  func distributeEqually(_ space: Float, among range: Range<Int>) -> Float {
    var rest: Double = Double(space)
    while rest > 0 {
      let count: Int = range.count { tracks[$0].increase < tracks[$0].potential }
      guard count > 0 else { return Float(rest) }
      let part: Float = Float(rest / Double(count))
      var hasFilledATrack: Bool = false
      for index in range where tracks[index].increase < tracks[index].potential {
        let increase: Float = min(tracks[index].increase + part, tracks[index].potential)
        hasFilledATrack = hasFilledATrack || increase == tracks[index].potential
        rest -= Double(increase) - Double(tracks[index].increase)
        tracks[index].increase = increase
      }
      guard hasFilledATrack else { break }
    }
    return 0
  }

  /// §12.7.
  private func expandFlexibleTracks() {
    let fraction: Float =
      axis.size.isDefinite
      ? findFlexFraction(of: tracks.indices, filling: Double(axis.size) - axis.gaps) : neededFlexFraction()
    for index in tracks.indices where tracks[index].maximum == .flexible {
      tracks[index].raiseBaseSize(to: min(fraction * tracks[index].argument, .largestSize))
    }
  }

  /// §12.7, in an indefinite size: the least `1fr` that satisfies every flexible track and every item in one.
  private func neededFlexFraction() -> Float {
    var fraction: Float = 0
    for track in tracks where track.maximum == .flexible {
      fraction = max(fraction, track.baseSize / max(track.argument, 1))
    }
    for index in grid.items.indices {
      let span: TrackSpan = axis.span(of: grid.items[index])
      guard axis.crossesFlexibleTrack(span) else { continue }
      let size: Float =
        grid.contribution(.maxContent, ofItem: index, on: axis) - axis.gap * Float(span.count - 1)
      let needed: Float =
        span.count == 1 && tracks[span.start].argument > 0
        ? size / max(tracks[span.start].argument, 1)
        : findFlexFraction(of: span.tracks, filling: Double(size))
      fraction = max(fraction, needed)
    }
    return fraction
  }

  /// §12.7.1: the size of `1fr`. A flexible track whose base size exceeds its share counts as inflexible.
  private func findFlexFraction(of range: Range<Int>, filling space: Double) -> Float {
    var fraction: Float = .infinity
    while true {
      var (leftover, factors): (Double, Double) = (space, 0)
      for index in range {
        let track: GridTrack = tracks[index]
        if track.maximum == .flexible, track.argument > 0, track.argument * fraction >= track.baseSize {
          factors += Double(track.argument)
        } else {
          leftover -= Double(track.baseSize)
        }
      }
      let next: Float = Float(max(leftover, 0) / max(factors, 1))
      guard next < fraction else { return min(next, fraction) }
      fraction = next
    }
  }

  /// §12.8. In an indefinite size, the tracks stretch to the grid's minimum size.
  private func stretchAutoTracks() {
    let alignment: FlexStyle.ContentAlignment =
      axis.isRows ? grid.box.css.alignContent : grid.box.css.justifyContent
    // A measured size is cached without the padding, so it must not depend on a padding that can change.
    let least: Float = grid.box.has(.hasRelativeSpacing) ? 0 : grid.box.innerLimits(isRows: axis.isRows).least
    let room: Float = axis.size.or(least)
    guard room > 0, alignment == .normal || alignment == .stretch else { return }
    let count: Int = tracks.count { $0.maximum == .auto }
    guard count > 0 else { return }
    let part: Float = max(room - axis.totalSize, 0) / Float(count)
    for index in tracks.indices where tracks[index].maximum == .auto { tracks[index].baseSize += part }
  }
}
