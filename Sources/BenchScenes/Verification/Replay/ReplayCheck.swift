import LayoutEngine

/// Plays a replay off any clock, and compares the frames after each step with a fresh layout of that step's tree.
package struct ReplayCheck {
  package enum Fault: Equatable, Sendable {
    /// The frames are not those of a fresh layout, which are given in pre-order.
    case stale(fresh: [Frame])
    /// The engine broke a rule of `ReplayContext`, as a clause: "it lists …".
    case broken(rule: String)
  }

  package let player: ReplayPlayer
  private var tree: ReplayTree
  private let replay: Replay
  private let scene: Scene
  private let engine: any Engine
  private let measurer: TextMeasurer
  /// By number, the last step that listed it.
  private var listedIn: [Int]

  /// `scene` is that of the replay's script.
  package init(
    _ replay: Replay, of scene: Scene, engine: any Engine, measurer: TextMeasurer,
    nodesInChunk: Int = ReplayEdits.nodesInChunk
  ) {
    (self.replay, self.scene, self.engine, self.measurer) = (replay, scene, engine, measurer)
    player = ReplayPlayer(replay, of: scene, engine: engine, measurer: measurer, nodesInChunk: nodesInChunk)
    tree = ReplayTree(scene)
    listedIn = Array(repeating: 0, count: replay.nodeCount)
  }

  /// The frames that are shown now, in pre-order.
  package var frames: [Frame] { tree.preorder().map { player.shown[$0] } }

  /// Plays the next step. `fresh` is the digest of frames that are known to be a fresh layout of that step's tree,
  /// and frames that have it need no other.
  package mutating func checkStep(knowing fresh: UInt64? = nil) -> Fault? {
    let (step, before): (Int, UInt64) = (player.done, player.shown.digest)
    if player.needsChunk { player.prepareChunk() }
    player.playStep()
    player.showStep()
    for change in replay.changes[replay.steps[step].changes] { tree.apply(change, from: scene) }
    if let rule = brokenRule() { return .broken(rule: rule) }
    let digest: UInt64 = player.shown.digest
    guard digest != fresh, !(replay.isIdle(step: step) && digest == before) else { return nil }

    let (alone, actual): (Scene, [Frame]) = (tree.scene(sharing: scene), frames)
    let context: any EngineContext = engine.makeContext(for: alone, cells: 0..<1, measurer: measurer)
    context.layout(0..<1, in: replay.viewport(after: player.done))
    var expected: [Frame] = Array(repeating: .unwritten, count: actual.count)
    expected.withUnsafeMutableBufferPointer { context.writeFrames(of: 0..<1, to: $0) }
    guard actual != expected else { return nil }
    expected = RoundingDrift.allowed(in: actual, expected: expected, cell: 0, of: alone)
    return actual.elementsEqual(expected) { $0.agrees(with: $1) } ? nil : .stale(fresh: expected)
  }

  private mutating func brokenRule() -> String? {
    guard let listed = player.listed else {
      return engine.info.features.contains(.replay)
        ? "it names \(Feature.replay.rawValue), but its context is no ReplayContext" : nil
    }
    guard listed.count == player.listedCount else {
      return
        "it says that it listed \(player.listedCount) frames, where there is room for \(replay.nodeCount)"
    }
    for item in listed {
      guard tree.contains(Int(item.node)) else {
        return "it lists node \(item.node), which is not in the tree"
      }
      guard listedIn[Int(item.node)] != player.done else { return "it lists node \(item.node) twice" }
      listedIn[Int(item.node)] = player.done
    }
    return nil
  }
}

extension Script {
  /// A first layout, and the replay of the scene's trace.
  package init(replaying scene: Scene, width: Float) throws(TraceTree.Refusal) {
    self.init(scene: scene, steps: [Step(viewport: Viewport(width: width))])
    try addReplay(of: scene.trace ?? Trace())
  }

  /// The replay's tree after each of `counts` steps, in rising order, as a scene of its own.
  package func trees(after counts: [Int]) -> [Scene] {
    guard let replay else { return [] }
    var (tree, done): (ReplayTree, Int) = (ReplayTree(scene), 0)
    return counts.map { count in
      for step in replay.steps[done..<count] {
        for change in replay.changes[step.changes] { tree.apply(change, from: scene) }
      }
      done = count
      return tree.labelledScene(sharing: scene)
    }
  }
}

extension Engine {
  /// Plays a script's replay in this process, adapted as the harness would adapt it. It returns the first step with a
  /// fault, counted from 1, and lines that describe the fault.
  package func firstFault(
    inReplayOf script: Script, nodesInChunk: Int = ReplayEdits.nodesInChunk
  ) -> (step: Int, lines: [String])? {
    guard let replay = script.replay, !replay.steps.isEmpty else { return nil }
    let adaptation: Adaptation = Adaptation(of: script, for: info.features)
    let given: Scene = adaptation.apply(to: script.scene)
    var check: ReplayCheck = ReplayCheck(
      replay, of: given, engine: self, measurer: TextMeasurer(scene: given), nodesInChunk: nodesInChunk)
    for step in 1...replay.steps.count {
      switch check.checkStep() {
      case .broken(let rule): return (step, [rule + "."])
      case .stale(let fresh):
        let node: WrongNode? = WrongNode(
          inCell: 0, of: script.trees(after: [step])[0], slot: 0, expected: fresh, actual: check.frames,
          adaptation: adaptation)
        return (step, node?.lines ?? [])
      case nil: continue
      }
    }
    return nil
  }
}
