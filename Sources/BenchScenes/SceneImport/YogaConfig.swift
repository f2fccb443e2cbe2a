/// The `config` of a captured node.
struct YogaConfig {
  /// Old mistakes that Yoga keeps on request, so that existing apps look as they did.
  struct Errata: OptionSet {
    /// A row that has a growing child takes all the room that it is offered.
    static let stretchFlexBasis: Errata = Errata(rawValue: 1)
    /// An absolute node without insets ignores its parent's padding.
    static let absoluteIgnoresPadding: Errata = Errata(rawValue: 2)
    /// The percentages of an absolute child refer to the size inside the padding.
    static let absolutePercentOfInnerSize: Errata = Errata(rawValue: 4)

    let rawValue: Int
  }

  private static let errataNames: Keywords<Errata> = Keywords([
    "none": [], "all": [.stretchFlexBasis, .absoluteIgnoresPadding, .absolutePercentOfInnerSize],
    "classic": [.absoluteIgnoresPadding, .absolutePercentOfInnerSize],
    "stretch-flex-basis": .stretchFlexBasis, "min-size-undefined-instead-of-auto": [],
    "absolute-position-without-insets-excludes-padding": .absoluteIgnoresPadding,
    "absolute-positioning-incorrect": .absoluteIgnoresPadding,
    "absolute-percent-against-inner-size": .absolutePercentOfInnerSize,
  ])

  private(set) var usesWebDefaults: Bool = false
  private(set) var errata: Errata = []
  /// The writer leaves out errata that are Yoga's default. Only its main branch, whose default is the erratum of
  /// having no automatic minimum size, therefore writes `none`.
  private(set) var hasAutomaticMinimumSizes: Bool = false

  init() {}

  init(_ value: JSONValue) throws {
    let config: JSONObject = try value.object("an object")
    config.warnOfKeys(otherThan: [
      "use-web-defaults", "errata", "point-scale-factor", "experimental-features",
    ])
    usesWebDefaults = try config["use-web-defaults"]?.read { try $0.flag() } ?? false
    try config["errata"]?.read { value in
      let name: String = try value.string("a name such as \"all\" or \"none\"").trimmed.lowercased()
      errata = Self.errataNames[name] ?? []
      hasAutomaticMinimumSizes = name == "none"
      if Self.errataNames[name] == nil {
        value.warn("the errata '\(name.prefix(80))' are unknown, and are read as none.")
      }
    }
    try config["point-scale-factor"]?.read { value in
      if try value.number(in: .signed) != 0 {
        value.warn(
          "Yoga rounded these frames to pixels. The rounding is dropped, since a scene's frames are exact.")
      }
    }
    _ = try config["experimental-features"]?.read { features in
      try features.list("a list of names") { feature in
        // This one only makes Yoga compute a basis anew in each layout, as CSS does anyway.
        let name: String = try feature.string("a name")
        if name != "web-flex-basis" {
          feature.warn("the experimental feature '\(name.prefix(80))' is dropped.")
        }
      }
    }
  }
}
