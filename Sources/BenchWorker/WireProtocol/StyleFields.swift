import LayoutEngine

// The wire form of a style, which follows from the property table.
extension FieldCoder {
  /// Stored baselines and results hold a digest of these bytes, so a style's bytes must never change. The properties
  /// of plain flexbox are always coded. Each other one has a flag in front, which is 0 for its default.
  mutating func code(_ style: inout FlexStyle) {
    var direction: Int = style.direction.map { Int($0.rawValue) + 1 } ?? 0
    code(whole: &direction)
    style.direction = direction == 0 ? nil : direction == 1 ? .ltr : .rtl
    for property in propertiesAfterDirection {
      var isCoded: Bool = true
      if property.feature != nil {
        isCoded = !property.isDefault(in: style)
        code(&isCoded)
      }
      if isCoded { code(property.storage, of: &style) } else { property.reset(in: &style) }
    }
  }

  private mutating func code(_ storage: Property.Storage, of style: inout FlexStyle) {
    switch storage {
    case .keyword(let field, let keywords):
      var byte: UInt8 = style[field]
      code(whole: &byte)
      if byte != style[field], keywords.contains(where: { $0.value == byte }) { style[field] = byte }
    case .length(let field, _): code(&style[field])
    case .number(let field), .ratio(let field), .points(let field): code(&style[field])
    case .integer(let field): code(signed: &style[field])
    case .tracks(let field, _):
      var items: [FlexStyle.TrackList.Item] = Array(style[field].items)
      code(list: &items, blank: .endRepeat) { $0.code(&$1) }
      if !items.elementsEqual(style[field].items) { style[field] = FlexStyle.TrackList(items: items) }
    case .areas(let field):
      var rows: [String] = style[field].rows
      code(list: &rows, blank: "") { $0.code(&$1) }
      style[field] = FlexStyle.GridAreas(rows: rows) ?? FlexStyle.GridAreas()
    case .line(let field): code(&style[field])
    }
  }

  private mutating func code(_ length: inout FlexStyle.Length) {
    var steps: [FlexStyle.Calculation.Step] = []
    if case .calculated(let calculation) = length { steps = Array(calculation.steps) }
    var (tag, value): (UInt32, Float) =
      switch length {
      case .auto: (0, 0)
      case .content: (1, 0)
      case .points(let points): (2, points)
      case .fraction(let fraction): (3, fraction)
      case .minContent: (4, 0)
      case .maxContent: (5, 0)
      case .fitContent: (6, 0)
      case .stretch: (7, 0)
      case .fr(let share): (8, share)
      case .calculated: (9, 0)
      }
    code(&tag)
    code(&value)
    if tag == 9 { code(list: &steps, blank: .sum) { $0.code(&$1) } }
    length =
      switch tag {
      case 1: .content
      case 2: .points(value)
      case 3: .fraction(value)
      case 4: .minContent
      case 5: .maxContent
      case 6: .fitContent
      case 7: .stretch
      case 8: .fr(value)
      case 9: .calc(FlexStyle.Expression(steps: steps))
      default: .auto
      }
  }

  private mutating func code(_ step: inout FlexStyle.Calculation.Step) {
    var value: Float =
      switch step {
      case .points(let number), .fraction(let number): number
      default: 0
      }
    code(&value)
    code(&step, among: [.sum, .min, .max, .points(value), .fraction(value)])
  }

  private mutating func code(_ item: inout FlexStyle.TrackList.Item) {
    var (minimum, maximum, isFitContent): (FlexStyle.Length, FlexStyle.Length, Bool) = (.auto, .auto, false)
    var name: String = ""
    var count: Int32 = 0
    switch item {
    case .track(let track):
      (minimum, maximum, isFitContent) = (track.minimum, track.maximum, track.isFitContent)
    case .lineName(let lineName): name = lineName.description
    case .startRepeat(.count(let times)): count = times
    default: break
    }
    code(&minimum)
    code(&maximum)
    code(&isFitContent)
    code(&name)
    code(whole: &count)
    code(
      &item,
      among: [
        .track(FlexStyle.Track(minimum: minimum, maximum: maximum, isFitContent: isFitContent)),
        .lineName(FlexStyle.GridName(name)), .startRepeat(.count(count)), .startRepeat(.autoFill),
        .startRepeat(.autoFit), .endRepeat,
      ])
  }

  private mutating func code(_ line: inout FlexStyle.GridLine) {
    var (number, isSpan): (Int32, Bool) = (Int32(line.number), line.isSpan)
    var name: String = line.names?.name.description ?? ""
    code(signed: &number)
    code(&isSpan)
    code(&name)
    line = FlexStyle.GridLine(
      number: Int(number), isSpan: isSpan, name: name.isEmpty ? nil : FlexStyle.GridName(name))
  }
}

/// Protocol 1 puts `direction` first, with `inherit` as 0.
private let propertiesAfterDirection: [Property] = Property.all.filter { $0.name != "direction" }
