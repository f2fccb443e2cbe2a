/// Reasons to trust a comparison less.
extension Comparison {
  static func warnings(aboutFramesOf run: RunResults) -> [String] {
    let partlyChecked: [CaseResult] = run.scenes.flatMap(\.cases).filter { $0.status == .ok }
    let unrefereed: [String] = Phase.allCases.filter { phase in
      partlyChecked.contains { $0[phase]?.isChecked == false }
    }.map(\.rawValue)
    let unchecked: [String] = run.uncheckedEngines
    return run.unrecorded
      + [
        (unchecked.isEmpty ? nil : unchecked.joined(separator: ", ")).map {
          "No referee checked the frames of \($0) on some scenes, so they are only held to the base's. Chromium can check CSS cells with fixed text."
        },
        unrefereed.isEmpty
          ? nil
          : "No referee checked the frames after \(unrefereed.joined(separator: ", ")), since a frames file covers only "
            + "the first layout. Chromium can check them, once it is installed.",
        run.environment.isDebugBuild ? "This is a debug build, whose times mean nothing." : nil,
        run.isInterrupted ? "The head's run was interrupted." : nil,
      ].compactMap(\.self)
  }

  static func warnings(about base: Environment, _ head: Environment, mismatches: [String]) -> [String] {
    let machines: [String] = [base, head].map { "\($0.processor), \($0.cores) cores, \($0.system)" }
    return [
      "The runs were not interleaved, so a change in time may be the machine's. 'gate --base' takes turns.",
      machines[0] == machines[1]
        ? nil : "The runs come from different machines: \(machines[0]), and \(machines[1]).",
      mismatches.isEmpty
        ? nil
        : "Counts are left out, since the base was made differently: \(mismatches.joined(separator: "; ")).",
    ].compactMap(\.self)
  }
}
