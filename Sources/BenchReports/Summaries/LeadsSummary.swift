import BenchResults
import BenchSupport

/// One engine's lead over each of the others, on each suite and under each of the conditions.
///
/// Each pair is averaged over all scenes that both get right, so one engine's gaps do not change another's figure.
struct LeadsSummary {
  let caption: String
  let table: Table
  let notes: [Note]

  init(_ data: ReportData) throws {
    let answer: Answer = Answer(data)
    guard let leader = data.reference ?? answer.engines.first?.name, answer.engines.count > 1 else {
      throw UserError("'leads' needs results of two or more engines.")
    }
    let others: [String] = answer.parts.flatMap(\.run.engines).filter { !$0.isFloor && $0.name != leader }
      .map(\.name).uniqued()
    var rows: [[Table.Cell]] = []
    var texts: [String] = []
    for suite in answer.parts.flatMap({ $0.run.scenes.map(\.suiteName) }).uniqued() {
      for part in answer.parts {
        let scenes: [SceneResult] = part.run.scenes.filter { $0.suiteName == suite }
        guard !scenes.isEmpty else { continue }
        let phase: Phase = part.data.phase(of: scenes) == .replay ? .replay : part.phase
        let size: String = "\(scenes.count)" + (phase == part.phase ? "" : ", \(phase)")
        var cells: [String] = ["\(suite.brief) (\(size))", part.data.conditions.phrase]
        for engine in others {
          let ratio: MeanRatio? = MeanRatio(
            of: engine, to: leader, on: scenes, in: part.run, phase: phase)
          let statuses: [String] = scenes.flatMap { scene in
            [engine, leader].map {
              scene.result(of: $0, threads: part.run.baseThreads)?.statusWord(of: phase)
            }
          }.map { $0 ?? "not run" }.filter { $0 != "ok" }.uniqued()
          cells.append(ratio.map { Self.figure($0, of: scenes.count) } ?? statuses.joined(separator: ", "))
          if let note = ratio?.dominanceNote(of: engine, to: leader) {
            texts.append("With \(part.data.conditions.phrase), \(note)")
          }
        }
        rows.append(cells.map { Table.Cell($0) })
      }
    }
    caption =
      "How many times as long as \(leader.brief) each engine takes on \(answer.parts[0].phase): the geometric mean over "
      + "the scenes on which both have right frames, and the smallest figure among them."
    table = Table(
      columns: [.text("scenes"), .text("conditions")] + others.map { .number($0.brief) }, rows: rows)
    notes = (texts + answer.parts.flatMap(\.data.selectionNotes).uniqued()).map { Note($0) } + answer.warnings
  }

  private static func figure(_ ratio: MeanRatio, of scenes: Int) -> String {
    let remarks: [String?] = [
      ratio.terms.count > 1 ? "least \(Format.ratio(ratio.terms[0].ratio.value))" : nil,
      ratio.terms.count < scenes ? "on \(ratio.terms.count) of \(scenes)" : nil,
    ]
    let text: String = remarks.compactMap(\.self).joined(separator: ", ")
    return Format.ratio(ratio.mean.value) + (text.isEmpty ? "" : " (\(text))")
  }
}
