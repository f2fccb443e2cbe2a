/// The placement and the tracks of a wide grid whose items change, kept from its last layout.
///
/// Track sizing sees an item only through its contributions, and of those in one track only the largest. While a
/// change leaves these as they were, the tracks stay, and only the changed item is laid out again in its area.
final class KeptGrid {
  /// The least, min-content and max-content contribution on one axis. One that sizes no track is 0.
  fileprivate typealias Contributions = SIMD3<Float>

  /// The largest contributions of the items that lie in a track alone, and how many items reach each.
  fileprivate struct Peaks {
    var sizes: Contributions = .zero
    var counts: SIMD3<Int32> = .zero
  }

  fileprivate struct Axis {
    var items: [Contributions] = []
    var tracks: [Peaks] = []
  }

  /// The memory of `grid`.
  private var scratch: ScratchStack = ScratchStack()
  fileprivate var grid: GridContainer?
  fileprivate var columns: Axis = Axis()
  fileprivate var rows: Axis = Axis()
  /// Whether the grid's own intrinsic widths had been asked for, which more contributions decide.
  fileprivate var coversWidths: Bool = false
  fileprivate var width: Float = .indefinite

  /// Places the items of a grid that is about to be laid out.
  func begin(_ box: LayoutBox, in inner: Space, solver: Solver) -> GridContainer {
    scratch.begin(needing: 0, orUsing: UnsafeMutableRawBufferPointer(start: nil, count: 0))
    swap(&scratch, &solver.workspace.scratch)
    let made: GridContainer = GridContainer(box, in: inner, solver: solver)
    swap(&scratch, &solver.workspace.scratch)
    (grid, width) = (made, inner.width)
    return made
  }

  /// Notes the contributions, once the tracks are sized. Each item keeps its index as its `mainSize`.
  func noteContributions() {
    guard let grid else { return }
    coversWidths = grid.box.hasIntrinsicWidths
    guard !grid.usesBaselines, !grid.box.found(.widthsUseHeight) else {
      self.grid = nil
      return
    }
    for index in grid.items.indices { grid.items[index].box.mainSize = Float(bitPattern: UInt32(index)) }
    columns.note(grid.columns, of: grid, needsAll: coversWidths)
    rows.note(grid.rows, of: grid, needsAll: true)
  }
}

extension KeptGrid.Axis {
  fileprivate mutating func note(_ axis: GridAxis, of grid: GridContainer, needsAll: Bool) {
    items.removeAll(keepingCapacity: true)
    tracks.removeAll(keepingCapacity: true)
    tracks += repeatElement(KeptGrid.Peaks(), count: axis.tracks.count)
    for index in grid.items.indices {
      let sizes: KeptGrid.Contributions = grid.contributions(ofItem: index, on: axis, needsAll: needsAll)
      items.append(sizes)
      let span: TrackSpan = axis.span(of: grid.items[index])
      guard span.count == 1 else { continue }
      var peaks: KeptGrid.Peaks = tracks[span.start]
      peaks.counts.replace(with: 0, where: sizes .> peaks.sizes)
      peaks.sizes = pointwiseMax(peaks.sizes, sizes)
      peaks.counts.replace(with: peaks.counts &+ 1, where: sizes .== peaks.sizes)
      tracks[span.start] = peaks
    }
  }

  /// Takes an item's new contributions. Returns whether its tracks keep their sizes.
  fileprivate mutating func absorbs(_ index: Int, on axis: GridAxis, of grid: GridContainer, needsAll: Bool)
    -> Bool
  {
    let (old, new): (KeptGrid.Contributions, KeptGrid.Contributions) = (
      items[index], grid.contributions(ofItem: index, on: axis, needsAll: needsAll)
    )
    let span: TrackSpan = axis.span(of: grid.items[index])
    guard span.count == 1, new != old else { return new == old }
    var peaks: KeptGrid.Peaks = tracks[span.start]
    peaks.counts.replace(with: peaks.counts &- 1, where: old .== peaks.sizes)
    peaks.counts.replace(with: peaks.counts &+ 1, where: new .== peaks.sizes)
    (items[index], tracks[span.start]) = (new, peaks)
    return all(new .<= peaks.sizes) && all(peaks.counts .> 0)
  }
}

