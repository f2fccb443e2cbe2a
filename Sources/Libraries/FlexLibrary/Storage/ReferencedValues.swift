/// A style's values of variable size, as plain data that layout can read without counting references.
///
/// Invariant: the lists are valid until `deallocate`, and `source` keeps alive the objects that they point to.
struct ReferencedValues {
  let source: FlexStyle.References
  let templateRows: TrackItems
  let templateColumns: TrackItems
  let autoRows: TrackItems
  let autoColumns: TrackItems
  let areas: TemplateAreas
  let rowNames: (start: LineNames?, end: LineNames?)
  let columnNames: (start: LineNames?, end: LineNames?)

  @inline(never) init(_ source: FlexStyle.References) {
    self.source = source
    templateRows = TrackItems(source.values.gridTemplateRows)
    templateColumns = TrackItems(source.values.gridTemplateColumns)
    autoRows = TrackItems(source.values.gridAutoRows)
    autoColumns = TrackItems(source.values.gridAutoColumns)
    areas = TemplateAreas(source.values.gridTemplateAreas)
    rowNames = (
      source.values.rowNames.start.map(LineNames.init), source.values.rowNames.end.map(LineNames.init)
    )
    columnNames = (
      source.values.columnNames.start.map(LineNames.init), source.values.columnNames.end.map(LineNames.init)
    )
  }

  func deallocate() {
    templateRows.items.deallocate()
    templateColumns.items.deallocate()
    autoRows.items.deallocate()
    autoColumns.items.deallocate()
    areas.areas.deallocate()
  }
}

/// A `FlexStyle.TrackList`.
struct TrackItems {
  enum Item {
    case track(TrackSize)
    case lineName(FlexStyle.GridName.Key)
    case startRepeat(FlexStyle.TrackList.Repetition)
    case endRepeat
  }

  fileprivate(set) var items: UnsafeBufferPointer<Item> = UnsafeBufferPointer(start: nil, count: 0)
  /// The tracks outside an automatic repeat, with other repeats expanded, and the tracks inside it.
  private(set) var fixedCount: Int32 = 0
  private(set) var repeatedCount: Int32 = 0

  init() {}

  @inline(__always) fileprivate init(_ list: FlexStyle.TrackList) {
    guard !list.isEmpty else { return }
    items = UnsafeBufferPointer(copying: list.items) { item in
      switch item {
      case .track(let track): .track(TrackSize(track))
      case .lineName(let name): .lineName(name.key)
      case .startRepeat(let repetition): .startRepeat(repetition)
      default: .endRepeat
      }
    }
    forEachWrittenTrack { _, repetition in
      fixedCount += Int32(repetition.count(automatic: 0))
      repeatedCount += repetition.isAutomatic ? 1 : 0
    }
  }
}

/// A `FlexStyle.GridAreas`.
struct TemplateAreas {
  struct Area {
    let names: LineNames
    let rows: Range<Int>
    let columns: Range<Int>
  }

  fileprivate(set) var areas: UnsafeBufferPointer<Area> = UnsafeBufferPointer(start: nil, count: 0)
  private(set) var rowCount: Int32 = 0
  private(set) var columnCount: Int32 = 0

  init() {}

  fileprivate init(_ template: FlexStyle.GridAreas) {
    (rowCount, columnCount) = (Int32(template.rowCount), Int32(template.columnCount))
    guard !template.areas.isEmpty else { return }
    areas = UnsafeBufferPointer(copying: template.areas) {
      Area(names: LineNames($0.names), rows: $0.rows, columns: $0.columns)
    }
  }
}

/// A `FlexStyle.GridName.WithEdges`.
struct LineNames {
  private let names: Unmanaged<FlexStyle.GridName.WithEdges>

  fileprivate init(_ names: FlexStyle.GridName.WithEdges) { self.names = .passUnretained(names) }

  var name: FlexStyle.GridName.Key { names._withUnsafeGuaranteedRef { $0.name.key } }
  var start: FlexStyle.GridName.Key { names._withUnsafeGuaranteedRef { $0.start.key } }
  var end: FlexStyle.GridName.Key { names._withUnsafeGuaranteedRef { $0.end.key } }
}

/// A `FlexStyle.Track`.
struct TrackSize {
  /// One of the two bounds.
  struct Bound {
    private var calculation: Unmanaged<FlexStyle.Calculation>?
    /// Points, a fraction or a flex factor.
    private(set) var number: Float = 0
    /// A percentage counts as `fixed`.
    private(set) var function: GridTrack.Function = .fixed
    private(set) var isRelative: Bool = false

    fileprivate init(_ length: FlexStyle.Length) {
      switch length {
      case .points(let points): number = points
      case .fraction(let fraction): (number, isRelative) = (fraction, true)
      case .calculated(let sum): (calculation, isRelative) = (.passUnretained(sum), true)
      case .fr(let factor): (number, function) = (factor, .flexible)
      case .minContent: function = .minContent
      case .maxContent: function = .maxContent
      default: function = .auto
      }
    }

    /// Points, or indefinite for a keyword or for a percentage of an indefinite `whole`.
    @inline(__always) func resolved(of whole: Float) -> Float {
      guard isRelative else { return function == .fixed ? number : .indefinite }
      return calculation?._withUnsafeGuaranteedRef { $0.resolved(of: whole) } ?? whole.part(number)
    }
  }

  let minimum: Bound
  let maximum: Bound
  let isFitContent: Bool

  fileprivate init(_ track: FlexStyle.Track) {
    (minimum, maximum, isFitContent) = (Bound(track.minimum), Bound(track.maximum), track.isFitContent)
  }
}

extension UnsafeBufferPointer {
  @inline(__always) fileprivate init<Source>(copying sources: [Source], as convert: (Source) -> Element) {
    let copy: UnsafeMutableBufferPointer<Element> = .allocate(capacity: sources.count)
    for index in sources.indices { copy.initializeElement(at: index, to: convert(sources[index])) }
    self.init(copy)
  }
}

extension UnsafeMutablePointer<Kept<ReferencedValues>> {
  @inline(never) func calculate(at place: FlexStyle.LengthPlace, of whole: Float) -> Float? {
    pointee.value.source.values.calculations[place.index]?.resolved(of: whole)
  }
}
