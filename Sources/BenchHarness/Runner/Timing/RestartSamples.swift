import BenchResults
import BenchWorker

/// The samples of one worker, by phase.
///
/// Other programs interrupt a long pass more surely than a short one, so on a busy host even a median would
/// multiply the ratio of a slow engine to a fast one. Disturbed passes are therefore kept apart.
struct RestartSamples {
  private var undisturbed: [String: [Double]] = [:]
  private var disturbed: [String: [Double]] = [:]

  /// Whether no pass so far was undisturbed.
  var isDisturbed: Bool { undisturbed.isEmpty }
  /// The undisturbed samples or, if there are none, the others.
  var kept: [String: [Double]] { isDisturbed ? disturbed : undisturbed }

  /// `verdicts` says for each pass whether it was disturbed. Every pass gives a phase equally many samples.
  mutating func add(_ samples: [String: [Double]], disturbed verdicts: [Bool]?) {
    for (phase, times) in samples {
      for (index, time) in times.enumerated() {
        if let verdicts, verdicts[index * verdicts.count / times.count] {
          disturbed[phase, default: []].append(time)
        } else {
          undisturbed[phase, default: []].append(time)
        }
      }
    }
  }
}

extension Case {
  /// Whether too few restarts had an undisturbed pass: fewer than half, or than the two that an interval needs.
  var metBusyHost: Bool {
    let undisturbed: Int = isRestartDisturbed.count { !$0 }
    return 2 * undisturbed < isRestartDisturbed.count || undisturbed < min(2, isRestartDisturbed.count)
  }

  /// This case without the samples of its disturbed restarts, unless too few would be left.
  var withoutDisturbedRestarts: Case {
    guard !metBusyHost else { return self }
    var own: Case = self
    own.samples = samples.mapValues { zip($0, isRestartDisturbed).map { $1 ? [] : $0 } }
    return own
  }
}
