import BenchPlatform
import BenchResults
import BenchSupport
import BenchWorker

extension PreparedScene {
  /// The worker's function that calls the engine. It and its callers are the same in every stack, and are left out.
  private static let iterationFunction: String = "BenchmarkThread.runIteration"

  /// Runs iterations on one thread for about `seconds`, and returns the call stacks that were sampled inside the
  /// segments of `phase`. It throws a `WorkerFailure` if the engine does not support the scene, crashes or hangs.
  package func sampleStacks(of engine: RegisteredEngine, in phase: Phase, seconds: Double) throws -> [Profile
    .Stack]
  {
    if let obstacle = try obstacle(for: engine.record, threads: 1) {
      throw WorkerFailure(status: .unsupported, detail: obstacle)
    }
    let symbolizer: Symbolizer = try Symbolizer()
    // Besides `seconds` there are the warm-up, and the last iteration, which sampling makes slower.
    let sampled: SampledStacks =
      try startWorker(for: engine, threads: 1)
      .request(
        .profile(phases: phase.parts.map(\.rawValue), seconds: seconds), timeout: seconds + 4 * timeout
      )
      .stacks
      ?? SampledStacks()

    var framesByFile: [String: [UInt: [Symbolizer.Frame]]] = [:]
    for (path, locations) in Dictionary(grouping: sampled.locations, by: \.path) {
      framesByFile[path] = symbolizer.frames(at: locations.map(\.address), in: path)
    }
    let framesByLocation: [[Symbolizer.Frame]] = sampled.locations.map {
      framesByFile[$0.path]?[$0.address] ?? []
    }
    let isIteration: (Symbolizer.Frame) -> Bool = { $0.function.name.hasSuffix(Self.iterationFunction) }
    return sampled.stacks.map { stack in
      let all: [Symbolizer.Frame] = stack.frames.flatMap { framesByLocation[$0] }
      // A sample in the worker's function itself keeps that one frame.
      let own: ArraySlice<Symbolizer.Frame> = all[
        (all.lastIndex(where: isIteration).map { min($0 + 1, all.count - 1) } ?? 0)...]
      let skipped: [SourceFunction] = (stack.skipped ?? []).flatMap { framesByLocation[$0].map(\.function) }
      return Profile.Stack(
        functions: own.map(\.function), skipped: skipped, line: own.last?.line, samples: stack.samples)
    }
  }
}
