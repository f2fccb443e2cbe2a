import BenchResults
import BenchSupport

/// The outcome of `bisect`, for a terminal or as JSON.
package enum BisectReport {
  private struct JSON: Encodable {
    let format: String = "layoutbench-bisect"
    let version: Int = 1
    /// The hash of the commit that was found.
    let commit: Field
    let scene: String
    let engine: String
    let threads: Int
    /// What was followed, from the good commit to the bad one. `nil` for a case that fails.
    let change: [String: Field]?
    let suspects: [String]
    let steps: [[String: Field]]
    let confirmation: GateJSON.Case?
  }

  package static func json(for result: BisectResult) throws -> String {
    let name: CaseName = result.symptom.name
    return try JSON(
      commit: Field(result.culprit?.hash), scene: name.scene, engine: name.engine, threads: name.threads,
      change: result.symptom.change.map(GateJSON.fields), suspects: result.suspects.map(\.hash),
      steps: result.steps.map {
        ["commit": Field($0.commit.hash), "outcome": Field($0.outcome), "reason": Field($0.reason)]
      }, confirmation: result.confirmation.map(GateJSON.Case.init)
    ).jsonText()
  }

  package static func text(for result: BisectResult) -> String {
    let symptom: Symptom = result.symptom
    let opening: [String?] = [
      symptom.change.map { "\(symptom.name.text) regressed. Following \($0.quantity) in \($0.explanation)." }
        ?? "\(symptom.name.text) fails at the bad commit.",
      result.otherCases.isEmpty
        ? nil
        : "Also worse: \(Format.list(result.otherCases.map(\.text), limit: 6)). --engine and --scene choose another.",
    ]
    let steps: [String] = result.steps.map { step in
      let figure: String? = step.reason ?? step.change?.explanation
      return "  \(step.commit.shortHash)  \(step.outcome)" + (figure.map { "  \($0)" } ?? "")
    }
    let sections: [[String]] = [opening.compactMap(\.self), steps, conclusion(of: result)]
    return sections.filter { !$0.isEmpty }.map { $0.map(\.printable).joined(separator: "\n") }
      .joined(separator: "\n\n") + "\n"
  }

  private static func conclusion(of result: BisectResult) -> [String] {
    let suspects: [String] = result.suspects.map { "\($0.hash) \($0.subject)" }
    guard suspects.count == 1 else {
      return ["Skipped commits hide the first bad one. It is one of these:"] + suspects.map { "  " + $0 }
    }
    guard result.culprit != nil else {
      return [
        "No single commit was found. The search ended at \(suspects[0]), which is not clearly worse than its parent.",
        "The growth may be spread over many commits, or noise may have misled the search.",
      ]
    }
    let evidence: [String] =
      result.confirmation.map { ["Against its parent: \($0.reasons.joined(separator: " "))"] + $0.causeLines }
      ?? []
    return ["The first bad commit is \(suspects[0])"] + evidence
  }
}

extension BisectResult.Step {
  fileprivate var outcome: String { isBad.map { $0 ? "bad" : "good" } ?? "skipped" }
}
