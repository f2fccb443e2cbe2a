extension Table {
  /// The widths, in pixels, that tables are sorted into. A table that needs up to 480 pixels gets the class
  /// `needs-480`, and the page's style sheet shows each of its rows as a card wherever there is less room.
  package static let htmlWidths: [Int] = [340, 480, 640, 860, 1140, 1600, 9999]

  /// `label` is the table's name for a screen reader. Each cell repeats its column's title in `data-label`,
  /// which a card shows in place of the header row.
  package func html(label: String, isSortable: Bool = false) -> String {
    let header: [String] = columns.map { column in
      let title: String = column.title.markupEscaped
      let content: String = isSortable ? "<button type=\"button\">\(title)</button>" : title
      return "<th scope=\"col\"\(column.isNumeric ? " class=\"n\"" : "")>\(content)</th>"
    }
    let body: [String] = rows.map { row in
      "<tr>\(row.indices.map { html(of: row[$0], in: $0, isSortable: isSortable) }.joined())</tr>\n"
    }
    let needed: Int = neededPixels
    return """
      <div class="table"><table aria-label="\(label.markupEscaped)" \
      class="needs-\(Self.htmlWidths.first { $0 >= needed } ?? 9999)\(isSortable ? " sortable" : "")">\
      <thead><tr>\(header.joined())</tr></thead>
      <tbody>\(body.joined())</tbody></table></div>
      """
  }

  private func html(of cell: Cell, in column: Int, isSortable: Bool) -> String {
    let classes: [String?] = [
      columns[column].isNumeric ? "n" : nil, cell.emphasis == .plain ? nil : cell.emphasis.rawValue,
      cell.text.count > 16 ? "long" : cell.text.count <= Self.unbrokenLength ? "short" : nil,
    ]
    let names: String = classes.compactMap(\.self).joined(separator: " ")
    var attributes: String = names.isEmpty ? "" : " class=\"\(names)\""
    if isSortable, let value = cell.value { attributes += " data-v=\"\(Format.plain(value, places: 4))\"" }
    var content: String = cell.text.markupEscaped
    if let anchor = cell.anchor { content = "<a href=\"#\(anchor.markupEscaped)\">\(content)</a>" }
    return column == 0
      ? "<th scope=\"row\"\(attributes)>\(content)</th>"
      : "<td\(attributes) data-label=\"\(columns[column].title.markupEscaped)\">\(content)</td>"
  }

  /// A cell of up to this many characters stays on one line, so that a number stays with its unit.
  private static let unbrokenLength: Int = 10

  /// An estimate of the least width at which no word must be broken: 7.5 pixels a character, and the gaps.
  private var neededPixels: Int {
    func longestWord(_ text: String) -> Double {
      text.split(separator: " ").map { TextMetrics.terminal.width(of: String($0)) }.max() ?? 0
    }
    let characters: [Double] = columns.indices.map { column in
      let cells: [Double] = rows.map { row in
        let text: String = row[column].text
        return text.count <= Self.unbrokenLength ? TextMetrics.terminal.width(of: text) : longestWord(text)
      }
      return min(24, max(longestWord(columns[column].title), cells.max() ?? 0))
    }
    return Int(characters.reduce(0, +) * 7.5) + 10 * (columns.count - 1)
  }
}
