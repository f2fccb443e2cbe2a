/// Reads the properties of one style that have no longhand: those that paint, and the layout that is left out.
///
/// Names are compared in lower case and without hyphens or a vendor's prefix.
struct OtherProperties {
  /// For each property that can make a containing block, whether the declaration that wins does.
  private var effects: [String: (isOn: Bool, isImportant: Bool)] = [:]

  var formContainingBlock: Bool { effects.values.contains(where: \.isOn) }

  static func isOnlyInReactNative(_ member: JSONObject.Member) -> Bool {
    reactNativePaint.contains(member.key.filter { $0 != "-" })
  }

  /// Throws for a property that is unknown, or whose effect on the layout is not supported.
  mutating func read(_ member: JSONObject.Member, variables: Variables) throws {
    let name: String = Self.plainName(member.key)
    let value: JSONValue = try variables.substituting(in: member.value)
    guard Self.containing.contains(name) || name == "willchange" else {
      return try Self.check(name, spelled: member.name, value)
    }
    var terms: Terms = try TermScanner.terms(of: value.scalar()) ?? []
    let isImportant: Bool = terms.removeImportant()
    // React Native writes transforms and filters as lists.
    let isOn: Bool = value.itemCount > 0 || terms.contains { Self.formsContainingBlock($0, in: name) }
    if isImportant || effects[name]?.isImportant != true { effects[name] = (isOn, isImportant) }
    if isOn, Self.transforms.contains(name) { value.warn(StyleMessages.ignoredTransform) }
  }

  private static func formsContainingBlock(_ term: Term, in property: String) -> Bool {
    guard property == "willchange" else {
      return !["none", "flat", "initial", "unset", "revert", "inherit"].contains(term.keyword)
    }
    return term.keyword.map(plainName).map { containing.contains($0) || $0 == "position" || $0 == "contain" }
      ?? false
  }

  private static func plainName(_ property: String) -> String {
    var name: String = property.filter { $0 != "-" }
    for vendor in ["webkit", "moz"] where name.hasPrefix(vendor) { name.removeFirst(vendor.count) }
    return name
  }

  private static func check(_ name: String, spelled spelling: String, _ value: JSONValue) throws {
    if let group = leftOut.first(where: { $0.names.contains(name) }) {
      guard let word = try word(in: value), group.harmlessValues.contains(word) else {
        throw Fault("'\(spelling)' changes the layout, and \(group.subject) not supported. Remove it.")
      }
    } else if !paint.contains(name), !paintPrefixes.contains(where: name.hasPrefix),
      !paintSuffixes.contains(where: name.hasSuffix)
    {
      throw StyleMessages.unknownProperty(spelling)
    }
  }

  /// The value if it is one keyword, or "0" for a length of zero.
  private static func word(in value: JSONValue) throws -> String? {
    var terms: Terms = try TermScanner.terms(of: value.scalar()) ?? []
    _ = terms.removeImportant()
    return terms.only?.quantity?.points(in: 0...0) == nil ? terms.only?.keyword : "0"
  }

  private static let reactNativePaint: Set<String> = names(
    """
    elevation shadow-color shadow-offset shadow-opacity shadow-radius tint-color resize-mode border-curve
    text-align-vertical include-font-padding
    """)

  private static let transforms: Set<String> = names("transform translate rotate scale")

  /// Any value of these but the initial one makes a box the containing block of its absolute descendants.
  private static let containing: Set<String> = transforms.union(
    names("filter backdrop-filter perspective transform-style"))

  private static let paintSuffixes: [String] = ["color", "radius"]

  private static let paintPrefixes: [String] = [
    "background", "outline", "transition", "animation", "mask", "textshadow", "textdecoration",
    "textunderline", "borderimage", "stroke", "fill", "liststyle", "scrollsnap", "scrollmargin",
    "scrollpadding",
    "overscrollbehavior", "perspective", "fontvariant", "viewtransition",
  ]

  /// The text measurer has one typeface, so the choice of a typeface counts as paint.
  private static let paint: Set<String> = names(
    """
    opacity visibility z-index box-shadow clip clip-path mix-blend-mode isolation
    object-fit object-position image-rendering appearance color-scheme cursor pointer-events user-select
    touch-action resize scroll-behavior overflow-anchor overflow-scrolling overflow-clip-margin
    backface-visibility transform-origin text-align text-overflow text-rendering text-size-adjust
    font-family font-weight font-style font-smoothing osx-font-smoothing font-feature-settings font-kerning
    font-optical-sizing font-synthesis text-align-last text-emphasis transform-box touch-callout column-rule
    """
  ).union(reactNativePaint)

  private static let leftOut: [(subject: String, names: Set<String>, harmlessValues: Set<String>)] = [
    ("floats are", names("float clear shape-outside"), ["none"]),
    (
      "tables are", names("table-layout border-collapse border-spacing caption-side empty-cells"),
      ["auto", "separate", "0"]
    ),
    (
      "writing modes are", names("writing-mode text-orientation unicode-bidi"),
      ["horizontal-tb", "mixed", "normal"]
    ),
    (
      "inline layout is",
      names(
        """
        vertical-align white-space white-space-collapse text-wrap text-wrap-mode text-indent text-transform
        letter-spacing word-spacing word-break word-wrap overflow-wrap hyphens line-break tab-size
        """), ["normal", "none", "baseline", "wrap", "collapse", "manual", "0"]
    ),
    (
      "a limit on lines in a style (use the node's \"maxLines\") is", names("line-clamp box-orient"), ["none"]
    ),
    ("multi-column layout is", names("columns column-count column-width column-span"), ["auto", "none"]),
    (
      "containment is", names("contain container container-type content-visibility"),
      ["none", "normal", "visible"]
    ),
    ("generated content is", names("content"), ["normal", "none"]),
    ("zoom is", names("zoom"), ["normal"]),
    ("scroll bars that take room are", names("scrollbar-gutter scrollbar-width"), ["auto", "none", "thin"]),
  ]

  private static func names(_ list: String) -> Set<String> {
    Set(list.split(whereSeparator: \.isWhitespace).map { $0.filter { $0 != "-" } })
  }
}
