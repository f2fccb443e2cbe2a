import BenchSupport

/// The lines of the head's source that differ from the base's.
package struct SourceChanges: Sendable {
  /// How near a line is to a change. The nearest comes first.
  enum Nearness: Comparable {
    case changedLine, changedFile, elsewhere
  }

  /// By the file's path in the repository.
  private var lines: [String: [ClosedRange<Int>]] = [:]

  /// Reads a unified diff without context lines or prefixes on its paths.
  package init(diff: String = "") {
    var file: String = ""
    for line in diff.split(whereSeparator: \.isNewline) {
      if line.hasPrefix("+++ ") { file = String(line.dropFirst(4).prefix { $0 != "\t" }) }
      guard line.hasPrefix("@@ "), let hunk = line.firstMatch(of: /\+(\d+)(?:,(\d+))?/),
        let first = Int(hunk.1)
      else { continue }
      // A deletion has no line of its own, so the lines around it stand for it.
      let count: Int = hunk.2.flatMap { Int($0) } ?? 1
      lines[file, default: []].append(first...first + (count == 0 ? 1 : count - 1))
    }
  }

  /// Debugging information has paths that are absolute or relative to the build's folder, so only their ends are compared.
  func nearness(of source: SourceLine?) -> Nearness {
    guard let source else { return .elsewhere }
    let own: [Substring] = source.file.split(separator: "/").filter { $0 != "." && $0 != ".." }
    let hunks: [ClosedRange<Int>] = lines.filter { path, _ in
      zip(path.split(separator: "/").reversed(), own.reversed()).allSatisfy(==)
    }.flatMap(\.value)
    return hunks.isEmpty
      ? .elsewhere : hunks.contains { $0.contains(source.line) } ? .changedLine : .changedFile
  }
}
