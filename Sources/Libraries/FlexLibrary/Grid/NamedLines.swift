/// The lines of one axis that have names, sorted by name and then by number, so that no item has to search them all.
struct NamedLines {
  private struct Entry {
    let name: FlexStyle.GridName.Key
    let line: Int
  }

  private var entries: ScratchArray<Entry>

  /// An area names the lines at its edges (§7.3.2). The index lasts until the enclosing `withScratch` returns.
  init(of template: GridTemplate, areas: TemplateAreas, isRows: Bool, solver: Solver) {
    var count: Int = 2 * areas.areas.count
    template.forEachItem { item, _ in if case .lineName = item { count += 1 } }
    var (entries, line): (ScratchArray<Entry>, Int) = (solver.scratchArray(capacity: count), 0)
    template.forEachItem { item, _ in
      if case .lineName(let name) = item { entries.append(Entry(name: name, line: line)) } else { line += 1 }
    }
    for area in areas.areas {
      let range: Range<Int> = isRows ? area.rows : area.columns
      entries.append(Entry(name: area.names.start, line: range.lowerBound))
      entries.append(Entry(name: area.names.end, line: range.upperBound))
    }
    entries.sort { $0.name == $1.name ? $0.line < $1.line : $0.name < $1.name }
    entries.removeRepeats { $0.name == $1.name && $0.line == $1.line }
    self.entries = entries
  }

  /// The line with a name at a position that counts from 1, if there are that many.
  func line(_ position: Int, named name: FlexStyle.GridName.Key) -> Int? {
    let index: Int = countEntries(before: name, line: .min) + position - 1
    return index < entries.count && entries[index].name == name ? entries[index].line : nil
  }

  func count(named name: FlexStyle.GridName.Key, upTo last: Int) -> Int {
    countEntries(before: name, line: last + 1) - countEntries(before: name, line: .min)
  }

  private func countEntries(before name: FlexStyle.GridName.Key, line: Int) -> Int {
    entries.sortedCount(passing: { $0.name == name ? $0.line < line : $0.name < name })
  }
}
