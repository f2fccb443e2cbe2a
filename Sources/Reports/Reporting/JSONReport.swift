import Results
import Summaries

/// The rows of the CSV as JSON, run by run: estimates rather than the raw samples of a results file.
struct JSONReport: Encodable {
  private struct Run: Encodable {
    let environment: Environment
    let settings: Settings
    let engines: [EngineRecord]
    let isInterrupted: Bool
    let rows: [[String: Field]]
  }

  private let format: String = "layoutbench-report"
  private let version: Int = 1
  private let runs: [Run]

  init(_ runs: [RunResults]) {
    self.runs = runs.map { run in
      let rows: [[String: Field]] = CaseRow.all(in: run).map { row in
        Dictionary(uniqueKeysWithValues: CaseRow.columns.map { ($0.name, $0.field(row)) })
      }
      return Run(
        environment: run.environment, settings: run.settings, engines: run.engines,
        isInterrupted: run.isInterrupted, rows: rows)
    }
  }
}
