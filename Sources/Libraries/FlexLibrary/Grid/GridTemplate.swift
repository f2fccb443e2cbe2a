extension FlexStyle.TrackList {
  var hasAutomaticRepeat: Bool {
    items.contains { item in
      if case .startRepeat(let repetition) = item { repetition.isAutomatic } else { false }
    }
  }

  /// Visits each track as it is written, with the repetition that it lies in.
  @inline(__always) func forEachWrittenTrack(_ body: (FlexStyle.Track, Repetition) -> Void) {
    var repetition: Repetition = .count(1)
    for item in items {
      switch item {
      case .track(let track): body(track, repetition)
      case .startRepeat(let started): repetition = started
      case .endRepeat: repetition = .count(1)
      default: break
      }
    }
  }
}

extension FlexStyle.TrackList.Repetition {
  var isAutomatic: Bool { if case .count = self { false } else { true } }

  func count(automatic: Int) -> Int { if case .count(let count) = self { Int(count) } else { automatic } }
}

/// The explicit grid on one axis (§7). Lines are numbered from 0, which is CSS's line 1.
struct GridTemplate {
  private let list: FlexStyle.TrackList
  private let areas: FlexStyle.GridAreas
  private let isRows: Bool
  /// How often `auto-fill` or `auto-fit` repeats.
  private var automaticCount: Int = 1
  /// The number of tracks in the list. Template areas can make the explicit grid larger than that.
  private(set) var listedCount: Int = 0
  /// The number of tracks in the explicit grid, which is also the number of its last line.
  private(set) var count: Int = 0

  /// `size` is that of the content box and `limits` are its limits. They matter only for an automatic repeat.
  init(of box: Box, isRows: Bool, size: Float, limits: @autoclosure () -> SizeLimits, gap: Float) {
    list = isRows ? box.style.css.gridTemplateRows : box.style.css.gridTemplateColumns
    areas = box.style.css.gridTemplateAreas
    self.isRows = isRows
    var (fixed, repeated): (Int, Int) = (0, 0)
    list.forEachWrittenTrack { _, repetition in
      fixed += repetition.count(automatic: 0)
      repeated += repetition.isAutomatic ? 1 : 0
    }
    if repeated > 0 {
      let room: SizeLimits = size.isDefinite ? SizeLimits(least: size, greatest: size) : limits()
      let most: Int = (FlexStyle.Limits.gridTracks - fixed) / repeated
      automaticCount = max(1, countRepetitions(in: room, gap: gap, atMost: most))
    }
    listedCount = fixed + repeated * automaticCount
    count = areas.isEmpty ? listedCount : max(listedCount, isRows ? areas.rowCount : areas.columnCount)
  }

  /// §7.2.3.2: as many as fit in the maximum or, without one, as few as fill the minimum.
  private func countRepetitions(in room: SizeLimits, gap: Float, atMost most: Int) -> Int {
    var (fixed, repeated): (Double, Double) = (-Double(gap), 0)
    list.forEachWrittenTrack { track, repetition in
      let least: Float = max(track.minimum.resolved(of: room.least).or(0), 0)
      let size: Float = track.isFitContent ? 0 : max(track.maximum.resolved(of: room.least).or(0), least)
      if repetition.isAutomatic {
        repeated += Double(max(size, 1) + gap)
      } else {
        fixed += Double(size + gap) * Double(repetition.count(automatic: 0))
      }
    }
    // The tolerance keeps rounding from losing a track that fits exactly.
    let tolerance: Double = 0.001
    let fitting: Double =
      room.greatest < .infinity
      ? (Double(room.greatest) + tolerance - fixed) / repeated
      : (Double(room.least) - tolerance - fixed) / repeated + 1
    return fitting >= 1 ? Int(min(fitting, Double(most))) : 1
  }

  /// Visits the tracks and the line names in order, with repeats expanded.
  @inline(__always) func forEachItem(_ body: (FlexStyle.TrackList.Item, _ isAutoFit: Bool) -> Void) {
    let items: InternedList<FlexStyle.TrackList.Item> = list.items
    var (position, repeatStart, remaining, isAutoFit): (Int, Int, Int, Bool) = (0, 0, 0, false)
    while position < items.count {
      switch items[position] {
      case .startRepeat(let repetition):
        (repeatStart, remaining) = (position, repetition.count(automatic: automaticCount))
        if case .autoFit = repetition { isAutoFit = true }
      case .endRepeat:
        remaining -= 1
        if remaining > 0 { position = repeatStart } else { isAutoFit = false }
      case let item: body(item, isAutoFit)
      }
      position += 1
    }
  }

  /// Visits the lines that have a name, in order. An area names the lines at its edges (§7.3.2).
  func forEachLine(named name: FlexStyle.GridName, _ body: (Int) -> Void) {
    var implied: Int = .max
    for area in areas.areas where area.names.start == name || area.names.end == name {
      let range: Range<Int> = isRows ? area.rows : area.columns
      implied = area.names.start == name ? range.lowerBound : range.upperBound
    }
    var (line, visited): (Int, Int) = (0, -1)
    forEachItem { item, _ in
      guard case .lineName(let found) = item else {
        line += 1
        return
      }
      guard found == name, line > visited else { return }
      if implied > visited, implied < line { body(implied) }
      body(line)
      visited = line
    }
    if implied > visited, implied != .max { body(implied) }
  }
}
