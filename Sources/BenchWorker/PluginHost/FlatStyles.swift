import CLayoutPlugin
import LayoutEngine

/// Converts styles to `LBStyle`, and collects the scene's arrays that they refer to. Equal values share a run.
struct FlatStyles {
  private(set) var calculations: [LBRange] = []
  private(set) var calcSteps: [LBCalcStep] = []
  private(set) var trackItems: [LBTrackItem] = []
  private(set) var gridAreas: [LBGridArea] = []
  /// Indexed by a name's number.
  private(set) var gridNames: [String] = [""]

  private var knownCalculations: [FlexStyle.Calculation: Int] = [:]
  private var knownTracks: [FlexStyle.TrackList: LBRange] = [:]
  private var knownAreas: [FlexStyle.GridAreas: LBRange] = [:]
  private var knownNames: [FlexStyle.GridName: UInt32] = [:]

  /// `LBStyle` has one field for each row of the property table, in the same order.
  mutating func flatten(_ style: FlexStyle) -> LBStyle {
    var fields: StyleFields = StyleFields()
    for property in Property.all {
      switch property.storage {
      case .keyword(let field, _): fields.append(style[field])
      case .length(let field, _): fields.append(length(style[field]))
      case .number(let field), .ratio(let field): fields.append(style[field])
      case .points(let field): fields.append(LBLength(style[field], LB_UNIT_POINTS))
      case .integer(let field): fields.append(style[field])
      case .tracks(let field, _): fields.append(range(of: style[field]))
      case .areas(let field): fields.append(range(of: style[field]))
      case .line(let field): fields.append(line(style[field]))
      }
    }
    return fields.style
  }

  private mutating func length(_ length: FlexStyle.Length) -> LBLength {
    switch length {
    case .auto: LBLength(0, LB_UNIT_AUTO)
    case .points(let points): LBLength(points, LB_UNIT_POINTS)
    case .fraction(let fraction): LBLength(fraction, LB_UNIT_FRACTION)
    case .content: LBLength(0, LB_UNIT_CONTENT)
    case .minContent: LBLength(0, LB_UNIT_MIN_CONTENT)
    case .maxContent: LBLength(0, LB_UNIT_MAX_CONTENT)
    case .fitContent: LBLength(0, LB_UNIT_FIT_CONTENT)
    case .stretch: LBLength(0, LB_UNIT_STRETCH)
    case .calculated(let calculation): LBLength(Float(index(of: calculation)), LB_UNIT_CALC)
    case .fr(let share): LBLength(share, LB_UNIT_FR)
    }
  }

  /// A `Float` holds every index exactly: the largest scene file has room for fewer than 2²⁴ calculations.
  private mutating func index(of calculation: FlexStyle.Calculation) -> Int {
    if let known = knownCalculations[calculation] { return known }
    knownCalculations[calculation] = calculations.count
    calculations.append(calcSteps.appendRun(calculation.steps.map(LBCalcStep.init)))
    return calculations.count - 1
  }

  private mutating func range(of tracks: FlexStyle.TrackList) -> LBRange {
    if let known = tracks.isEmpty ? LBRange() : knownTracks[tracks] { return known }
    let items: [LBTrackItem] = tracks.items.map { trackItem($0) }
    let range: LBRange = trackItems.appendRun(items)
    knownTracks[tracks] = range
    return range
  }

  private mutating func trackItem(_ item: FlexStyle.TrackList.Item) -> LBTrackItem {
    func marker(_ kind: Int, _ value: UInt32 = 0) -> LBTrackItem {
      LBTrackItem(kind: UInt32(kind), value: value, min: LBLength(), max: LBLength())
    }
    return switch item {
    case .track(let track):
      LBTrackItem(
        kind: UInt32(track.isFitContent ? LB_TRACK_FIT_CONTENT : LB_TRACK_MINMAX), value: 0,
        min: length(track.minimum), max: length(track.maximum))
    case .lineName(let name): marker(LB_TRACK_LINE_NAME, number(of: name))
    case .startRepeat(.count(let count)): marker(LB_TRACK_REPEAT, UInt32(count))
    case .startRepeat(.autoFill): marker(LB_TRACK_AUTO_FILL)
    case .startRepeat(.autoFit): marker(LB_TRACK_AUTO_FIT)
    case .endRepeat: marker(LB_TRACK_END_REPEAT)
    }
  }

  private mutating func range(of template: FlexStyle.GridAreas) -> LBRange {
    if let known = template.isEmpty ? LBRange() : knownAreas[template] { return known }
    let whole: LBGridArea = LBGridArea(
      name: LBGridName(), rows: LBRange(0..<template.rowCount), columns: LBRange(0..<template.columnCount))
    let areas: [LBGridArea] = template.areas.map {
      LBGridArea(name: name($0.names), rows: LBRange($0.rows), columns: LBRange($0.columns))
    }
    let range: LBRange = gridAreas.appendRun([whole] + areas)
    knownAreas[template] = range
    return range
  }

  private mutating func line(_ line: FlexStyle.GridLine) -> LBGridLine {
    LBGridLine(number: Int32(line.number), is_span: line.isSpan ? 1 : 0, name: name(line.names))
  }

  private mutating func name(_ names: FlexStyle.GridName.WithEdges?) -> LBGridName {
    guard let names else { return LBGridName() }
    return LBGridName(
      name: number(of: names.name), with_start: number(of: names.start), with_end: number(of: names.end))
  }

  private mutating func number(of name: FlexStyle.GridName) -> UInt32 {
    if let known = knownNames[name] { return known }
    knownNames[name] = UInt32(gridNames.count)
    gridNames.append(name.description)
    return UInt32(gridNames.count - 1)
  }
}

/// Fills the fields of an `LBStyle` one after the other, placing each where C does.
///
/// Invariant: nothing is written past the end of `style`. A test checks each field against the header.
private struct StyleFields {
  private(set) var style: LBStyle = LBStyle()
  private var end: Int = 0

  mutating func append<Value: BitwiseCopyable>(_ value: Value) {
    let alignment: Int = MemoryLayout<Value>.alignment
    let offset: Int = (end + alignment - 1) / alignment * alignment
    end = offset + MemoryLayout<Value>.size
    precondition(
      end <= MemoryLayout<LBStyle>.size, "LBStyle needs a field for each row of the property table")
    withUnsafeMutableBytes(of: &style) { $0.storeBytes(of: value, toByteOffset: offset, as: Value.self) }
  }
}

extension LBCalcStep {
  fileprivate init(_ step: FlexStyle.Calculation.Step) {
    let (kind, value): (Int, Float) =
      switch step {
      case .points(let points): (LB_CALC_POINTS, points)
      case .fraction(let fraction): (LB_CALC_FRACTION, fraction)
      case .sum: (LB_CALC_SUM, 0)
      case .min: (LB_CALC_MIN, 0)
      case .max: (LB_CALC_MAX, 0)
      }
    self.init(kind: UInt32(kind), value: value)
  }
}

extension LBRange {
  fileprivate init(_ range: Range<Int>) {
    self.init(first: UInt32(range.lowerBound), count: UInt32(range.count))
  }
}

extension Array {
  /// Appends the items and returns where they are.
  fileprivate mutating func appendRun(_ items: [Element]) -> LBRange {
    self += items
    return LBRange(count - items.count..<count)
  }
}
