/// Rows of plain text that can be written for a terminal, as Markdown or as HTML. The first column names the row.
package struct Table: Sendable {
  package struct Column: Sendable {
    let title: String
    /// Numeric columns are aligned to the right.
    let isNumeric: Bool

    package static func text(_ title: String) -> Column { Column(title: title, isNumeric: false) }
    package static func number(_ title: String) -> Column { Column(title: title, isNumeric: true) }
  }

  package struct Cell: Sendable {
    package static let empty: Cell = Cell("")

    let text: String
    let emphasis: Emphasis
    /// The number by which a web page sorts this cell.
    let value: Double?
    /// The `id` of the element that this cell links to on a web page.
    let anchor: String?

    package init(_ text: String, emphasis: Emphasis = .plain, value: Double? = nil, anchor: String? = nil) {
      self.text = text
      self.emphasis = emphasis
      self.value = value
      self.anchor = anchor
    }

    /// A formatted number, or `n/a` if the number is `nil`.
    package init(metric: Double?, _ format: (Double) -> String) {
      self.init(
        metric.map(format) ?? Format.unavailable, emphasis: metric == nil ? .muted : .plain, value: metric)
    }
  }

  let columns: [Column]
  let rows: [[Cell]]

  /// Short rows are filled with empty cells.
  package init(columns: [Column], rows: [[Cell]]) {
    self.columns = columns
    self.rows = rows.map { $0 + Array(repeating: .empty, count: columns.count - $0.count) }
  }

  /// This table with the columns of `other` added on the right. Rows are matched by their first cell.
  package func joined(with other: Table?) -> Table {
    guard let other else { return self }
    return Table(
      columns: columns + other.columns.dropFirst(),
      rows: rows.map { row in row + (other.rows.first { $0[0].text == row[0].text }?.dropFirst() ?? []) })
  }

  /// The table in GitHub's Markdown. Cells with the emphasis `good` are bold.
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
}
