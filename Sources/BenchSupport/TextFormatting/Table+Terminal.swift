extension Table {
  private static let widestColumn: Int = 36
  private static let gap: Int = 2

  /// The table as lines of at most `width` columns.
  ///
  /// Columns that do not fit go into further blocks below, each of which repeats the first column. A cell is
  /// shortened only if it would not fit beside the first column.
  package func terminalLines(width: Int, color: Bool) -> [String] {
    let whole: [[Cell]] = [columns.map { Cell($0.title, emphasis: .muted) }] + rows
    var widths: [Int] = columns.indices.map { column in
      min(Self.widestColumn, whole.map { Self.width(of: $0[column].text.printable) }.max() ?? 0)
    }
    widths[0] = min(widths[0], max(width / 3, width - Self.gap - (widths.dropFirst().max() ?? 0)))
    for column in widths.indices.dropFirst() {
      widths[column] = min(widths[column], max(1, width - Self.gap - widths[0]))
    }
    var blocks: [[Int]] = [[0]]
    for column in columns.indices.dropFirst() {
      if blocks[blocks.count - 1].reduce(widths[column], { $0 + widths[$1] + Self.gap }) > width {
        blocks.append([0])
      }
      blocks[blocks.count - 1].append(column)
    }
    return blocks.flatMap { block in whole.compactMap { line($0, block, widths, color: color) } }
  }

  /// Some columns of one row, or `nil` if all but the first are empty.
  private func line(_ row: [Cell], _ block: [Int], _ widths: [Int], color: Bool) -> String? {
    guard let last = block.lastIndex(where: { !row[$0].text.isEmpty }), last > 0 else { return nil }
    return block[...last].map { column in
      let text: String = TextMetrics.terminal.shorten(row[column].text.printable, to: Double(widths[column]))
      let padding: String = String(repeating: " ", count: max(0, widths[column] - Self.width(of: text)))
      let painted: String = row[column].emphasis.paint(text, color: color)
      return columns[column].isNumeric
        ? padding + painted : column == block[last] ? painted : painted + padding
    }.joined(separator: String(repeating: " ", count: Self.gap))
  }

  private static func width(of text: String) -> Int { Int(TextMetrics.terminal.width(of: text)) }
}
