import Basics
import Results
import TextFormatting

extension SceneSummary {
  /// Why a case is not ranked, and what else qualifies a time. Engines with the same story share a note.
  package var notes: [Note] {
    let stories: [(engine: String, note: Note)] = engines.flatMap { engine in
      notes(on: scene.cases.filter { $0.engine == engine }).map { (engine, $0) }
    }
    return stories.map(\.note.text).uniqued().map { text in
      let same: [(engine: String, note: Note)] = stories.filter { $0.note.text == text }
      return Note("\(Format.list(same.map(\.engine))): \(text)", emphasis: same[0].note.emphasis)
    }
  }

  private func notes(on cases: [CaseResult]) -> [Note] {
    let failures: [CaseResult] = cases.filter { $0.status != .ok }
    var notes: [Note] = failures.map(explanation).uniqued().map { text in
      let same: [CaseResult] = failures.filter { explanation(of: $0) == text }
      let threads: String =
        Format.list(same.map { String($0.threads) }) + (same.map(\.threads) == [1] ? " thread" : " threads")
      return Note(
        same.count == cases.count ? text : "at \(threads), \(text)", emphasis: same[0].status.emphasis)
    }
    let unchecked: [String] = phases(in: cases.filter { $0.status == .ok }) { !$0.isChecked }
    if !unchecked.isEmpty {
      notes.append(
        Note("no referee checked \(Format.list(unchecked)), marked ? and not ranked.", emphasis: .warning))
    }
    let rebuilt: [String] = phases(in: cases, where: \.rebuildsCells)
    if !rebuilt.isEmpty {
      notes.append(
        Note("lacks the edits of \(Format.list(rebuilt)), so those cells were rebuilt (†).", emphasis: .muted)
      )
    }
    let displaced: [String] = phases(in: cases) {
      ($0.phase == .build || $0.phase == .read) && $0.measureCalls ?? 0 > 0
    }
    if !displaced.isEmpty {
      let text: String =
        "measured text in \(Format.list(displaced)), which is work of layout, so compare only its total."
      notes.append(Note(text, emphasis: .warning))
    }
    return notes
  }

  private func phases(in cases: [CaseResult], where holds: (PhaseResult) -> Bool) -> [String] {
    Phase.allCases.filter { phase in cases.contains { $0[phase].map(holds) ?? false } }.map(\.rawValue)
  }

  private func explanation(of result: CaseResult) -> String {
    let cause: String = result.detail.map { " (\($0.hasSuffix(".") ? $0.dropLast() : $0[...]))" } ?? ""
    var parts: [String] = ["\(result.status)\(cause)."]
    if let mismatch = result.mismatch { parts.append(mismatch.story) }
    if result.status == .differs, result.isTimed {
      parts.append("Its times are marked ! and not ranked.")
    }
    return parts.joined(separator: " ")
  }
}

extension Mismatch {
  package var story: String {
    "After \(phase), \(Format.count(differingNodes)) of \(Format.count(comparedNodes, "node")) "
      + "\(differingNodes == 1 ? "differs" : "differ") (\(Format.agreement(agreement)) agree). "
      + "The first is \(place): expected \(expected), got \(actual)."
  }
}
