/// A figure that is counted rather than timed, so that noise cannot move it.
///
/// `all` is the one table of metrics. Results files, their validation, the worker protocol, baselines, the gate
/// and the reports' columns follow from it. To add a metric, add a row and count it in `CountPass`.
package struct CountedMetric: Hashable, Sendable {
  /// The metrics in the order of the reports' columns.
  package static let all: [CountedMetric] = [
    allocations, allocatedBytes, bytesHeld, measureCalls, instructions, bytesLeaked,
  ]

  // An engine that orders things by address, as Kiwi does, allocates a few in 100,000 more or less from run to
  // run. That is why the thresholds of allocations and bytes are not 0.
  package static let allocations: CountedMetric = CountedMetric(
    key: "allocations", exportKey: "allocations", label: "allocations", scope: .phase,
    column: Column(title: "allocs", divisor: .none),
    gate: Gate(name: "allocations", title: "allocs", threshold: 0.0001))

  package static let allocatedBytes: CountedMetric = CountedMetric(
    key: "allocatedBytes", exportKey: "allocated_bytes", label: "bytes allocated", scope: .phase)

  package static let bytesHeld: CountedMetric = CountedMetric(
    key: "bytesHeld", exportKey: "bytes_held", label: "bytes held", scope: .after(.layout),
    column: Column(title: "B/node", divisor: .nodes),
    gate: Gate(name: "bytes", title: "bytes", threshold: 0.0001))

  package static let measureCalls: CountedMetric = CountedMetric(
    key: "measureCalls", exportKey: "measure_calls", label: "text measurements", scope: .phase,
    column: Column(title: "meas/text", divisor: .texts),
    gate: Gate(name: "measurements", title: "meas", threshold: 0))

  // Callgrind counts these, at 1 thread, for a gate or a baseline. They shift a little with the allocator's
  // state: one refill of its cache can move about 1,000 instructions from one phase to the next.
  package static let instructions: CountedMetric = CountedMetric(
    key: "instructions", exportKey: "instructions", label: "instructions", scope: .phase,
    gate: Gate(name: "instructions", title: "instructions", threshold: 0.0025, slack: 1000))

  // What an iteration allocates and does not free. The first iterations are not counted, so a table that an engine
  // sets up once is no leak.
  package static let bytesLeaked: CountedMetric = CountedMetric(
    key: "bytesLeaked", exportKey: "bytes_leaked", label: "bytes leaked", scope: .after(.teardown),
    gate: Gate(name: "leaked", title: "leaked", threshold: 0.0001))

  /// The metric's key in results files and in a worker's replies. It must never change.
  package let key: String
  /// Its column in CSV and its key in the JSON export. It must never change.
  package let exportKey: String
  /// What a sentence calls it.
  package let label: String
  package let scope: Scope
  /// How the reports' tables show it, or `nil` if they leave it out.
  package private(set) var column: Column?
  /// How a gate judges it, or `nil` if gates and baselines leave it out.
  private(set) var gate: Gate?
}

extension CountedMetric {
  /// What one value of a metric describes.
  package enum Scope: Hashable, Sendable {
    /// One pass of a phase. The value is stored in the `PhaseResult`.
    case phase
    /// The state that a phase leaves behind. The value is stored in the `CaseResult`, and a gate files it under
    /// that phase.
    case after(Phase)

    /// The phase of `after`.
    package var endedPhase: Phase? { if case .after(let phase) = self { phase } else { nil } }
  }

  /// A metric's column in the reports' tables.
  package struct Column: Hashable, Sendable {
    /// What the count is divided by before it is shown.
    package enum Divisor: Sendable {
      case none, nodes, texts
    }

    package let title: String
    package let divisor: Divisor
  }

  /// A metric's part in gates and baselines.
  struct Gate: Hashable, Sendable {
    /// Its name in `--threshold`, `--limit` and baseline files. It must never change.
    let name: String
    /// Its column in a gate's report.
    let title: String
    /// The share by which it may grow unless `--threshold` gives another.
    let threshold: Double
    /// A change of at most this much is never reported, however small the count is.
    private(set) var slack: Int = 0
  }
}
