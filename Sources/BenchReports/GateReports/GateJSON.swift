import BenchResults

/// A comparison as JSON, for programs to read.
struct GateJSON: Encodable {
  struct Case: Encodable {
    let scene: String
    let engine: String
    let threads: Int
    let verdict: String
    let reasons: [String]
    let restarts: Int
    let changes: [[String: Field]]
    let knownFailure: String?
    /// A row for each function of each cause.
    let causes: [[String: Field]]
    let causeNotes: [String]

    init(_ judged: CaseVerdict) {
      (scene, engine, threads) = (judged.name.scene, judged.name.engine, judged.name.threads)
      verdict = "\(judged.verdict)"
      reasons = judged.reasons
      restarts = judged.restarts
      changes = judged.changes.map(GateJSON.fields)
      knownFailure = judged.knownFailure
      causes = judged.causes.flatMap(GateJSON.rows)
      causeNotes = judged.causeNotes
    }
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
    thresholds = comparison.policy.saved.thresholds
    verdicts = Verdict.allCases.reduce(into: [:]) { $0["\($1)"] = comparison.count(of: $1) }
    errors = comparison.obstacles
    warnings = comparison.warnings
    cases = comparison.cases.map(Case.init)
  }

  private static func rows(of cause: Cause) -> [[String: Field]] {
    cause.entries.map { entry in
      [
        "metric": Field(cause.quantity?.rawValue ?? "calls"), "phase": Field(cause.phase.rawValue),
        "function": Field(entry.function), "file": Field(entry.line?.file), "line": Field(entry.line?.line),
        "base": Field(entry.base), "head": Field(entry.head),
        "change": Field(entry.base.map { entry.head - $0 }),
      ]
    }
  }

  static func fields(of change: Change) -> [String: Field] {
    var fields: [String: Field] = [
      "metric": Field(change.quantity.rawValue), "phase": Field(change.phase.rawValue),
      "verdict": Field("\(change.verdict)"), change.isLimit ? "limit" : "base": Field(change.base),
      "head": Field(change.head),
    ]
    guard let ratio = change.ratio else { return fields }
    fields["ratio"] = Field(ratio.value, places: 5)
    fields["low"] = Field(ratio.gateInterval?.lowerBound, places: 5)
    fields["high"] = Field(ratio.gateInterval?.upperBound, places: 5)
    if change.isDecidedByInstructions { fields["decided_by"] = Field("instructions") }
    fields["part"] = Field(change.part?.rawValue)
    return fields
  }
}
