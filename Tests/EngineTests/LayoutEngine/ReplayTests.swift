import BenchScenes
import BenchSupport
import EngineTesting
import FlexEngine
import LayoutEngine
import Testing

/// `flex` with fewer features.
private struct Narrowed: Engine {
  let info: EngineInfo

  init(lacking features: Set<Feature>) {
    info = EngineInfo(name: "mine", summary: "", features: FlexEngine().info.features.subtracting(features))
  }

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    FlexEngine().makeContext(for: scene, cells: cells, measurer: measurer)
  }
}

/// Lays every step out afresh with `flex`, and lists all frames, which `alter` may then change.
private struct Listing: Engine {
  typealias Alteration = @Sendable (_ step: Int, inout [NodeFrame]) -> Int?

  let info = EngineInfo(name: "listing", summary: "", features: FlexEngine().info.features.union([.replay]))
  let alter: Alteration

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(scene: scene, measurer: measurer, alter: alter)
  }

  private final class Context: ReplayContext {
    let scene: Scene
    let measurer: TextMeasurer
    let alter: Alteration
    var tree: ReplayTree
    var frames: [Frame] = []
    var step = 0

    init(scene: Scene, measurer: TextMeasurer, alter: @escaping Alteration) {
      (self.scene, self.measurer, self.alter, tree) = (scene, measurer, alter, ReplayTree(scene))
    }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      frames = FlexEngine().frames(of: tree.scene(sharing: scene), in: viewport)[0]
    }

    func apply(_ edits: [Edit]) { Issue.record("a replay has no edits") }

    func writeFrames(of slots: Range<Int>, to output: UnsafeMutableBufferPointer<Frame>) {
      _ = output.update(from: frames)
    }

    func beginReplay(nodeCount: Int) {}

    func apply(_ changes: UnsafeBufferPointer<NodeChange>) {
      step += 1
      for change in changes { tree.apply(change, from: scene) }
    }

    func writeChangedFrames(to output: UnsafeMutableBufferPointer<NodeFrame>) -> Int {
      var listed = zip(tree.preorder(), frames).map(NodeFrame.init)
      let claimed = alter(step, &listed)
      _ = output.update(from: listed)
      return claimed ?? listed.count
    }
  }
}

@Suite struct ReplayTests {
  private func randomScene(_ seed: UInt64) -> Scene {
    .randomTrace(using: FlexEngine().info.features, steps: 8, seed: seed)
  }

  private func script(cell: String, steps: String) throws -> Script {
    try Script(replaying: Scene(json: #"{"cells": [\#(cell)], "steps": \#(steps)}"#), width: 100)
  }

  private func column() throws -> Script {
    try script(
      cell: """
        {"kind": "flex", "id": "list", "style": "flex-direction: column", "children": [
          {"kind": "flex", "id": "a", "text": "one"}, {"kind": "flex", "id": "b", "style": "height: 5px"},
          {"kind": "flex", "id": "c"}]}
        """,
      steps: """
        [[], [{"remove": "c"}], [{"set": "a", "style": {"height": "30px"}}], [{"width": 50}],
         [{"set": "a", "text": "two"}, {"move": "b", "into": "list", "at": 0}]]
        """)
  }

  @Test(arguments: 1...20 as ClosedRange<UInt64>)
  func theNumberedChangesGiveTheTreesOfTheTrace(seed: UInt64) throws {
    let scene = randomScene(seed)
    let trees = try Script(replaying: scene, width: 300).trees(after: Array(0...8))
    for (count, tree) in trees.enumerated() {
      #expect(try tree.element(ofCell: 0) == scene.after(steps: count).element(ofCell: 0))
    }
  }

  @Test(arguments: [[], [.update], [.insert], Feature.edits] as [Set<Feature>], [1, 100_000])
  func anEngineWithoutReplayGetsTheTraceThroughItsEdits(lacked: Set<Feature>, nodesInChunk: Int) throws {
    let engine = Narrowed(lacking: lacked.union([.replay]))
    for seed: UInt64 in 1...6 {
      let script = try Script(replaying: randomScene(seed), width: 300)
      #expect(engine.firstFault(inReplayOf: script, nodesInChunk: nodesInChunk)?.lines == nil, "seed \(seed)")
      // The frames are those of an engine that takes the changes themselves.
      let histories = [engine, Listing { _, _ in nil }].map { (engine: any Engine) in
        let player = ReplayPlayer(
          script.replay!, of: script.scene, engine: engine, measurer: .fixed(for: script.scene))
        while !player.isFinished {
          player.playStep()
          player.showStep()
        }
        return player.shown.history
      }
      #expect(histories[0] == histories[1], "seed \(seed)")
    }
  }

  @Test func chunksAreBoundedAndUseTheEditsThatTheEngineHas() throws {
    let script = try column()
    var edits = ReplayEdits(script.replay!, of: script.scene, for: [.update, .remove])
    let chunks = [edits.nextChunk(ofNodes: 8), edits.nextChunk(ofNodes: 8)]
    #expect(
      chunks.map { $0.steps.map { $0.edits.map(\.change) } } == [
        [[], [.remove(node: 3)], [.update(node: 1)]], [[], [.replace]],
      ])
    #expect(chunks.map(\.scene.nodes.count) == [10, 6])
  }

  @Test func aChangeAddsOneNodeAndAStyleCopiesNoText() throws {
    let script = try column()
    #expect(script.scene.nodes.count == 4 + 2 && script.scene.contents.count == 2)
    #expect((0..<5).map(script.replay!.kind(ofStep:)) == ["idle", "remove", "style", "width", "mixed"])
  }

  @Test func aListThatIsWrongIsAFaultOfItsStep() throws {
    func fault(_ alter: @escaping Listing.Alteration) throws -> String? {
      try Listing(alter: alter).firstFault(inReplayOf: column()).map { "\($0.step): \($0.lines[0])" }
    }
    func adding(_ number: Int32) throws -> String? {
      try fault { step, list in
        if step == 2 { list.append(NodeFrame(node: number, frame: list[0].frame)) }
        return nil
      }
    }
    #expect(try fault { _, _ in nil } == nil)
    #expect(
      try fault { step, list in step == 3 ? 2 : nil }
        == #"3: cells[0].children[1] (flex "b") is [0, 20, 100, 5], not [0, 30, 100, 5]."#)
    #expect(try adding(0) == "2: it lists node 0 twice.")
    for number: Int32 in [3, 4, -1, .max] {
      #expect(try adding(number) == "2: it lists node \(number), which is not in the tree.")
    }
    for count in [-1, 5] {
      #expect(
        try fault { _, _ in count } == "1: it says that it listed \(count) frames, where there is room for 4."
      )
    }
  }