extension GridContainer {
  /// With `needsAll`, the axis may also have been sized in an indefinite size, where every track follows its content
  /// unless it has a size in points.
  fileprivate func contributions(ofItem index: Int, on axis: GridAxis, needsAll: Bool)
    -> KeptGrid.Contributions
  {
    let span: TrackSpan = axis.span(of: items[index])
    let track: GridTrack = axis.tracks[span.start]
    let all: Bool =
      span.count > 1 || needsAll && (axis.hasPercentage || track.minimum != .fixed || track.maximum != .fixed)
    return KeptGrid.Contributions(
      all || track.minimum == .auto ? minimumContribution(ofItem: index, on: axis) : 0,
      all || track.minimum == .minContent || track.maximum == .minContent
        ? contribution(.minContent, ofItem: index, on: axis) : 0,
      all || track.minimum == .maxContent || track.hasMaxContentMaximum
        ? contribution(.maxContent, ofItem: index, on: axis) : 0)
  }
}

extension LayoutBox {
  fileprivate var hasIntrinsicWidths: Bool {
    cache.minContentWidth.isDefinite || cache.maxContentWidth.isDefinite
  }
}

extension Solver {
  /// Lays the misplaced items of a wide grid out in their areas, if the tracks stay. If they do not, the next layout
  /// keeps its tracks, so only a grid whose items change pays for that.
  @inline(never) func update(grid box: LayoutBox, by log: ChangeLog) -> Outcome {
    guard !log.hasOtherItems else {
      removeKeptGrid(from: log)
      return .spread
    }
    guard let kept = log.grid?.pointee.value else {
      log.grid = workspace.keptGrids.add(KeptGrid(), in: &workspace.arena)
      return .spread
    }
    guard let grid = kept.grid, box.cache.laidOutSpace.width >= 0, kept.explainsAnswers(of: box, grid: grid),
      surveysMisplacedChildren(of: box, in: log)
    else { return .spread }
    for note in log.notes where note.box.isMarked(.isMisplaced) {
      let (item, index): (LayoutBox, Int) = (note.box, Int(note.box.mainSize.bitPattern))
      guard item.style.placement == .inFlow, !item.leavesAbsoluteBoxesToAncestor,
        item.css.alignSelf != .baseline, item.css.justifySelf != .baseline
      else { return .spread }
      grid.items[index].height = .indefinite
      guard kept.columns.absorbs(index, on: grid.columns, of: grid, needsAll: kept.coversWidths),
        kept.rows.absorbs(index, on: grid.rows, of: grid, needsAll: true)
      else { return .spread }
      noteFrame(of: item)
      grid.layOutItem(index, width: box.cache.laidOutSpace.width)
    }
    return .updated
  }

  /// What keeps the layout that a grid is about to get, if anything. A new width ends that, since a grid that is
  /// being resized gains nothing by it.
  @inline(__always) func keptGrid(of box: LayoutBox, in inner: Space) -> KeptGrid? {
    guard let log = box.log, let kept = log.grid?.pointee.value else { return nil }
    guard kept.width.isDefinite, kept.width != inner.width else { return kept }
    removeKeptGrid(from: log)
    return nil
  }

  func removeKeptGrid(from log: ChangeLog) {
    guard let kept = log.grid else { return }
    _ = workspace.keptGrids.remove(kept, from: &workspace.arena)
    log.grid = nil
  }
}

extension KeptGrid {
  /// Whether each cached answer of the grid follows from the same tracks and contributions as its layout.
  fileprivate func explainsAnswers(of box: LayoutBox, grid: GridContainer) -> Bool {
    guard box.cache.measuredWidth < 0 || box.cache.measuredWidth == width else { return false }
    return !box.hasIntrinsicWidths
      || coversWidths && !grid.columns.hasPercentage && !box.css.gridTemplateColumns.hasAutomaticRepeat
  }
}
