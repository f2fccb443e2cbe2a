/// Rows of plain text that a terminal, Markdown or HTML can show. The first column names the row.
package struct Table: Sendable {
  package struct Column: Sendable {
    package let title: String
    let isNumeric: Bool

    package static func text(_ title: String) -> Column { Column(title: title, isNumeric: false) }
    package static func number(_ title: String) -> Column { Column(title: title, isNumeric: true) }
  }

  package struct Cell: Sendable {
    package let text: String
    package let emphasis: Emphasis
    /// What a page sorts by.
    package let value: Double?

    package init(_ text: String, emphasis: Emphasis = .plain, value: Double? = nil) {
      self.text = text
      self.emphasis = emphasis
      self.value = value
    }

    /// A metric, or the mark of an unavailable one.
    package init(metric: Double?, _ format: (Double) -> String) {
      self.init(
        metric.map(format) ?? Format.unavailable, emphasis: metric == nil ? .muted : .plain, value: metric)
    }

    package static let empty: Cell = Cell("")
  }

  package let columns: [Column]
  package let rows: [[Cell]]

  /// Short rows are filled with empty cells.
  package init(columns: [Column], rows: [[Cell]]) {
    self.columns = columns
    self.rows = rows.map { $0 + Array(repeating: .empty, count: columns.count - $0.count) }
  }

  /// With the further columns of a table whose rows have the same names.
  package func joined(with other: Table?) -> Table {
    guard let other else { return self }
    return Table(
      columns: columns + other.columns.dropFirst(),
      rows: rows.map { row in row + (other.rows.first { $0[0].text == row[0].text }?.dropFirst() ?? []) })
  }

  /// Columns that do not fit go into further blocks, each of which repeats the first column.
  package func terminalLines(width: Int, color: Bool) -> [String] {
    let header: [Cell] = columns.map { Cell($0.title, emphasis: .muted) }
    let cells: [[Cell]] = ([header] + rows).map { row in
      row.map { Cell(TextMetrics.terminal.shorten($0.text.printable, to: 36), emphasis: $0.emphasis) }
    }
    let widths: [Int] = columns.indices.map { column in
      cells.map { Int(TextMetrics.terminal.width(of: $0[column].text)) }.max() ?? 0
    }
    var blocks: [[Int]] = [[0]]
    for column in columns.indices.dropFirst() {
      if blocks[blocks.count - 1].reduce(widths[column], { $0 + widths[$1] + 2 }) > width {
        blocks.append([0])
      }
      blocks[blocks.count - 1].append(column)
    }
    return blocks.flatMap { block in
      cells.compactMap { row in
        guard let last = block.lastIndex(where: { !row[$0].text.isEmpty }), last > 0 else { return nil }
        return block[...last].map { column in
          let gap: String = String(
            repeating: " ", count: widths[column] - Int(TextMetrics.terminal.width(of: row[column].text)))
          let text: String = row[column].emphasis.paint(row[column].text, color: color)
          return columns[column].isNumeric ? gap + text : column == block[last] ? text : text + gap
        }.joined(separator: "  ")
      }
    }
  }

  package var markdown: String {
    let header: [String] = columns.map(\.title.markdownEscaped)
    let rule: [String] = columns.map { $0.isNumeric ? "--:" : "---" }
    let body: [[String]] = rows.map { row in
      row.map {
        $0.emphasis == .good && !$0.text.isEmpty ? "**\($0.text.markdownEscaped)**" : $0.text.markdownEscaped
      }
    }
    return ([header, rule] + body).map { "| \($0.joined(separator: " | ")) |" }.joined(separator: "\n")
  }

  /// The table scrolls sideways inside a region that the keyboard can reach.
  package func html(label: String, isSortable: Bool = false) -> String {
    let header: [String] = columns.map { column in
      let title: String = column.title.markupEscaped
      let content: String = isSortable ? "<button type=\"button\">\(title)</button>" : title
      return "<th scope=\"col\"\(column.isNumeric ? " class=\"n\"" : "")>\(content)</th>"
    }
    let body: [String] = rows.map { row in
      let cells: [String] = row.enumerated().map { index, cell in
        let classes: [String] =
          (columns[index].isNumeric ? ["n"] : []) + (cell.emphasis == .plain ? [] : [cell.emphasis.rawValue])
        var attributes: String = classes.isEmpty ? "" : " class=\"\(classes.joined(separator: " "))\""
        if isSortable, let value = cell.value {
          attributes += " data-v=\"\(Format.plain(value, places: 4))\""
        }
        let text: String = cell.text.markupEscaped
        return index == 0 ? "<th scope=\"row\"\(attributes)>\(text)</th>" : "<td\(attributes)>\(text)</td>"
      }
      return "<tr>\(cells.joined())</tr>\n"
    }
    return """
      <div class="scroll" role="region" tabindex="0" aria-label="\(label.markupEscaped)">\
      <table\(isSortable ? " class=\"sortable\"" : "")><thead><tr>\(header.joined())</tr></thead>
      <tbody>\(body.joined())</tbody></table></div>
      """
  }
}
