import JSONReading

/// The properties that set nothing in a style: those that only paint, and the layout that is left out.
///
/// Names are compared in lower case and without hyphens or a vendor's prefix.
enum OtherProperties {
  /// Returns if the property can be ignored without changing a frame, and throws if not.
  static func check(_ member: JSONObject.Member) throws {
    // A custom property does nothing until a var() uses it, and that is refused.
    if member.key.hasPrefix("--") { return }
    var name: String = member.key.filter { $0 != "-" }
    for vendor in ["webkit", "moz"] where name.hasPrefix(vendor) { name.removeFirst(vendor.count) }
    let word: String? = try member.value.scalar().map { scalar in
      if case .keyword(let word) = Quantity(scalar) {
        word
      } else {
        Quantity(scalar).points(in: 0...0) == nil ? "" : "0"
      }
    }
    if transforms.contains(name) {
      if word != "none" { member.value.warn(StyleMessages.ignoredTransform) }
    } else if let group = leftOut.first(where: { $0.names.contains(name) }) {
      guard let word, group.harmlessValues.contains(word) else {
        throw Fault("'\(member.name)' changes the layout, and \(group.subject) not supported. Remove it.")
      }
    } else if !paint.contains(name), !paintPrefixes.contains(where: name.hasPrefix),
      !paintSuffixes.contains(where: name.hasSuffix)
    {
      throw StyleMessages.unknownProperty(member.name)
    }
  }

  private static let transforms: Set<String> = names("transform translate rotate scale")

  private static let paintSuffixes: [String] = ["color", "radius"]

  private static let paintPrefixes: [String] = [
    "background", "outline", "transition", "animation", "mask", "shadow", "textshadow", "textdecoration",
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
    elevation resize-mode border-curve text-align-vertical include-font-padding
    """)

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
