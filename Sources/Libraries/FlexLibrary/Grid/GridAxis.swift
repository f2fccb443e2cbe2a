/// All the rows or all the columns of a grid, implicit ones included. Copies refer to the same tracks and sizes.
struct GridAxis {
  fileprivate struct State {
    let isRows: Bool
    let template: GridTemplate
    /// The number of implicit tracks before the explicit grid.
    let leadingCount: Int
    let tracks: ScratchArray<GridTrack>
    /// The size of the content box, if that is definite.
    var size: Float = .indefinite
    var gap: Float = 0
    var hasFlexibleTrack: Bool = false
    var hasIntrinsicTrack: Bool = false
    /// Whether a track or the gap is a percentage.
    var hasPercentage: Bool = false
    /// Where the first line lies, after `alignTracks`.
    var startOffset: Float = 0
    var collapsedCount: Int = 0

  }

  private let state: ScratchValue<State>

  @inline(__always) init(isRows: Bool, template: GridTemplate, leadingCount: Int, count: Int, solver: Solver)
  {
    var tracks: ScratchArray<GridTrack> = solver.scratchArray(capacity: count)
    tracks.fill(with: GridTrack())
    state = ScratchValue(
      State(isRows: isRows, template: template, leadingCount: leadingCount, tracks: tracks), solver: solver)
  }

  @inline(__always) var isRows: Bool { state.value.isRows }
  @inline(__always) var template: GridTemplate { state.value.template }
  @inline(__always) var leadingCount: Int { state.value.leadingCount }
  @inline(__always) var tracks: ScratchArray<GridTrack> { state.value.tracks }
  @inline(__always) var size: Float { state.value.size }
  @inline(__always) var gap: Float { state.value.gap }
  @inline(__always) var hasFlexibleTrack: Bool { state.value.hasFlexibleTrack }
  @inline(__always) var hasIntrinsicTrack: Bool { state.value.hasIntrinsicTrack }
  @inline(__always) var hasPercentage: Bool { state.value.hasPercentage }
  @inline(__always) var startOffset: Float { state.value.startOffset }

  /// §12.4: gives each track its sizing functions and its starting size.
  @inline(never) func initializeTracks(of box: LayoutBox, items: ScratchArray<GridItem>, size: Float) {
    let gapLength: DeclaredLength = isRows ? box.css.rowGap : box.css.columnGap
    (state.value.size, state.value.gap, state.value.hasPercentage) = (
      size, max(gapLength.spacing(of: size), 0), gapLength.isRelative
    )
    var (index, hasAutoFit): (Int, Bool) = (leadingCount, false)
    template.forEachItem { item, isAutoFit in
      guard case .track(let track) = item else { return }
      initializeTrack(index, to: track)
      tracks[index].isCollapsed = isAutoFit
      (index, hasAutoFit) = (index + 1, hasAutoFit || isAutoFit)
    }
    initializeImplicitTracks(isRows ? box.css.gridAutoRows : box.css.gridAutoColumns)
    if hasAutoFit { collapseEmptyTracks(items: items) }
    for track in tracks {
      state.value.hasFlexibleTrack = hasFlexibleTrack || track.maximum == .flexible
      state.value.hasIntrinsicTrack = hasIntrinsicTrack || track.isIntrinsic
    }
    guard hasFlexibleTrack else { return }
    var next: Int32 = .max
    for index in tracks.indices.reversed() {
      if tracks[index].maximum == .flexible { next = Int32(truncatingIfNeeded: index) }
      tracks[index].nextFlexible = next
    }
  }

  private func initializeTrack(_ index: Int, to track: TrackSize) {
    tracks[index] = GridTrack(track, in: size)
    state.value.hasPercentage = hasPercentage || track.minimum.isRelative || track.maximum.isRelative
  }

  /// §7.6: the pattern repeats forwards after the listed tracks, and backwards before them.
  private func initializeImplicitTracks(_ pattern: TrackItems) {
    let after: Int = leadingCount + template.listedCount
    guard !pattern.isEmpty else {
      for index in 0..<leadingCount { tracks[index] = GridTrack() }
      for index in after..<tracks.count { tracks[index] = GridTrack() }
      return
    }
    var (length, position): (Int, Int) = (0, 0)
    pattern.forEachWrittenTrack { _, _ in length += 1 }
    pattern.forEachWrittenTrack { track, _ in
      for index in stride(from: after + position, to: tracks.count, by: length) {
        initializeTrack(index, to: track)
      }
      for index in stride(from: leadingCount - length + position, through: 0, by: -length) {
        initializeTrack(index, to: track)
      }
      position += 1
    }
  }

  /// §7.2.3.2, for `auto-fit`.
  private func collapseEmptyTracks(items: ScratchArray<GridItem>) {
    for item in items {
      for index in span(of: item).tracks { tracks[index].isCollapsed = false }
    }
    state.value.collapsedCount = 0
    for index in tracks.indices where tracks[index].isCollapsed {
      tracks[index].collapse()
      state.value.collapsedCount += 1
    }
  }

  @inline(__always) func span(of item: GridItem) -> TrackSpan { isRows ? item.rows : item.columns }

  @inline(__always) func crossesFlexibleTrack(_ span: TrackSpan) -> Bool {
    tracks[span.start].nextFlexible < span.end
  }

  var gaps: Double { Double(gap) * Double(max(tracks.count - state.value.collapsedCount - 1, 0)) }

  /// The base sizes and the gaps between them.
  var totalSize: Float { Float(tracks.reduce(gaps) { $0 + Double($1.baseSize) }) }

  /// The most that a span can reach, or indefinite unless all its tracks have a fixed maximum.
  func fixedMaximum(of span: TrackSpan) -> Float {
    var sum: Float = gap * Float(span.count - 1)
    for index in span.tracks {
      guard tracks[index].maximum == .fixed else { return .indefinite }
      sum += tracks[index].growthLimit
    }
    return sum
  }

  /// §10.5: gives each track its offset in a content box that is `room` long.
  @inline(never) func alignTracks(of box: LayoutBox, in room: Float) {
    let (free, count): (Double, Int) = (Double(room - totalSize), tracks.count - state.value.collapsedCount)
    let distribution: Distribution =
      isRows ? box.aligning(free, count: count) : box.justifying(free, count: count)
    state.value.startOffset = Float(distribution.before)
    var (end, step): (Double, Double) = (distribution.before, 0)
    for index in tracks.indices {
      guard !tracks[index].isCollapsed else {
        tracks[index].offset = Float(end)
        continue
      }
      tracks[index].offset = Float(end + step)
      end += step + Double(tracks[index].baseSize)
      step = Double(gap) + distribution.between
    }
  }

  /// The size of an area, after `alignTracks`.
  @inline(__always) func size(of span: TrackSpan) -> Float {
    tracks[span.end &- 1].baseSize + (tracks[span.end &- 1].offset - tracks[span.start].offset)
  }
}
