import Basics
import Rankings
import Results

/// One phase of one case, flat: a row of the exports.
package struct CaseRow {
  package let environment: Environment
  package let scene: SceneResult
  package let entry: Ranking.Entry
  package let phase: Phase
  package let step: Scaling.Step?

  package var result: CaseResult { entry.result }
  package var timed: PhaseResult? { result[phase] }
  package var interval: ClosedRange<Double>? { entry.time?.interval }

  /// In the order of the results. A case that was not timed has a row for each phase that was asked for.
  package static func all(in run: RunResults) -> [CaseRow] {
    run.scenes.flatMap { scene in
      let threads: [Int] = scene.cases.map(\.threads).uniqued()
      let asked: [Phase] = run.settings.phases.isEmpty ? [.total] : run.settings.phases
      let phases: [Phase] = Phase.allCases.filter((asked + scene.timedPhases).contains)
      var rows: [String: [CaseRow]] = [:]
      for phase in phases {
        let entries: [Ranking.Entry] = threads.flatMap {
          Ranking(of: scene, in: run, phase: phase, threads: $0).entries
        }
        for (engine, own) in Dictionary(grouping: entries, by: \.engine) {
          let scaling: Scaling = Scaling(of: engine, in: scene, phase: phase, baseThreads: run.baseThreads)
          rows[engine, default: []] += own.filter { $0.result[phase] != nil || $0.result.phases.isEmpty }.map
          {
            CaseRow(
              environment: run.environment, scene: scene, entry: $0, phase: phase,
              step: scaling[threads: $0.result.threads])
          }
        }
      }
      return scene.cases.map(\.engine).uniqued().flatMap { rows[$0] ?? [] }
    }
  }
}
