import LayoutEngine

/// Writes the `sections` of a scene file, one a line, with defaults left out.
enum SectionWriter {
  static func json(for sections: [Section]) -> String {
    "[\n\(sections.map(json).joined(separator: ",\n"))\n]"
  }

  private static func json(for section: Section) -> String {
    let items: [String] = section.group.map { item in
      object([
        "width": item.width == Section.Item().width ? nil : size(item.width, along: "width"),
        "height": height(item.height),
      ])
    }
    let group: String = object([
      "axis": section.axis == .vertical ? nil : "\(section.axis)".quoted,
      "spacing": points(section.itemSpacing),
      "items": items == ["{}"] ? nil : "[\(items.joined(separator: ","))]",
    ])
    return object([
      "count": "\(section.count)",
      "header": section.header.map {
        object(["height": height($0), "pinned": section.pinsHeader ? "true" : nil])
      },
      "footer": section.footer.map { object(["height": height($0)]) },
      "group": group == "{}" ? nil : group, "groupSpacing": points(section.groupSpacing),
      "insets": CellWriter.padding(section.insets), "spacing": points(section.spacing),
    ])
  }

  private static func height(_ height: Section.Dimension) -> String? {
    height == Section.Item().height ? nil : size(height, along: "height")
  }

  private static func size(_ dimension: Section.Dimension, along own: String) -> String {
    func share(_ share: Float, of side: String) -> String {
      (share.writtenAsPercentage + (side == own ? "" : " \(side)")).quoted
    }
    return switch dimension {
    case .points(let points): points.written
    case .ofWidth(let part): share(part, of: "width")
    case .ofHeight(let part): share(part, of: "height")
    case .estimated(let points): "estimated \(points.written)".quoted
    }
  }

  private static func points(_ length: Float) -> String? { length == 0 ? nil : length.written }

  private static func object(_ members: KeyValuePairs<String, String?>) -> String {
    "{\(members.compactMap { key, value in value.map { "\"\(key)\":\($0)" } }.joined(separator: ","))}"
  }
}
