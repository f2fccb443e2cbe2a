import LayoutEngine

/// A name that a style can set: a longhand, a shorthand, a logical property or one of React Native's keys.
final class StyleKey: Sendable {
  /// How the value is shared among the key's longhands.
  enum Form {
    /// One longhand takes the whole value.
    case single
    /// One to four values, clockwise from the top.
    case sides
    /// One value for both longhands, or one for each.
    case pair
    /// Grid lines with slashes between them.
    case lines
    case flex, flexFlow, border, borderStyle, gridTemplate, grid
    /// These set the `StyleContext` and no longhand.
    case font, fontSize, lineHeight
  }

  /// In a style object of React Native, a key does not override what a key of a higher rank has set, in either order.
  enum Rank: UInt8, Comparable {
    /// Follows CSS instead: the later declaration wins.
    case inOrder
    case shorthand, axis, longhand, startOrEnd, important

    static func < (first: Rank, second: Rank) -> Bool { first.rawValue < second.rawValue }
  }

  let name: String
  let form: Form
  let longhands: [Longhand]
  /// The longhands that it sets in a right-to-left node.
  let mirroredLonghands: [Longhand]
  /// The rank in React Native, where the more specific key wins.
  let rank: Rank
  let isOnlyInReactNative: Bool
  /// Whether other values depend on it, through `em` or a logical side.
  let isReadFirst: Bool

  /// `left` and `right` in the names of a logical key's longhands swap in a right-to-left node.
  private init(
    _ name: String, _ form: Form, _ targets: [String], rank: Rank = .inOrder,
    isLogical: Bool = false, isOnlyInReactNative: Bool = false
  ) {
    func longhands(_ names: [String]) -> [Longhand] {
      names.map { name in Longhand.all.first { $0.property.name == name }! }
    }
    func mirrored(_ name: String) -> String {
      name.split(separator: "-").map { $0 == "left" ? "right" : $0 == "right" ? "left" : $0 }
        .joined(separator: "-")
    }
    self.name = name
    self.form = form
    self.longhands = longhands(targets)
    self.mirroredLonghands = longhands(isLogical ? targets.map(mirrored) : targets)
    self.rank = rank
    self.isOnlyInReactNative = isOnlyInReactNative
    self.isReadFirst = form == .font || form == .fontSize || name == "direction"
  }

  /// By their names in lower case, with hyphens and without, so that `flexGrow` finds `flex-grow`.
  static let byName: [String: StyleKey] = Dictionary(
    all.flatMap { key in [(key.name, key), (key.name.filter { $0 != "-" }, key)] }
  ) { first, _ in first }

  static let all: [StyleKey] =
    Longhand.all.map { StyleKey($0.property.name, .single, [$0.property.name], rank: .longhand) } + shorthands
    + aliases.map { StyleKey($0.key, .single, [$0.value]) } + boxKeys + reactNativeKeys

  private static let shorthands: [StyleKey] = [
    StyleKey("flex", .flex, ["flex-grow", "flex-shrink", "flex-basis"], rank: .shorthand),
    StyleKey("flex-flow", .flexFlow, ["flex-direction", "flex-wrap"]),
    StyleKey("gap", .pair, ["row-gap", "column-gap"], rank: .shorthand),
    StyleKey("grid-gap", .pair, ["row-gap", "column-gap"]),
    StyleKey("overflow", .pair, ["overflow-x", "overflow-y"]),
    StyleKey("place-content", .pair, ["align-content", "justify-content"]),
    StyleKey("place-items", .pair, ["align-items", "justify-items"]),
    StyleKey("place-self", .pair, ["align-self", "justify-self"]),
    StyleKey("grid-row", .lines, ["grid-row-start", "grid-row-end"]),
    StyleKey("grid-column", .lines, ["grid-column-start", "grid-column-end"]),
    StyleKey(
      "grid-area", .lines, ["grid-row-start", "grid-column-start", "grid-row-end", "grid-column-end"]),
    StyleKey("grid-template", .gridTemplate, templates),
    StyleKey("grid", .grid, templates + ["grid-auto-rows", "grid-auto-columns", "grid-auto-flow"]),
    StyleKey("font", .font, []),
    StyleKey("font-size", .fontSize, []),
    StyleKey("line-height", .lineHeight, []),
  ]

  private static let templates: [String] = [
    "grid-template-rows", "grid-template-columns", "grid-template-areas",
  ]

  private static let aliases: KeyValuePairs<String, String> = [
    "inline-size": "width", "block-size": "height", "min-inline-size": "min-width",
    "min-block-size": "min-height", "max-inline-size": "max-width", "max-block-size": "max-height",
    "grid-row-gap": "row-gap", "grid-column-gap": "column-gap", "overflow-inline": "overflow-x",
    "overflow-block": "overflow-y",
  ]

  private static let sides: [String] = ["top", "right", "bottom", "left"]

  private static let logicalSides: [(name: String, sides: [String])] = [
    ("inline", ["left", "right"]), ("inline-start", ["left"]), ("inline-end", ["right"]),
    ("block", ["top", "bottom"]), ("block-start", ["top"]), ("block-end", ["bottom"]),
  ]

  /// The shorthands and logical properties of insets, margins, padding and borders.
  private static var boxKeys: [StyleKey] {
    func widths(_ sides: [String]) -> [String] { sides.map { "border-\($0)-width" } }
    var keys: [StyleKey] = [
      StyleKey("inset", .sides, sides, rank: .shorthand),
      StyleKey("margin", .sides, sides.map { "margin-\($0)" }, rank: .shorthand),
      StyleKey("padding", .sides, sides.map { "padding-\($0)" }, rank: .shorthand),
      StyleKey("border-width", .sides, widths(sides), rank: .shorthand),
      StyleKey("border-style", .borderStyle, widths(sides)),
      StyleKey("border", .border, widths(sides)),
    ]
    for side in sides {
      keys.append(StyleKey("border-\(side)", .border, widths([side])))
      keys.append(StyleKey("border-\(side)-style", .borderStyle, widths([side])))
    }
    for (name, sides) in logicalSides {
      let (form, rank): (Form, Rank) = sides.count == 1 ? (.single, .startOrEnd) : (.pair, .axis)
      let families: [(name: String, form: Form, targets: [String])] = [
        ("inset-\(name)", form, sides), ("margin-\(name)", form, sides.map { "margin-\($0)" }),
        ("padding-\(name)", form, sides.map { "padding-\($0)" }),
        ("border-\(name)-width", form, widths(sides)),
        ("border-\(name)-style", .borderStyle, widths(sides)), ("border-\(name)", .border, widths(sides)),
      ]
      keys += families.map { StyleKey($0.name, $0.form, $0.targets, rank: rank, isLogical: true) }
    }
    return keys
  }

  private static var reactNativeKeys: [StyleKey] {
    func axis(_ name: String, _ targets: String...) -> StyleKey {
      StyleKey(name, .pair, targets, rank: .axis, isOnlyInReactNative: true)
    }
    func side(_ name: String, _ target: String) -> StyleKey {
      StyleKey(name, .single, [target], rank: .startOrEnd, isLogical: true, isOnlyInReactNative: true)
    }
    return ["margin", "padding"].flatMap { box in
      [
        axis("\(box)-horizontal", "\(box)-left", "\(box)-right"),
        axis("\(box)-vertical", "\(box)-top", "\(box)-bottom"),
        side("\(box)-start", "\(box)-left"), side("\(box)-end", "\(box)-right"),
      ]
    } + [
      side("start", "left"), side("end", "right"), side("border-start-width", "border-left-width"),
      side("border-end-width", "border-right-width"),
    ]
  }
}
