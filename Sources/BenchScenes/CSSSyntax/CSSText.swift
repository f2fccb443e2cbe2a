import LayoutEngine

// Writes styles as CSS text that reads back as the same values, here and in a browser.

extension FlexStyle {
  /// The properties that differ from the defaults.
  package var declarations: [(property: String, value: String)] {
    Longhand.all.compactMap { longhand in
      let property: Property = longhand.property
      guard !property.isDefault(in: self) else { return nil }
      // `overflow` sets both axes, and an `overflow-y` follows only if it differs.
      return (property.name == "overflow-x" ? "overflow" : property.name, text(of: longhand))
    }
  }

  /// The properties that differ from those of an earlier style.
  func declarations(since earlier: FlexStyle) -> [(property: String, value: String)] {
    Longhand.all.filter { $0.differs(in: self, from: earlier) }.map { longhand in
      switch longhand.property.storage {
      case .ratio, .tracks, .areas, .line:
        (longhand.property.name, longhand.property.isDefault(in: self) ? "initial" : text(of: longhand))
      default: (longhand.property.name, text(of: longhand))
      }
    }
  }

  private func text(of longhand: Longhand) -> String {
    let value: String = text(of: longhand.property)
    guard let safety = longhand.safety, !safety.isDefault(in: self), Longhand.positions.contains(value) else {
      return value
    }
    return "\(text(of: safety)) \(value)"
  }

  private func text(of property: Property) -> String {
    switch property.storage {
    case .keyword(let field, let keywords): (keywords.first { $0.value == self[field] } ?? keywords[0]).name
    case .length(let field, let values): self[field].text(keywords: values.keywords)
    case .number(let field), .ratio(let field): self[field].written
    case .points(let field): "\(self[field].written)px"
    case .integer(let field): "\(self[field])"
    case .tracks(let field, _): self[field].text
    case .areas(let field): self[field].rows.map { "'\($0)'" }.joined(separator: " ")
    case .line(let field): self[field].text
    }
  }
}

extension FlexStyle.Length {
  /// A keyword that the property does not take is written as the property's first keyword, or as 0.
  fileprivate func text(keywords: [Keyword<FlexStyle.Length>] = LengthValues.track.keywords) -> String {
    switch self {
    case .points(let points): return "\(points.written)px"
    case .fraction(let fraction): return fraction.writtenAsPercentage
    case .fr(let share): return "\(share.written)fr"
    case .calculated(let calculation):
      var steps: ArraySlice<FlexStyle.Calculation.Step> = ArraySlice(calculation.steps)
      return (steps.first == .sum ? "calc" : "") + Self.operand(&steps)
    default: return (keywords.first { $0.value == self } ?? keywords.first)?.name ?? "0"
    }
  }

  /// Takes one operand from the front of `steps`. A chain of the same operator becomes one list.
  private static func operand(_ steps: inout ArraySlice<FlexStyle.Calculation.Step>) -> String {
    let step: FlexStyle.Calculation.Step = steps.removeFirst()
    if case .points(let points) = step { return FlexStyle.Length.points(points).text() }
    if case .fraction(let fraction) = step { return FlexStyle.Length.fraction(fraction).text() }
    let repeats: Int = steps.prefix { $0 == step }.count
    steps.removeFirst(repeats)
    let operands: [String] = (0..<repeats + 2).map { _ in operand(&steps) }
    guard step == .sum else { return "\(step == .min ? "min" : "max")(\(operands.joined(separator: ", ")))" }
    let rest: [String] = operands.dropFirst().map { $0.hasPrefix("-") ? " - \($0.dropFirst())" : " + \($0)" }
    return "(\(operands[0])\(rest.joined()))"
  }
}

extension FlexStyle.Track {
  fileprivate var text: String {
    if isFitContent { return "fit-content(\(maximum.text()))" }
    let isOneValue: Bool = FlexStyle.Track(minimum: maximum, maximum: maximum) == self
    return isOneValue ? maximum.text() : "minmax(\(minimum.text()), \(maximum.text()))"
  }
}

extension FlexStyle.TrackList {
  fileprivate var text: String {
    var text: String = ""
    for item in items {
      // CSS wants all the names of a line in one pair of brackets.
      if case .lineName(let name) = item, text.utf8.last == UInt8(ascii: "]") {
        text.unicodeScalars.removeLast()
        text += " \(name)]"
        continue
      }
      if !text.isEmpty, item != .endRepeat { text += " " }
      switch item {
      case .track(let track): text += track.text
      case .lineName(let name): text += "[\(name)]"
      case .startRepeat(.count(let count)): text += "repeat(\(count),"
      case .startRepeat(.autoFill): text += "repeat(auto-fill,"
      case .startRepeat(.autoFit): text += "repeat(auto-fit,"
      case .endRepeat: text += ")"
      }
    }
    return text
  }
}

extension FlexStyle.GridLine {
  fileprivate var text: String {
    [isSpan ? "span" : nil, number == 0 ? nil : "\(number)", names?.name.description].compactMap { $0 }
      .joined(separator: " ")
  }
}
