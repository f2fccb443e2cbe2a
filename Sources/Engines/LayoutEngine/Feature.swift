/// A kind, key, part of CSS or edit that an engine can handle. Names are strings so that the set can grow.
public struct Feature: RawRepresentable, Hashable, Sendable {
  /// The name, as a C plugin spells it.
  public let rawValue: String

  /// A feature by its name. A name that no scene needs is ignored.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Nodes of one kind, with every key that has no feature of its own: `kind.row` and so on.
  public static func kind(_ kind: Node.Kind) -> Feature { Feature(rawValue: "kind.\(kind)") }

  /// CSS beyond the flexbox of `kind(.flex)`: `css.grid` and so on.
  public static func css(_ feature: CSSFeature) -> Feature { Feature(rawValue: "css.\(feature.rawValue)") }

  /// `aspect` on a node that is not `flex`.
  public static let aspect: Feature = Feature(rawValue: "key.aspect")
  /// A right-to-left scene.
  public static let rightToLeft: Feature = Feature(rawValue: "key.rtl")
  /// An overlay's layer that is tied to another node.
  public static let tie: Feature = Feature(rawValue: "key.tie")
  /// A viewport that has a height.
  public static let viewportHeight: Feature = Feature(rawValue: "key.viewport-height")

  /// The engine wraps text itself, and asks the measurer for words. See `TextMeasurer.forEachWord(of:_:)`.
  public static let words: Feature = Feature(rawValue: "text.words")

  /// `Edit.Change.update`.
  public static let update: Feature = Feature(rawValue: "edit.update")
  /// `Edit.Change.insert`.
  public static let insert: Feature = Feature(rawValue: "edit.insert")
  /// `Edit.Change.remove`.
  public static let remove: Feature = Feature(rawValue: "edit.remove")
  /// `Edit.Change.rebind`.
  public static let rebind: Feature = Feature(rawValue: "edit.rebind")
  /// The engine's contexts are `ReplayContext`s. Any other engine gets a trace through its edits.
  public static let replay: Feature = Feature(rawValue: "edit.replay")

  /// The seven core kinds with `aspect`, `rightToLeft` and `viewportHeight`. This set never grows.
  public static let core: Set<Feature> = Set(
    [.box, .text, .row, .column, .flow, .overlay, .grid].map(kind) + [aspect, rightToLeft, viewportHeight])
  /// `update`, `insert`, `remove` and `rebind`. This set never grows.
  public static let edits: Set<Feature> = [update, insert, remove, rebind]
}

extension Set<Feature> {
  private static let parts: [Feature: [Feature]] = Dictionary(
    uniqueKeysWithValues: CSSFeature.allCases.map { (.css($0), $0.parts.map(Feature.css)) })

  /// These features, with its parts in the place of each that has some.
  package var inParts: Set<Feature> { Set(flatMap { Self.parts[$0] ?? [$0] }) }

  /// Those of these needs that an engine does not meet if it names `features`.
  package func lacked(by features: Set<Feature>) -> Set<Feature> { subtracting(features.inParts) }
}

extension Scene {
  /// The kinds, keys and CSS features that the scene uses, including in the cells that only edits refer to.
  package var features: Set<Feature> {
    var kinds: UInt32 = 0
    var hasAspect: Bool = false
    var hasTie: Bool = false
    for node in nodes {
      kinds |= 1 << node.kind.rawValue
      hasAspect = hasAspect || node.aspect > 0
      hasTie = hasTie || tie(of: node) != nil
    }
    var features: Set<Feature> = Set(
      Node.Kind.allCases.filter { kinds & (1 << $0.rawValue) != 0 }.map(Feature.kind))
    features.formUnion(cssFeatures.map(Feature.css))
    if hasAspect { features.insert(.aspect) }
    if hasTie { features.insert(.tie) }
    if direction == .rtl { features.insert(.rightToLeft) }
    return features
  }
}

extension Edit {
  /// The feature that this edit needs, or `nil` for `replace`, which every engine handles.
  package var feature: Feature? {
    switch change {
    case .update: .update
    case .insert: .insert
    case .remove: .remove
    case .rebind: .rebind
    case .replace: nil
    }
  }
}
