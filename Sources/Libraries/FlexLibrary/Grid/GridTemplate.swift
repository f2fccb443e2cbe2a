extension TrackItems {
  var isEmpty: Bool { items.isEmpty }
  var hasAutomaticRepeat: Bool { repeatedCount > 0 }

  /// Visits each track as it is written, with the repetition that it lies in.
  @inline(__always) func forEachWrittenTrack(_ body: (TrackSize, FlexStyle.TrackList.Repetition) -> Void) {
    var repetition: FlexStyle.TrackList.Repetition = .count(1)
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
  private let list: TrackItems
  private let isRows: Bool
  /// Made when the first item is placed by a name.
  private(set) var namedLines: NamedLines?
  /// How often `auto-fill` or `auto-fit` repeats.
  private var automaticCount: Int = 1
  /// The number of tracks in the list. Template areas can make the explicit grid larger than that.
  private(set) var listedCount: Int = 0
  /// The number of tracks in the explicit grid, which is also the number of its last line.
  private(set) var count: Int = 0

  /// `size` is that of the content box and `limits` are its limits. They matter only for an automatic repeat.
  init(of box: LayoutBox, isRows: Bool, size: Float, limits: @autoclosure () -> SizeLimits, gap: Float) {
    list = isRows ? box.css.gridTemplateRows : box.css.gridTemplateColumns
    self.isRows = isRows
    let (fixed, repeated): (Int, Int) = (Int(list.fixedCount), Int(list.repeatedCount))
    if repeated > 0 {
      let room: SizeLimits = size.isDefinite ? SizeLimits(least: size, greatest: size) : limits()
      let most: Int = (FlexStyle.Limits.gridTracks - fixed) / repeated
      automaticCount = max(1, countRepetitions(in: room, gap: gap, atMost: most))
    }
    listedCount = fixed + repeated * automaticCount
    let areas: TemplateAreas = box.css.gridTemplateAreas
    count = max(listedCount, Int(isRows ? areas.rowCount : areas.columnCount))
  }

  /// Call this before a placement with a name is resolved. `box` is the grid.
  @inline(never) mutating func indexNames(of box: LayoutBox, solver: Solver) {
    guard namedLines == nil else { return }
    namedLines = NamedLines(of: self, areas: box.css.gridTemplateAreas, isRows: isRows, solver: solver)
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
  @inline(__always) func forEachItem(_ body: (TrackItems.Item, _ isAutoFit: Bool) -> Void) {
    let items: UnsafeBufferPointer<TrackItems.Item> = list.items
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
}
