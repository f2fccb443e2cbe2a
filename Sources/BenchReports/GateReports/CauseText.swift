import BenchResults
import BenchSupport

extension Cause {
  /// The line above the entries.
  var heading: String {
    guard let quantity else { return "Callers that make more calls (in \(phase)):" }
    let place: String = quantity.metric?.scope.endedPhase == nil ? "in \(phase)" : "after \(phase)"
    let count: String = "\(quantity.metric?.label ?? quantity.rawValue) \(place)"
    guard entries.contains(where: { $0.base != nil }) else {
      return "Call sites with the most \(count) (the base's are not known):"
    }
    return "\(quantity.metric == .instructions ? "Functions" : "Call sites") that grew most (\(count)):"
  }

  /// As in `+1,200  measure at engine.c:40 (300 → 1,500)`. `isAligned` pads the figures to one width.
  func lines(isAligned: Bool) -> [String] {
    let figures: [String] = entries.map { ($0.base == nil ? "" : "+") + Format.count($0.growth) }
    let width: Int = isAligned ? figures.map(\.count).max() ?? 0 : 0
    return zip(figures, entries).map { figure, entry in
      String(repeating: " ", count: max(0, width - figure.count)) + figure + (isAligned ? "  " : " ")
        + entry.function + (entry.line.map { " at \($0)" } ?? "")
        + (entry.base.map { " (\(Format.count($0)) → \(Format.count(entry.head)))" } ?? "")
    }
  }
}

extension CaseVerdict {
  /// The causes as plain text, indented to stand under the case's own line.
  var causeLines: [String] {
    causes.flatMap { ["  " + $0.heading] + $0.lines(isAligned: true).map { "    " + $0 } }
      + causeNotes.map { "  " + $0 }
  }

  /// `note`, and indented below it the other reasons and the causes.
  var lines: [Note] {
    guard let note else { return [] }
    return [note] + reasons.dropFirst().map { Note("  " + $0, emphasis: note.emphasis) }
      + causeLines.map { Note($0) }
  }
}
