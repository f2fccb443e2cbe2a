import BenchPlatform
import BenchResults
import BenchWorker
import LayoutEngine

/// One scene's plan, ready for workers. It decides which script each engine gets, and starts workers on it.
package final class PreparedScene {
  /// The features that an engine does not need once a scene is translated to flexbox.
  static let translatedFeatures: Set<String> = Set(Adaptation.translatedFeatures.map(\.rawValue))

  let plan: IterationPlan
  /// The scene's own nodes that are built, without any that a translation adds.
  let nodeCount: Int
  /// The seconds that one iteration may take.
  let timeout: Double
  /// The same for one step of a replay, with its check.
  let stepTimeout: Double
  let text: TextChoice
  /// Sends what engines print to standard error, where their author can see it.
  package var showsEngineOutput: Bool = false

  private let original: ScriptFile
  /// By the features of an engine.
  private var adaptations: [[String]: Adaptation] = [:]
  /// Each is made when the first engine needs it.
  private var adapted: [Adaptation: ScriptFile] = [:]

  /// `progress` gets the share that is done.
  package init(
    plan: IterationPlan, text: TextChoice = .fixed, timeout: Double? = nil,
    progress: (Double) -> Void = { _ in }
  ) throws {
    self.plan = plan
    self.text = text
    self.nodeCount = plan.script.scene.nodeRange(ofCells: 0..<plan.script.slotCount).count
    // Half a millisecond a node is far beyond the slowest engine that still makes progress.
    self.stepTimeout = timeout ?? 10 + Double(plan.script.replay?.nodeCount ?? nodeCount) / 2000
    // A replay that hangs does so in its check, which comes first and has the shorter limit.
    self.timeout = timeout ?? stepTimeout * (1 + Double(plan.script.replay?.steps.count ?? 0) / 20)
    self.original = try ScriptFile(plan, in: ScratchFolder(), progress: progress)
    Jemalloc.returnFreeMemory()
  }

  /// A digest of the cells, the edits and the widths.
  var digest: String { original.digest }

  var folder: ScratchFolder { original.folder }

  var segments: Segments {
    Segments(stepPhases: plan.stepPhases.map(\.rawValue), replays: plan.script.replay != nil)
  }

  /// `scene` with this prepared scene's sizes and digest.
  func describing(_ scene: SceneResult) -> SceneResult {
    var described: SceneResult = scene
    described.cells = plan.script.slotCount
    described.nodes = nodeCount
    described.texts = plan.script.scene.nodes[..<nodeCount].count { $0.content != nil }
    described.width = Double(plan.script.steps[0].viewport.width)
    described.digest = digest
    return described
  }

  /// Who turns the scene's core cells into what an engine lays out, or `nil` if it has none. The harness does so
  /// for an engine that names flexbox but lacks a core feature that the scene needs.
  func translator(for engine: EngineRecord) -> Translator? {
    guard original.features.contains(where: { Self.translatedFeatures.contains($0.rawValue) }) else {
      return nil
    }
    return adaptation(for: engine).translatesToFlexbox ? .harness : .engine
  }

  /// Why an engine cannot take this scene at a thread count, if it cannot.
  func obstacle(for engine: EngineRecord, threads: Int) throws -> String? {
    let missing: [String] = try script(for: engine).features(lackedBy: engine)
    if !missing.isEmpty { return "it lacks \(missing.joined(separator: ", "))" }
    if text.plugin != nil, engine.features.contains(Feature.words.rawValue) {
      return "it asks for words, which the text measurer '\(text.name)' cannot give"
    }
    return threads > 1 && !engine.isThreadSafe ? "it is not thread-safe" : nil
  }

  /// A fresh worker that is ready for a case. `patience` multiplies the time that it may take.
  func startWorker(for engine: RegisteredEngine, threads: Int, patience: Double = 1) throws
    -> WorkerProcess
  {
    let worker: WorkerProcess = try launch(engine)
    try worker.request(
      .prepare(assignment(of: engine, threads: threads, script: script(for: engine.record))),
      timeout: patience * timeout)
    return worker
  }

  /// Runs the script once in a worker process, and returns its frames and the reply.
  func runCheckPass(in worker: WorkerProcess, script: ScriptFile) throws -> (
    CheckedFrames, WorkerProtocol.Reply
  ) {
    let path: String = folder.newFile("frames")
    do {
      let reply: WorkerProtocol.Reply = try worker.request(.check(framesPath: path), timeout: timeout)
      return (try CheckedFrames(path: path, script: script), reply)
    } catch {
      ScratchFile.remove(path)
      throw error
    }
  }

  /// `progress` gets the share of a translation that is done, if this call has to make one.
  func script(for engine: EngineRecord, progress: (Double) -> Void = { _ in }) throws -> ScriptFile {
    let adaptation: Adaptation = adaptation(for: engine)
    if let known = adaptation == Adaptation() ? original : adapted[adaptation] { return known }
    // This runs after the adapted scene is released. Only its file and its mapping are kept.
    defer { Jemalloc.returnFreeMemory() }
    let script: ScriptFile = try ScriptFile(plan, adaptation: adaptation, in: folder, progress: progress)
    adapted[adaptation] = script
    return script
  }

  func launch(_ engine: RegisteredEngine) throws -> WorkerProcess {
    try WorkerProcess(command: engine.command, output: showsEngineOutput ? .shown : .lastErrors)
  }

  func assignment(of engine: RegisteredEngine, threads: Int, script: ScriptFile) -> WorkerProtocol.Assignment
  {
    var assignment: WorkerProtocol.Assignment = WorkerProtocol.Assignment(
      scriptPath: script.path, stepPhases: script.plan.stepPhases,
      engine: engine.nameInPlugin ?? engine.record.name, text: text,
      threads: threads)
    assignment.enginePlugin = engine.plugin
    assignment.benchmark = plan.benchmark?.assignment(for: engine)
    assignment.extraWork = engine.extraWork
    return assignment
  }

  private func adaptation(for engine: EngineRecord) -> Adaptation {
    let adaptation: Adaptation =
      adaptations[engine.features]
      ?? Adaptation(of: plan.script, needs: original.features, for: engine.namedFeatures)
    adaptations[engine.features] = adaptation
    return adaptation
  }
}
