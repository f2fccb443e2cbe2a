import BenchResults
import BenchSupport

/// One phase of one case: a row of the exports.
struct CaseRow {
  /// The report that the row is part of, reduced to the row's own run.
  let data: ReportData
  let scene: SceneResult
  let entry: Ranking.Entry
  let phase: Phase
  let step: Scaling.Step?

  /// The reference engine's time in the same phase and at the same thread count, if it can be trusted.
  fileprivate let referenceTime: Estimate?

  var environment: Environment { data.run.environment }
  var engine: EngineRecord? { data.run.engines.first { $0.name == result.engine } }
  /// This time divided by the reference engine's.
  var ratioToReference: Estimate? { referenceTime.flatMap { entry.time?.ratio(inTurnsWith: $0) } }
  var result: CaseResult { entry.result }
  var timed: PhaseResult? { result[phase] }
  var interval: ClosedRange<Double>? { entry.time?.interval }

  /// The rows of the last run in `data`, in the order of the results.
  /// A case that was not timed has a row for each phase that was asked for.
  static func all(in data: ReportData) -> [CaseRow] {
    let run: RunResults = data.run
    return run.scenes.flatMap { scene in
      let threads: [Int] = scene.cases.map(\.threads).uniqued()
      let asked: [Phase] = run.settings.phases.isEmpty ? [.total] : run.settings.phases
      let phases: [Phase] = Phase.allCases.filter((asked + scene.timedPhases).contains)
      var rows: [String: [CaseRow]] = [:]
      for phase in phases {
        let entries: [Ranking.Entry] = threads.flatMap {
          Ranking(of: scene, in: run, phase: phase, threads: $0).entries
        }
        let references: [Ranking.Entry] = entries.filter { $0.engine == data.reference && $0.hasValidTime }
        for (engine, own) in Dictionary(grouping: entries, by: \.engine) {
          let scaling: Scaling = Scaling(of: engine, in: scene, phase: phase, baseThreads: run.baseThreads)
          rows[engine, default: []] += own.filter { $0.result[phase] != nil || $0.result.phases.isEmpty }.map
          { entry in
            CaseRow(
              data: data, scene: scene, entry: entry, phase: phase,
              step: scaling[threads: entry.result.threads],
              referenceTime: references.first { $0.result.threads == entry.result.threads }?.time)
          }
        }
      }
      return scene.cases.map(\.engine).uniqued().flatMap { rows[$0] ?? [] }
    }
  }
}
