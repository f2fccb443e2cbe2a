import Reporting
import Verdicts

/// A comparison as JSON, for programs to read.
struct GateJSON: Encodable {
  private struct Case: Encodable {
    let scene: String
    let engine: String
    let threads: Int
    let verdict: String
    let reasons: [String]
    let restarts: Int
    let changes: [[String: Field]]
  }

  private let format: String = "layoutbench-gate"
  private let version: Int = 1
  private let base: String
  /// The head's engines, how their frames were checked, and the machine, as text.
  private let trace: String?
  private let confidence: Double = TimeRule.confidence
  private let thresholds: [String: Double]
  /// The number of cases with each verdict.
  private let verdicts: [String: Int]
  private let errors: [String]
  private let warnings: [String]
  private let cases: [Case]

  init(_ comparison: Comparison) {
    base = comparison.baseName
    trace = GateSummary(comparison: comparison).trace
    thresholds = Quantity.allCases.reduce(into: [:]) { $0[$1.rawValue] = comparison.policy.threshold(of: $1) }
    verdicts = Verdict.allCases.reduce(into: [:]) { $0["\($1)"] = comparison.count(of: $1) }
    errors = comparison.obstacles
    warnings = comparison.warnings
    cases = comparison.cases.map {
      Case(
        scene: $0.name.scene, engine: $0.name.engine, threads: $0.name.threads, verdict: "\($0.verdict)",
        reasons: $0.verdict == .unchanged ? [] : $0.reasons, restarts: $0.restarts,
        changes: $0.changes.map(Self.fields))
    }
  }

  private static func fields(of change: Change) -> [String: Field] {
    var fields: [String: Field] = [
      "metric": Field(change.quantity.rawValue), "phase": Field(change.phase.rawValue),
      "verdict": Field("\(change.verdict)"), change.isLimit ? "limit" : "base": Field(change.base),
      "head": Field(change.head),
    ]
    guard let ratio = change.ratio else { return fields }
    fields["ratio"] = Field(ratio.value, places: 5)
    fields["low"] = Field(ratio.gateInterval?.lowerBound, places: 5)
    fields["high"] = Field(ratio.gateInterval?.upperBound, places: 5)
    fields["part"] = Field(change.part?.rawValue)
    return fields
  }
}
