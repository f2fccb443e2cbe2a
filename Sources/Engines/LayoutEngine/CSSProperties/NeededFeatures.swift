import CSSStyle

extension Scene {
  /// The CSS features that an engine must support to be given this scene. None of them has parts.
  var cssFeatures: Set<CSSFeature> {
    var features: Set<CSSFeature> = []
    for style in styles { style.collectFeatures(into: &features) }
    if features.contains(.justifyGridItems), containsBox(where: isJustifiedOutsideGrid) {
      features.insert(.justifyOutsideGrids)
    }
    return features
  }

  fileprivate func isJustifiedOutsideGrid(_ node: Node, in parent: ParentBox) -> Bool {
    let (own, container): (FlexStyle, FlexStyle) = (style(of: node), style(of: parent.node))
    return switch container.display {
    case .grid: false
    case .flex: own.position == .absolute && own.justifySelf != .auto
    default: own.justifySelf != .auto || container.justifyItems != .auto
    }
  }
}

extension Script {
  /// What the scene's cells need, and the trees of the replay.
  package var features: Set<Feature> {
    var features: Set<Feature> = scene.features
    if replay != nil, features.contains(.css(.justifyGridItems)),
      containsBox(where: scene.isJustifiedOutsideGrid)
    {
      features.insert(.css(.justifyOutsideGrids))
    }
    return features
  }
}

extension FlexStyle {
  /// Adds the features that this style needs in any parent.
  fileprivate func collectFeatures(into features: inout Set<CSSFeature>) {
    for property in Property.all { property.forEachFeature(of: self) { features.insert($0) } }
  }

  /// Gives its default to every property whose value needs a feature that is not in `features`, or could need one
  /// in some parent.
  package mutating func restrict(to features: Set<CSSFeature>) {
    var supported: Set<CSSFeature> = Set(features.flatMap(\.parts))
    if !supported.contains(.justifyOutsideGrids) { supported.remove(.justifyGridItems) }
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
      case .calculated: need(.calcLengths)
      case let word: values.keywords.first { $0.value == word }?.feature.map(need)
      }
    case .tracks(let field, _):
      for item in style[field].items {
        if case .lineName = item { need(.gridNames) }
        guard case .track(let track) = item else { continue }
        for case .calculated in [track.minimum, track.maximum] {
          need(track.isFitContent ? .calcFitContent : .calcLengths)
        }
      }
    case .areas: need(.gridNames)
    case .line(let field): if style[field].names != nil { need(.gridNames) }
    case .number, .ratio, .points, .integer: break
    }
  }
}
