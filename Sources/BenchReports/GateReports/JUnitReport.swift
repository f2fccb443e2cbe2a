import BenchResults

extension JUnitDocument {
  /// A test for each case, and an error for whatever kept the comparison from being made.
  init(_ comparison: Comparison, allowing allowed: Set<Verdict>) {
    let obstacles: [Test] = comparison.obstacles.enumerated().map {
      Test(group: "layoutbench.gate", name: "comparison \($0 + 1)", ending: .error, message: $1, lines: [$1])
    }
    let cases: [Test] = comparison.cases.map { judged in
      let ending: Test.Ending? =
        switch judged.verdict {
        case .failed: .error
        case .regressed: .failure
        case .inconclusive, .vanished: allowed.contains(judged.verdict) ? .skipped : .failure
        case .new, .skipped: .skipped
        case .improved, .unchanged: nil
        }
      let message: String = (["\(judged.verdict)."] + judged.reasons).joined(separator: " ")
      return Test(
        group: "layoutbench.\(judged.name.engine)", name: judged.name.text, ending: ending, message: message,
        lines: [message] + judged.causeLines, seconds: judged.seconds)
    }
    self.init(name: "layoutbench", suites: [("layoutbench", obstacles + cases)])
  }
}
