import BenchResults
import BenchSupport

extension SceneSummary {
  /// Why a case is not ranked, and what else a reader must know about a time. Engines with the same text share a note.
  var notes: [Note] {
    let byEngine: [(engine: String, note: Note)] = engines.flatMap { engine in
      notes(on: scene.cases.filter { $0.engine == engine }).map { (engine, $0) }
    }
    return byEngine.map(\.note.text).uniqued().map { text in
      let same: [(engine: String, note: Note)] = byEngine.filter { $0.note.text == text }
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
    notes += unrankedNotes(on: cases.filter { $0.status == .ok })
    notes += cases.compactMap(\.memoryUnavailableReason).uniqued().map {
      Note("memory is unavailable, because \($0.sentence)", emphasis: .muted)
    }
    if let leaked = cases.compactMap({ $0.counts[.bytesLeaked] }).max(), leaked > 0 {
      notes.append(
        Note(
          "leaks \(Format.count(leaked, "byte")) each time that it lays the scene out.", emphasis: .warning))
    }
    let unchecked: [String] = phases(in: cases.filter { $0.status == .ok }) { !$0.isChecked }
    if !unchecked.isEmpty {
      notes.append(
        Note(
          "no referee checked \(Format.list(unchecked)), which is not ranked. \(Explanations.howToCheck)",
          emphasis: .warning))
    }
    let rebuilt: [String] = phases(in: cases, where: \.rebuildsCells)
    if !rebuilt.isEmpty {
      notes.append(
        Note("lacks the edits of \(Format.list(rebuilt)), so those cells were rebuilt.", emphasis: .muted)
      )
    }
    let measuredEarlyOrLate: [String] = phases(in: cases) {
      ($0.phase == .build || $0.phase == .read) && $0.measureCalls ?? 0 > 0
    }
    if !measuredEarlyOrLate.isEmpty {
      let text: String =
        "measured text in \(Format.list(measuredEarlyOrLate)), which other engines do in layout, so compare only its total."
      notes.append(Note(text, emphasis: .warning))
    }
    return notes
  }

  /// A note for each reason why the harness distrusts a time although the frames are right.
  private func unrankedNotes(on cases: [CaseResult]) -> [Note] {
    let ofCases: [String] = cases.compactMap(\.unrankedReason).uniqued().map { "not ranked, because \($0)" }
    let ofPhases: [String] = cases.flatMap(\.phases).compactMap(\.unrankedReason).uniqued().map { reason in
      "not ranked on \(Format.list(phases(in: cases) { $0.unrankedReason == reason })), because \(reason)"
    }
    return (ofCases + ofPhases).map { Note($0.sentence, emphasis: .warning) }
  }

  private func phases(in cases: [CaseResult], where holds: (PhaseResult) -> Bool) -> [String] {
    Phase.allCases.filter { phase in cases.contains { $0[phase].map(holds) ?? false } }.map(\.rawValue)
  }

  private func explanation(of result: CaseResult) -> String {
    let cause: String = result.detail.map { " (\($0.hasSuffix(".") ? $0.dropLast() : $0[...]))" } ?? ""
    var parts: [String] = ["\(result.status)\(cause)."]
    if result.status == .unchecked, !cause.contains("--referee"), !cause.contains("--record") {
      parts.append(Explanations.howToCheck)
    }
    if let mismatch = result.mismatch { parts.append(mismatch.explanation) }
    if result.status == .differs, result.isTimed {
      parts.append("Its times are not ranked.")
    }
    return parts.joined(separator: " ")
  }
}

extension Mismatch {
  /// `summary`, followed by the styles that may have caused the difference.
  var explanation: String {
    let styles: [String?] = [style.map { "Its style: \($0)." }, parentStyle.map { "Its parent's: \($0)." }]
    return ([summary] + styles.compactMap(\.self)).joined(separator: " ")
  }

  /// How many nodes differ, and where that starts, as sentences.
  var summary: String {
    sentence
      ?? "After \(step.map { "step \($0) of " } ?? "")\(phase), \(Format.count(differingNodes)) of \(Format.count(comparedNodes, "node")) "
      + "\(differingNodes == 1 ? "differs" : "differ") (\(Format.agreement(agreement)) agree). "
      + "The likely cause is \(place): expected \(expected), got \(actual)."
  }
}
