import LayoutEngine

/// Reads the `sections` of a scene file.
enum SectionReader {
  /// The most items in a group. Correcting one estimated height looks at all of them, so groups must stay small.
  private static let groupLimit: Int = 100
  private static let axes: Keywords<Section.Axis> = Keywords(casesOf: "axis")

  static func sections(_ value: JSONValue, cellCount: Int) throws -> [Section] {
    let sections: [Section] = try value.list("a list of sections") { item in
      try item.attempt { try section(item) }
    }.compactMap(\.self)
    let taken: Int = sections.reduce(0) { $0 + $1.cellCount }
    guard taken == cellCount || sections.isEmpty || value.fileHasErrors else {
      throw Fault(
        "the sections take \(taken) cells, but the scene has \(cellCount). "
          + "Each takes one for its header, \"count\" for its items and one for its footer.")
    }
    return sections
  }

  private static func section(_ value: JSONValue) throws -> Section {
    let object: JSONObject = try value.object("a section such as {\"count\": 10}")
    try object.refuseKeys(otherThan: [
      "count", "header", "footer", "group", "groupSpacing", "insets", "spacing",
    ])
    guard let count = object["count"] else {
      throw Fault("a section needs \"count\", the number of its items.")
    }
    var section: Section = Section(count: try count.read(Self.count))
    section.groupSpacing = try object["groupspacing"]?.read { try $0.points() } ?? 0
    section.spacing = try object["spacing"]?.read { try $0.points() } ?? 0
    section.insets = try object["insets"]?.read(NodeReader.padding) ?? .zero
    try object["group"]?.read { try readGroup($0, into: &section) }
    try object["header"]?.read { value in
      let header: JSONObject = try value.object("a header such as {\"height\": 44, \"pinned\": true}")
      section.header = try height(in: header, beside: ["pinned"])
      section.pinsHeader = try header["pinned"]?.read { try $0.flag() } ?? false
    }
    section.footer = try object["footer"]?.read {
      try height(in: $0.object("a footer such as {\"height\": 44}"))
    }
    guard section.cellCount > 0 else {
      throw Fault("this section has no cells. Give it a \"count\", or remove it.")
    }
    return section
  }

  private static func readGroup(_ value: JSONValue, into section: inout Section) throws {
    let group: JSONObject = try value.object("a group such as {\"axis\": \"horizontal\", \"items\": [...]}")
    try group.refuseKeys(otherThan: ["axis", "spacing", "items"])
    section.axis = try group["axis"]?.read { try $0.keyword(axes) } ?? .vertical
    section.itemSpacing = try group["spacing"]?.read { try $0.points() } ?? 0
    try group["items"]?.read { items in
      section.group = try items.list("a list of items", of: item)
      guard (1...groupLimit).contains(section.group.count) else {
        throw items.mismatch("from 1 to the limit of \(groupLimit) items")
      }
    }
  }

  private static func item(_ value: JSONValue) throws -> Section.Item {
    let object: JSONObject = try value.object("an item such as {\"width\": \"50%\", \"height\": 120}")
    var item: Section.Item = Section.Item(height: try height(in: object, beside: ["width"]))
    try object["width"]?.read { value in
      item.width = try dimension(value, percent: Section.Dimension.ofWidth, or: "\"25% height\"")
      guard case .estimated = item.width else { return }
      throw Fault("a width cannot be estimated, since a cell is given its width. Use points or a percentage.")
    }
    return item
  }

  private static func height(in object: JSONObject, beside others: [String] = []) throws -> Section.Dimension
  {
    try object.refuseKeys(otherThan: others + ["height"])
    return try object["height"]?.read {
      try dimension($0, percent: Section.Dimension.ofHeight, or: "\"50% width\", \"estimated 120\"")
    } ?? Section.Item().height
  }

  /// `percent` is the meaning of a percentage that names no side.
  private static func dimension(
    _ value: JSONValue, percent: (Float) -> Section.Dimension, or examples: String
  ) throws
    -> Section.Dimension
  {
    try value.quantity("a size such as 120, \"50%\", \(examples), \(ClosedRange<Float>.unsigned.phrase)") {
      quantity in
      guard case .keyword(let words) = quantity else {
        return quantity.points(in: .unsigned).map { .points($0) }
          ?? quantity.fraction(in: .unsigned).map(percent)
      }
      func rest(without word: String) -> WrittenSize? {
        if words.hasPrefix(word) { return WrittenSize(words.dropFirst(word.count)) }
        return words.hasSuffix(word) ? WrittenSize(words.dropLast(word.count)) : nil
      }
      if let points = rest(without: "estimated")?.points(in: .unsigned) { return .estimated(points) }
      if let share = rest(without: "width")?.fraction(in: .unsigned) { return .ofWidth(share) }
      return rest(without: "height")?.fraction(in: .unsigned).map { .ofHeight($0) }
    }
  }

  private static func count(_ value: JSONValue) throws -> Int {
    try value.quantity("a whole number \(ClosedRange<Float>.unsigned.phrase)") {
      $0.number(in: .unsigned).flatMap(Int.init(exactly:))
    }
  }
}
