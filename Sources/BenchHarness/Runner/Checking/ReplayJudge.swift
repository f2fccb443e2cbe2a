import BenchPlatform
import BenchResults
import BenchScenes
import BenchSupport
import BenchWorker
import Foundation
import LayoutEngine

/// Judges the frames of a replay: every step by a fresh layout of its tree, and a sample of the steps by the referee.
final class ReplayJudge {
  struct Fault {
    /// Counted from 1.
    let step: Int
    /// A clause that names the step.
    let detail: String
    /// Whether the engine contradicts itself, which needs no referee to be seen.
    let isStale: Bool
    /// `nil` if the engine's list of frames was at fault.
    var mismatch: Mismatch?

    /// The detail, and then the node with both its frames.
    var lines: [String] { ["replay: \(detail)."] + (mismatch?.evidence ?? []) }
  }

  struct Verdict {
    /// The first that was found.
    var fault: Fault?
    /// The digest of all steps' frames, which every later pass must give. `nil` if a fault ended the check.
    var digest: String?
    /// The frames after each step of the sample.
    fileprivate var sampled: [[Frame]] = []
  }

  /// The sample has about this many nodes in all, since a browser takes seconds for them. It has one step at least.
  private static let sampledNodes: Int = 30_000
  private static let mostSampledSteps: Int = 12
  /// A request carries the known digests of this many steps at most.
  private static let stepsInPiece: Int = 1000

  private let script: Script
  private let replay: Replay
  /// How many steps come before each tree of the sample. The last is after all steps.
  private let sample: [Int]
  /// Its script has a step for each tree of the sample.
  private var expectation: Expectation
  /// By step, the digest of the frames of the first engine that passed it. They are those of a fresh layout, so an
  /// engine that has them too is spared its own, which in a large tree is most of the check.
  private var freshDigests: [UInt64] = []

  /// Whether a referee knows the frames of the sample.
  var hasReferee: Bool { expectation.stepsWithoutAnswer.isEmpty }

  /// `nil` for a plan without a replay. Without `referees`, engines are held to their fresh layouts alone.
  init?(_ plan: IterationPlan, referees: Referees = Referees(), text: TextChoice = .fixed) throws {
    guard let replay = plan.script.replay else { return nil }
    (self.script, self.replay) = (plan.script, replay)
    sample = Self.sample(of: replay)
    var trees: Script = Script(
      scene: Scene(name: script.scene.name, direction: script.scene.direction), slotCount: 1)
    for (count, tree) in zip(sample, script.trees(after: sample)) {
      let edit: Edit = trees.edit(slot: 0, .replace, giving: tree.element(ofCell: 0))
      trees.steps.append(Script.Step(edits: [edit], viewport: replay.viewport(after: count)))
    }
    var own: Referees = referees
    own.framesFile = nil
    expectation = try RightFrames(of: trees, referees: own, text: text, timeout: nil).expectation
  }

  /// Replays in a worker of its own. It throws a `WorkerFailure` if the engine does not support the scene, crashes or
  /// hangs. `progress` gets how many steps are checked, and how many there are.
  func check(
    _ engine: RegisteredEngine, on preparedScene: PreparedScene, progress: (Int, Int) -> Void = { _, _ in }
  )
    throws -> Verdict
  {
    if let obstacle = try preparedScene.obstacle(for: engine.record, threads: 1) {
      throw WorkerFailure(status: .unsupported, detail: obstacle)
    }
    let adaptation: Adaptation = try preparedScene.script(for: engine.record).adaptation
    let worker: WorkerProcess = try preparedScene.startWorker(for: engine, threads: 1)
    let path: String = preparedScene.folder.newFile("frames")
    defer { ScratchFile.remove(path) }
    var (verdict, done): (Verdict, Int) = (Verdict(), 0)
    while done < replay.steps.count {
      progress(done, replay.steps.count)
      let end: Int = sample[verdict.sampled.count]
      let piece: WorkerProtocol.ReplayPiece = WorkerProtocol.ReplayPiece(
        end: min(end, done + Self.stepsInPiece),
        freshDigests: Array(freshDigests.dropFirst(done).prefix(Self.stepsInPiece)), framesPath: path)
      guard
        let reply = try worker.request(.checkReplay(piece), timeout: preparedScene.stepTimeout).replayProgress
      else { throw HarnessFault("the worker did not check the replay") }
      freshDigests += reply.digests.dropFirst(freshDigests.count - done)
      done += reply.digests.count
      if let rule = reply.brokenRule {
        return Verdict(fault: Fault(step: done + 1, detail: "in step \(done + 1) \(rule)", isStale: true))
      }
      if reply.isStale {
        return Verdict(fault: staleFault(in: done + 1, try Self.frames(at: path), adaptation))
      }
      if done == end { verdict.sampled.append(try Self.frames(at: path)) }
      verdict.digest = reply.history
    }
    verdict.fault = fault(in: verdict, by: expectation, called: "the referee's", adaptation)
    return verdict
  }

  /// Where the sample of `verdict` departs from that of an `earlier` build, which stands in for a referee.
  func fault(in verdict: Verdict, unlike earlier: Verdict, called name: String) -> Fault? {
    guard verdict.sampled.count == sample.count, earlier.sampled.count == sample.count else { return nil }
    var filled: Expectation = expectation
    filled.script.forEachState { filled.record(earlier.sampled[$0], for: $1[0]) }
    return fault(in: verdict, by: filled, called: name, Adaptation())
  }

  private func fault(
    in verdict: Verdict, by right: Expectation, called name: String, _ adaptation: Adaptation
  )
    -> Fault?
  {
    right.firstDifference { verdict.sampled[$0] }.map {
      let step: Int = sample[$0.step]
      return Fault(
        step: step, detail: "its frames after step \(step) differ from \(name)", isStale: false,
        mismatch: Mismatch($0, inStep: step, of: right.script, adaptation: adaptation))
    }
  }

  /// `frames` are those that the engine showed, followed by those of its fresh layout.
  private func staleFault(in step: Int, _ frames: [Frame], _ adaptation: Adaptation) -> Fault {
    let alone: Script = Script(
      scene: script.trees(after: [step])[0], steps: [Script.Step(viewport: replay.viewport(after: step))])
    var fresh: Expectation = Expectation(script: alone)
    fresh.record(Array(frames.suffix(frames.count / 2)), for: alone.firstStates[0])
    return Fault(
      step: step, detail: "its frames after step \(step) differ from its own fresh layout of that tree",
      isStale: true,
      mismatch: fresh.firstDifference { _ in Array(frames.prefix(frames.count / 2)) }.map {
        Mismatch($0, inStep: step, of: alone, adaptation: adaptation)
      })
  }

  /// Evenly spread over the steps that change something.
  private static func sample(of replay: Replay) -> [Int] {
    let working: [Int] = replay.steps.indices.filter { !replay.isIdle(step: $0) }
    let count: Int = max(1, min(mostSampledSteps, working.count, sampledNodes / replay.nodeCount))
    return (1..<count).map { working[$0 * working.count / count - 1] + 1 } + [replay.steps.count]
  }

  private static func frames(at path: String) throws -> [Frame] {
    try ScratchFile.contents(of: path).withUnsafeBytes { Array($0.assumingMemoryBound(to: Frame.self)) }
  }
}

extension Mismatch {
  fileprivate init(
    _ difference: Expectation.Difference, inStep step: Int, of script: Script, adaptation: Adaptation
  ) {
    let plan: IterationPlan = IterationPlan(script: script, stepPhases: script.steps.map { _ in .replay })
    self.init(difference, in: plan, adaptation: adaptation)
    self.step = step
  }
}
