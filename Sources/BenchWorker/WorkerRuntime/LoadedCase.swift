import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// All that a worker's threads share for one case: the engine, the text system and the script.
struct LoadedCase: Sendable {
  let assignment: WorkerProtocol.Assignment
  let engine: any Engine
  let text: any TextSystem
  let script: Script
  let offsets: FrameOffsets
  let segments: Segments
  /// One for each thread of this worker.
  let partitions: [ThreadPartition]
  let barrier: Barrier
  let scroller: Scroller?
  let eviction: CacheEviction?
  /// `nil` where the allocator's counters do not work.
  var memory: MemoryWatch?

  /// Throws a `UserError` when this build or its engine cannot run the case.
  init(_ assignment: WorkerProtocol.Assignment, builtIn: [any Engine]) throws {
    self.assignment = assignment
    guard assignment.method == .current else { throw HarnessFault("the worker measures by another method") }
    memory = MemoryWatch(hasTextPlugin: assignment.textPlugin != nil)
    let bytesBefore: Int = MemoryWatch.bytesTaken
    let engines: [any Engine] = try Self.loadingPlugin {
      try assignment.enginePlugin.map { try Plugin.load(path: $0).engines }
        ?? builtIn + [ReferenceEngine(), ArithmeticControl()]
    }
    memory?.noteLoading(since: bytesBefore)
    engine = try Self.engine(for: assignment, among: engines)
    text = try Self.loadingPlugin(TextChoice(name: assignment.textSystem, plugin: assignment.textPlugin).load)

    // A worker keeps what it frees, so the outgrown arrays of a large scene must be given back on the way.
    script = try Script(
      bytes: ScratchFile.contents(of: assignment.scriptPath), progress: Jemalloc.returnFreeMemory)
    if let bound = engine as? any ShapeBoundEngine, !bound.accepts(script.scene) {
      throw UserError("it is written for cells of another shape")
    }
    if let bound = engine as? BoundEngine, bound.inputs.count != script.slotCount {
      throw UserError("this build has other inputs")
    }
    Plugin.prepare(script.scene, for: engine)
    offsets = FrameOffsets(script)
    segments = Segments(stepPhases: assignment.stepPhases, replays: script.replay != nil)
    let all: [ThreadPartition] = ThreadPartition.divide(
      script, offsets: offsets, among: assignment.threads, features: engine.info.features)
    partitions = assignment.part.map { [all[$0.thread]] } ?? all
    barrier = try Barrier(count: all.count, sharedThrough: assignment.part?.barrierPath)
    eviction = try assignment.evictionPath.map(CacheEviction.init)
    scroller = try Scroller(script, threads: partitions.count)
  }

  private static func engine(for assignment: WorkerProtocol.Assignment, among engines: [any Engine]) throws
    -> any Engine
  {
    guard
      let engine = engines.first(where: {
        $0.info.name.lowercased() == assignment.engine.lowercased()
          && ($0 as? BoundEngine)?.benchmark.name == assignment.benchmark?.name
      })
    else { throw UserError("this build has no engine '\(assignment.engine)'") }
    guard var bound = engine as? BoundEngine else { return engine }
    bound.inputs = assignment.benchmark?.inputs.filter { $0 < bound.benchmark.inputCount } ?? []
    return bound
  }

  /// The harness has already seen the plugin load. If it fails now, its file has changed or the system is short
  /// of something, and neither means that the scene is unsupported.
  private static func loadingPlugin<Loaded>(_ load: () throws -> Loaded) throws -> Loaded {
    do { return try load() } catch { throw HarnessFault("\(error)") }
  }
}
