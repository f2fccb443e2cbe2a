import BenchSupport
import LayoutEngine
import Testing

@testable import BenchHarness

struct TreeDifferenceTests {
  private func node(_ id: String, _ children: [Element] = []) -> Element {
    var element = Element(.flex, children: children)
    element.id = id
    return element
  }

  private func randomTree(using random: inout SeededRandom) -> Element {
    var root = node("root")
    for (count, id) in random.shuffled(Array(0..<12)).prefix(random.int(in: 0...12)).enumerated() {
      root[random.int(in: 0...count)].children.append(node("n\(id)"))
    }
    root.updateEach {
      $0.style?.flexGrow = random.pick([0, 0, 1])
      if $0.children.isEmpty { $0.content = random.pick([nil, .text(Text("a")), .text(Text("b"))]) }
    }
    return root
  }

  @Test func theChangesLeadToTheGoal() throws {
    var random = SeededRandom(seed: 1)
    var tree = try TraceTree(node("root"))
    var replayed = tree
    for _ in 0..<500 {
      let goal = randomTree(using: &random)
      for change in try TreeDifference.changes(turning: &tree, into: goal) { try replayed.apply(change) }
      try #require(replayed.root == goal)
      #expect(try TreeDifference.changes(turning: &tree, into: goal).isEmpty)
    }
  }

  @Test(arguments: [("bcdea", 4), ("bacde", 1), ("bcade", 2)]) func aReorderedRowIsOneMove(
    order: String, place: Int
  )
    throws
  {
    var tree = try TraceTree(node("root", "abcde".map { node("\($0)") }))
    let changes = try TreeDifference.changes(turning: &tree, into: node("root", order.map { node("\($0)") }))
    #expect(changes.count == 1 && (place == 1 || changes == [.move("a", into: "root", at: place)]))
  }
}
