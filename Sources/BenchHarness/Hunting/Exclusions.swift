import BenchScenes
import BenchSupport
import LayoutEngine

/// What to leave out of a hunt's trees, because the engine is known to get it wrong.
package struct Exclusions {
  private static let knownFeatures: [Feature] =
    Node.Kind.allCases.map(Feature.kind) + CSSFeature.allCases.map(Feature.css) + [
      .aspect, .rightToLeft, .viewportHeight,
    ]

  private(set) var features: Set<Feature> = []
  /// A `value` limits the exclusion to that CSS value.
  private var properties: [(property: NodeProperty, value: String?)] = []

  /// Each word is a feature, a property, a family of properties such as `margin`, or `property:value`.
  package init(_ words: [String] = []) throws {
    for word in words {
      if let feature = Self.knownFeatures.first(where: { $0.rawValue == word.lowercased() }) {
        features.insert(feature)
        continue
      }
      let parts: [String] = word.split(separator: ":", maxSplits: 1).map {
        String($0.drop(while: \.isWhitespace))
      }
      let name: String = parts.first?.lowercased() ?? ""
      let matches: [NodeProperty] = NodeProperty.all.filter {
        $0.name.lowercased() == name || $0.family == name
      }
      guard !matches.isEmpty else {
        let known: [String] =
          NodeProperty.all.flatMap { [$0.family, $0.name] } + Self.knownFeatures.map(\.rawValue)
        throw UserError.unknown("property or feature", parts.first ?? word, known: known.uniqued())
      }
      properties += matches.map { ($0, parts.dropFirst().first?.lowercased()) }
    }
  }

  /// Gives every excluded property its default, in all nodes of a cell.
  func apply(to cell: inout Element) {
    guard !properties.isEmpty else { return }
    cell.updateEach { element in
      for (property, value) in properties {
        let matches: Bool =
          value == nil
          || element.style?.declarations.contains {
            [property.name, property.family].contains($0) && $1 == value
          } == true
        if matches { property.reset(&element) }
      }
    }
  }
}
