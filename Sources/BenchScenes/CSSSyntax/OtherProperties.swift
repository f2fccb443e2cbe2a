/// The properties that set nothing in a style: those that only paint, and the layout that is left out.
///
/// Names are compared in lower case and without hyphens or a vendor's prefix.
enum OtherProperties {
  /// Returns if the property can be ignored without changing a frame, and throws if not.
  static func check(_ member: JSONObject.Member, defaults: StyleDefaults) throws {
    // A custom property does nothing until a var() uses it, and that is refused.
    if member.key.hasPrefix("--") { return }
    var name: String = member.key.filter { $0 != "-" }
    for vendor in ["webkit", "moz"] where name.hasPrefix(vendor) { name.removeFirst(vendor.count) }
    if defaults == .css, reactNativePaint.contains(name) { member.value.warn(StyleMessages.reactNativeKey) }
    if transforms.contains(name) {
      if try word(in: member.value) != "none" { member.value.warn(StyleMessages.ignoredTransform) }
    } else if let group = leftOut.first(where: { $0.names.contains(name) }) {
      guard let word = try word(in: member.value), group.harmlessValues.contains(word) else {
        throw Fault("'\(member.name)' changes the layout, and \(group.subject) not supported. Remove it.")
      }
    } else if !paint.contains(name), !paintPrefixes.contains(where: name.hasPrefix),
      !paintSuffixes.contains(where: name.hasSuffix)
    {
      throw StyleMessages.unknownProperty(member.name)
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
    opacity visibility z-index box-shadow filter backdrop-filter clip clip-path mix-blend-mode isolation
    object-fit object-position image-rendering appearance color-scheme cursor pointer-events user-select
    touch-action resize will-change scroll-behavior overflow-anchor overflow-scrolling overflow-clip-margin
    backface-visibility transform-origin transform-style text-align text-overflow text-rendering text-size-adjust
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