  @Test func anEnginesAuthorCanReplayInATest() throws {
    try expectFreshFrames(from: FlexEngine(), replaying: randomScene(1))
    #expect(throws: FrameMismatch.self) {
      try expectFreshFrames(from: Listing { _, _ in 0 }, replaying: randomScene(1))
    }
    #expect(throws: FrameMismatch.self) {
      try expectFreshFrames(from: FlexEngine(), replaying: .generated("squeeze"))
    }
  }

  @Test(arguments: [
    (#"[{"set": "leaf", "style": {"width": "9px"}}]"#, ""),
    (#"[{"set": "leaf", "style": {"display": "grid"}}]"#, "css.grid"),
    (#"[{"set": "leaf", "style": {"position": "absolute", "top": "0"}}]"#, "css.static"),
    (
      #"[{"set": "leaf", "style": "position: absolute; top: 0"}, {"set": "box", "style": "position: relative"}]"#,
      ""
    ),
    (#"[{"move": "badge", "into": "box", "at": 0}]"#, "css.static"),
    (#"[{"move": "badge", "into": "menu", "at": 0}]"#, ""),
    (
      #"[{"move": "badge", "into": "menu", "at": 0}], [{"set": "menu", "style": "display: flex"}]"#,
      "css.static"
    ),
    (
      #"[{"insert": {"kind": "flex", "style": "position: absolute; top: 0"}, "into": "box", "at": 0}]"#,
      "css.static"
    ),
  ])
  func theStepsCountInWhatAnEngineLacks(steps: String, lacked: String) throws {
    let script = try script(
      cell: """
        {"kind": "flex", "children": [
          {"kind": "flex", "id": "box", "style": "position: static", "children": [{"kind": "flex", "id": "leaf"}]},
          {"kind": "flex", "id": "menu", "style": "position: static; display: none"},
          {"kind": "flex", "id": "badge", "style": "position: absolute; top: 0"}]}
        """, steps: "[\(steps)]")
    let features = Narrowed(lacking: [.css(.static), .css(.grid)]).info.features
    #expect(script.features(lackedBy: features).map(\.rawValue).joined() == lacked)
  }

  @Test func aReplayNeedsWhatAnyOfItsTreesNeeds() throws {
    let features = Narrowed(lacking: [.css(.static)]).info.features
    for seed: UInt64 in 1...40 {
      let scene = randomScene(seed)
      let script = try Script(replaying: scene, width: 300)
      let needed = try (0...8).reduce(into: Set<Feature>()) {
        $0.formUnion(Script(scene: try scene.after(steps: $1)).features(lackedBy: features))
      }
      #expect(needed.isSubset(of: script.features(lackedBy: features)), "seed \(seed)")
    }
  }
}
