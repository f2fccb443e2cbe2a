import FlexLibrary
import FlowLibrary
import Foundation
import Testing

/// Lays out a chain of containers on a thread of its own, and returns the root's height.
private func height(ofChain kind: String, levels: Int, stackBytes: Int) -> Float {
  nonisolated(unsafe) var height: Float = 0
  let done = DispatchSemaphore(value: 0)
  let thread = Thread {
    height = kind == "flow" ? flowHeight(levels: levels) : flexHeight(kind, levels: levels)
    done.signal()
  }
  thread.stackSize = stackBytes
  thread.start()
  done.wait()
  return height
}

private func flexHeight(_ kind: String, levels: Int) -> Float {
  let styles = [
    "row": FlexStyle(), "block": FlexStyle().display(.block), "grid": FlexStyle().display(.grid),
    "baseline": FlexStyle().alignItems(.baseline), "hidden": FlexStyle().display(.hidden),
    "contents": FlexStyle().display(.contents), "absolute": FlexStyle().absolute(),
  ]
  let tree = FlexTree()
  let root = tree.makeNode()
  var last = root
  for _ in 2..<levels { last = tree.makeNode(styles[kind]!, appendingTo: last) }
  _ = tree.makeNode(FlexStyle().height(7), appendingTo: last)
  tree.layout(root, in: Viewport(width: 100))
  defer { tree.remove(root) }
  return tree.frame(of: root).height
}

private func flowHeight(levels: Int) -> Float {
  var tree = ViewTree()
  let root = tree.add(StackLayout(.vertical))
  var last = root
  for _ in 2..<levels { last = tree.add(StackLayout(.vertical), sizing: Sizing(height: .ideal), to: last) }
  tree.add(sizing: Sizing(height: 7), to: last)
  tree.layOut(root, width: 100)
  defer { tree.remove(root) }
  return tree.frame(of: root).height
}

@Suite struct DepthTests {
  @Test(arguments: ["row", "block", "grid", "baseline", "hidden", "contents", "absolute", "flow"])
  func aTreeThatIsTooDeepStopsWithAMessage(kind: String) async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      [kind = kind as String] in
      _ = height(ofChain: kind, levels: 50_000, stackBytes: 512 * 1024)
    }
    #expect(result.stopped(saying: "too deep for this thread's stack"))
  }

  @Test(arguments: ["row", "block", "flow"]) func aLargerStackHoldsADeeperTree(kind: String) {
    #expect(height(ofChain: kind, levels: 2000, stackBytes: 64 << 20) == 7)
  }
}
