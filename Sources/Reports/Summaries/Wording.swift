import Results

/// Explanations that several reports share.
package enum Wording {
  package static let rule: String = "A time counts only for frames that were checked."

  /// Explains a scene's tables.
  package static let legend: String = """
    Times are for one pass over the scene; total is \(Phase.partsOfTotal.map(\.rawValue).joined(separator: " + ")). \
    95% is the time's interval, and engines whose intervals overlap tie (=). allocs, meas/text (measurements a \
    text) and in text (the share of time spent measuring) are of the first time shown; B/node is held after \
    layout. Thread columns give speed-up and efficiency; the control is pure arithmetic, which shows the \
    most that the machine can give.
    """

  /// Why times of different runs can differ although the code did not.
  package static func drift(among runs: [RunResults]) -> String {
    let setups: Set<[String]> = Set(
      runs.map { run in
        let own: Environment = run.environment
        return [own.processor, "\(own.cores)", own.toolchain, "\(own.isDebugBuild)", run.settings.textSystem]
      })
    return setups.count > 1
      ? "The runs differ in machine, toolchain, build or text system, so a change need not be the code's."
      : "Unless the runs took turns, the machine's drift shows as change too."
  }
}
