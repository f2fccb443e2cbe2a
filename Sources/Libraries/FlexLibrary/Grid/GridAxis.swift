/// All the rows or all the columns of a grid, implicit ones included.
struct GridAxis {
  let isRows: Bool
  let template: GridTemplate
  /// The number of implicit tracks before the explicit grid.
  let leadingCount: Int
  let tracks: ScratchArray<GridTrack>
  /// The size of the content box, if that is definite.
  private(set) var size: Float = .indefinite
  private(set) var gap: Float = 0
  private(set) var hasFlexibleTrack: Bool = false
  private(set) var hasIntrinsicTrack: Bool = false
  /// Whether a track or the gap is a percentage.
  private(set) var hasPercentage: Bool = false
  /// Where the first line lies, after `alignTracks`.
  private(set) var startOffset: Float = 0
  private var collapsedCount: Int = 0

  init(isRows: Bool, template: GridTemplate, leadingCount: Int, count: Int, solver: Solver) {
    (self.isRows, self.template, self.leadingCount) = (isRows, template, leadingCount)
    var tracks: ScratchArray<GridTrack> = solver.scratchArray(capacity: count)
    tracks.fill(with: GridTrack())
    self.tracks = tracks
  }

  /// §12.4: gives each track its sizing functions and its starting size.
  mutating func initializeTracks(of box: LayoutBox, items: ScratchArray<GridItem>, size: Float) {
    let gapLength: DeclaredLength = isRows ? box.css.rowGap : box.css.columnGap
    (self.size, gap, hasPercentage) = (size, max(gapLength.spacing(of: size), 0), gapLength.isRelative)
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
      hasFlexibleTrack = hasFlexibleTrack || track.maximum == .flexible
      hasIntrinsicTrack = hasIntrinsicTrack || track.isIntrinsic
    }
    guard hasFlexibleTrack else { return }
    var next: Int32 = .max
    for index in tracks.indices.reversed() {
      if tracks[index].maximum == .flexible { next = Int32(truncatingIfNeeded: index) }
      tracks[index].nextFlexible = next
    }
  }

  private mutating func initializeTrack(_ index: Int, to track: TrackSize) {
    tracks[index] = GridTrack(track, in: size)
    hasPercentage = hasPercentage || track.minimum.isRelative || track.maximum.isRelative
  }

  /// §7.6: the pattern repeats forwards after the listed tracks, and backwards before them.
  private mutating func initializeImplicitTracks(_ pattern: TrackItems) {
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
  private mutating func collapseEmptyTracks(items: ScratchArray<GridItem>) {
    for item in items {
      for index in span(of: item).tracks { tracks[index].isCollapsed = false }
    }
    collapsedCount = 0
    for index in tracks.indices where tracks[index].isCollapsed {
      tracks[index].collapse()
      collapsedCount += 1
    }
  }

  @inline(__always) func span(of item: GridItem) -> TrackSpan { isRows ? item.rows : item.columns }

  @inline(__always) func crossesFlexibleTrack(_ span: TrackSpan) -> Bool {
    tracks[span.start].nextFlexible < span.end
  }

  var gaps: Double { Double(gap) * Double(max(tracks.count - collapsedCount - 1, 0)) }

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
  mutating func alignTracks(of box: LayoutBox, in room: Float) {
    let (free, count): (Double, Int) = (Double(room - totalSize), tracks.count - collapsedCount)
    let distribution: Distribution =
      isRows ? box.aligning(free, count: count) : box.justifying(free, count: count)
    startOffset = Float(distribution.before)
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
