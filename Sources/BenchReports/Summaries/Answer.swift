import BenchResults
import BenchSupport
import Foundation

/// What every report opens with: what a cell costs, which engine to use, how much that matters, and whether
/// frames will be dropped.
struct Answer {
  typealias Finding = (headline: String, evidence: String)

  /// Engines within this factor of the fastest are as good as it for an app.
  private static let closeFactor: Double = 1.25

  /// One for each of the conditions. Never empty.
  let parts: [RunSummary]

  init(_ data: ReportData) { parts = data.parts.map(RunSummary.init) }

  /// The conditions that cost an app most, among those under which an engine is ranked.
  private var hardest: RunSummary {
    func weight(_ part: RunSummary) -> Int {
      (part.ranking.ranked.isEmpty ? 0 : 4) + (part.data.conditions.hasCachedText ? 0 : 2)
        + (part.data.conditions.isCold ? 1 : 0)
    }
    return parts.max { weight($0) < weight($1) } ?? parts[0]
  }

  /// The time for one cell, and how many fit into a frame. For a scroll, its slow frames.
  var opening: String {
    let part: RunSummary = hardest
    let busy: String = parts.contains { !$0.busyEngines.isEmpty } ? "The host was busy. " : ""
    if part.phase == .scroll, let frames = part.frameVerdict { return busy + frames.headline }
    let costs: [Double] = part.ranking.ranked.map(part.cost)
    guard let least = costs.min(), let most = costs.max() else {
      return busy + (part.ranking.engines.isEmpty ? "No engine is ranked" : "No scene has all engines ranked")
    }
    func span(_ ends: [String]) -> String { ends.uniqued().joined(separator: " to ") }
    let fits: String =
      RunSummary.fit(least) == 0
      ? "none fits" : span([most, least].map { Format.count(RunSummary.fit($0)) }) + " fit"
    return busy + "One \(part.unit) takes \(span([least, most].map(Format.time)))"
      + (part.phase == .total ? "" : part.phase == .replay ? " on average" : " in \(part.phase)")
      + (part.data.conditions.hasCachedText ? "" : " with real text") + ", so \(fits) into a frame at 120 Hz"
  }

  /// Who is fastest under each of the conditions, and then whether frames are dropped.
  var findings: [Finding] {
    let frames: Finding? = hardest.frameVerdict.map {
      ($0.headline, "\($0.evidence) Views and drawing come on top.")
    }
    return parts.map(Self.finding) + [frames].compactMap(\.self)
  }

  /// What the table's figures are.
  var caption: String {
    let (phase, unit): (Phase, String) = (parts[0].phase, parts[0].unit)
    let meaning: String =
      phase == .total
      ? "total is building the tree, laying it out, reading its frames and releasing it"
      : "\(phase): \(phase.summary.prefix { $0 != "(" }.trimmingCharacters(in: .whitespaces))"
    return "Time for one \(unit) at \(Format.count(parts[0].run.baseThreads, "thread")) on this machine"
      + (phase == .scroll ? "" : ", and how many fit into a frame at 120 Hz") + ". \(meaning)."
  }

  /// Reasons to doubt the whole answer.
  var warnings: [Note] { collect(\.warnings) }

  /// Which engines failed, and what the means hide.
  var notes: [Note] {
    let lacksRealText: Bool =
      parts.allSatisfy(\.data.conditions.hasCachedText) && parts[0].data.conditions.hasText
    let missing: Note = Note(
      "No real text was measured. That often takes most of an app's layout time, and brings the engines far closer "
        + "together. 'run --text fixed,pango' shows both.", emphasis: .muted)
    return collect(\.failures) + collect(\.notesOnMeans) + (lacksRealText ? [missing] : [])
  }

  /// The notes of all parts. One that does not hold for all of them says which it is about.
  func collect(_ notes: (RunSummary) -> [Note]) -> [Note] {
    let byPart: [[Note]] = parts.map(notes)
    var seen: Set<String> = []
    return zip(parts, byPart).flatMap { part, own in
      own.filter { seen.insert($0.text).inserted }.map { note in
        let holders: [String] = zip(parts, byPart).filter { $1.contains { $0.text == note.text } }
          .map(\.0.data.conditions.name.brief)
        return holders.count == parts.count
          ? note : Note("With \(Format.list(holders)) text: \(note.text)", emphasis: note.emphasis)
      }
    }
  }

  private static func finding(on part: RunSummary) -> Finding {
    var sentences: [String] = [part.evidence]
    let ranked: [OverallRanking.Entry] = part.ranking.ranked
    if ranked.count > 2, let last = ranked.last, last.engine != part.runnerUp?.engine {
      sentences.append(
        "The slowest, \(last.engine.brief), takes \(Format.ratio(last.ratio(to: ranked[0]).value)).")
    }
    if !part.data.conditions.hasCachedText {
      if let share = part.textShare, share >= 0.5 {
        sentences.append(
          "Text dominates, at \(Format.percent(share)) of the time, so the number of measurements matters more than "
            + "the algorithm.")
      }
      let close: [String] = ranked.filter { $0.ratio(to: ranked[0]).value <= closeFactor }.map(\.engine.brief)
      if close.count > 1 {
        sentences.append(
          "\(Format.list(close, limit: 6)) are within \(Format.percent(closeFactor - 1)): use the one that is easiest "
            + "to write.")
      }
    }
    let conditions: Conditions = part.data.conditions
    let isPlain: Bool = conditions.hasCachedText && !conditions.hasText && !conditions.isCold
    return ((isPlain ? "" : "\(conditions.title): ") + part.headline, sentences.joined(separator: " "))
  }
}
