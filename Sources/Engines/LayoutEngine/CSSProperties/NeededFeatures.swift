import CSSStyle

extension FlexStyle {
  /// Adds the features that an engine must support to be given this style.
  func collectFeatures(into features: inout Set<CSSFeature>) {
    for property in Property.all { property.forEachFeature(of: self) { features.insert($0) } }
  }

  /// Gives its default to every property whose value needs a feature that is not in `supported`.
  package mutating func restrict(to supported: Set<CSSFeature>) {
    for property in Property.all {
      var isSupported: Bool = true
      property.forEachFeature(of: self) { isSupported = isSupported && supported.contains($0) }
      if !isSupported { property.reset(in: &self) }
    }
  }
}

extension Property {
  /// Calls `need` with each feature that this property's value needs, perhaps more than once.
  fileprivate func forEachFeature(of style: FlexStyle, _ need: (CSSFeature) -> Void) {
    guard !isDefault(in: style) else { return }
    if let feature { need(feature) }
    switch storage {
    case .keyword(let field, let keywords):
      keywords.first { $0.value == style[field] }?.feature.map(need)
    case .length(let field, let values):
      switch style[field] {
      case .points, .fraction: break
      case .calculated: need(.calc)
      case let word: values.keywords.first { $0.value == word }?.feature.map(need)
      }
    case .tracks(let field, _):
      for item in style[field].items {
        if case .lineName = item { need(.gridNames) }
        guard case .track(let track) = item else { continue }
        for case .calculated in [track.minimum, track.maximum] { need(.calc) }
      }
    case .areas: need(.gridNames)
    case .line(let field): if style[field].names != nil { need(.gridNames) }
    case .number, .ratio, .points, .integer: break
    }
  }
}
