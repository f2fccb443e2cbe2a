import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import LayoutEngine

extension BenchmarkPart {
  /// The views that an implementation gives each input at one width, from fresh states in a worker of its own.
  /// Throws a `WorkerFailure` if it crashes or hangs.
  private func views(from engine: RegisteredEngine, at width: Float, timeout: Double?) throws
    -> [[NamedFrame]]
  {
    var single: BenchmarkPart = self
    single.widths = [width]
    var run: Case = Case(engine: engine, threads: 1)
    try run.runUntimed(on: PreparedScene(plan: single.plan, timeout: timeout), counting: false)
    guard let views = run.frames?.views?.first else {
      throw WorkerFailure(status: run.result.status, detail: run.result.detail ?? "")
    }
    return views
  }

  /// The golden frames that an implementation gives. No state sees two widths, so a stale cache is never recorded.
  package func goldenFrames(from engine: RegisteredEngine, timeout: Double?) throws -> GoldenFrames {
    var golden: GoldenFrames = GoldenFrames(widths: widths, inputs: record.inputs)
    for width in widths {
      for (input, own) in zip(inputs, try views(from: engine, at: width, timeout: timeout)) {
        if let changes = ViewChanges(expected: own, actual: own) {
          let view: ViewChanges.Pair = changes.changed[0]
          throw WorkerFailure(
            status: .differs,
            detail: "\(name) \(input) at \(width.written): \(changes.name(of: view)) is not finite")
        }
        golden[input, width] = own
      }
    }
    return golden
  }
}
