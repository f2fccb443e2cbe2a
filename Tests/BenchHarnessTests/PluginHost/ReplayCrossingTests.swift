import BenchSupport
import CLayoutPlugin
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite struct ReplayCrossingTests {
  @Test func changesAndFramesHaveTheLayoutOfTheirCTwins() {
    let kinds: [(NodeChange.Kind, Int)] = [
      (.style, LB_NODE_STYLE), (.content, LB_NODE_CONTENT), (.insert, LB_NODE_INSERT), (.move, LB_NODE_MOVE),
      (.remove, LB_NODE_REMOVE),
    ]
    for (kind, constant) in kinds {
      var change = NodeChange(kind, node: 1)
      (change.source, change.parent, change.index, change.oldParent, change.oldIndex) = (2, 3, 4, 5, 6)
      let twin = unsafeBitCast(change, to: LBNodeChange.self)
      #expect(twin.kind == constant)
      #expect(
        [twin.node, twin.source, twin.parent, twin.index, twin.old_parent, twin.old_index] == Array(1...6))
    }
    let twin = LBNodeFrame(node: 7, frame: LBFrame(x: 1, y: 2, width: 3, height: 4))
    #expect(
      unsafeBitCast(twin, to: NodeFrame.self)
        == NodeFrame(node: 7, frame: Frame(x: 1, y: 2, width: 3, height: 4)))
  }

  @Test func theFeatureIsRefusedWithoutItsFunctions() {
    let unlisted = #expect(throws: UserError.self) { try load("forgetful.c", defining: ["LIST=NULL"]) }
    #expect(
      unlisted?.description.contains("no 'write_changed_frames' function. Set it, or take 'edit.replay'")
        == true)
    let older = #expect(throws: UserError.self) {
      try load(
        "stack.c", defining: ["FEATURES=\"edit.replay\"", "ENGINE_SIZE=offsetof(LBEngine,begin_replay)"])
    }
    #expect(older?.description.contains("no 'begin_replay' function") == true)
  }
}
