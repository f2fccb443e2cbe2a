import FlowLibrary
import Testing

/// A layout that lets its subviews escape.
private struct Leaky: Layout {
  final class Kept {
    var subview: Subview?
    var subviews: Subviews?
    var iterator: Subviews.Iterator?
  }

  let kept: Kept

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    (kept.subview, kept.subviews, kept.iterator) = (subviews.first, subviews, subviews.makeIterator())
    return .zero
  }
}

/// A layout that runs a closure during a pass.
private struct Running: Layout {
  let body: () -> Void

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    body()
    return .zero
  }
}

/// Lets a subview escape, and then uses it at a time when it is not valid.
private func misuse(_ use: String, when time: String) {
  let kept = Leaky.Kept()
  func useKept() {
    switch use {
    case "size": _ = kept.subview?.sizeThatFits(.zero)
    case "place": kept.subview?.place(x: 0, y: 0, proposal: .zero)
    case "idealWidth": _ = kept.subview?.idealWidth
    case "sizing": _ = kept.subview?.sizing
    case "value": _ = kept.subview?[Priority.self]
    case "count": _ = kept.subviews?.count
    default: _ = kept.iterator?.next()
    }
  }
  do {
    var tree = ViewTree()
    let root = tree.add(Leaky(kept: kept))
    let child = tree.addBox(5, 5, to: root)
    tree.layOut(root)
    if time == "between passes" { useKept() }
    if time == "after removal" {
      tree.remove(child)
      tree.layOut(tree.add(Running(body: useKept)))
    }
  }
  if time == "after the tree" { useKept() }
  if time == "in a later tree" {
    var tree = ViewTree()
    tree.layOut(tree.add(Running(body: useKept)))
  }
}

@Suite struct KeptSubviewTests {
  func result(ofUsing use: String, when time: String) async -> ExitTest.Result? {
    await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      [use = use as String, time = time as String] in
      misuse(use, when: time)
    }
  }

  @Test(arguments: ["size", "place", "idealWidth", "sizing", "value", "count", "next"])
  func everyUseAfterTheTreeIsGoneStopsWithAMessage(use: String) async {
    #expect(
      await result(ofUsing: use, when: "after the tree").stopped(saying: "outside a layout pass of its tree"))
  }

  @Test(arguments: ["between passes", "in a later tree"])
  func aUseOutsideAPassOfItsOwnTreeStopsWithAMessage(time: String) async {
    #expect(await result(ofUsing: "size", when: time).stopped(saying: "outside a layout pass of its tree"))
  }

  @Test func aUseAfterTheViewWasRemovedStopsWithAMessage() async {
    #expect(
      await result(ofUsing: "size", when: "after removal").stopped(saying: "after its view was removed"))
  }

  @Test func aSubviewInACacheServesLaterPasses() {
    struct FirstOnly: Layout {
      func makeCache(subviews: Subviews) -> [Subview] { Array(subviews) }

      func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout [Subview]) -> Size {
        cache[0].sizeThatFits(proposal)
      }
    }
    var tree = ViewTree()
    let root = tree.add(FirstOnly())
    tree.add(Elastic(limits: 0...100), to: root)
    let widths = [10, 20, 30].map { (width: Float) in
      tree.remove(tree.add())
      return tree.size(of: root, in: Proposal(width: width, height: nil)).width
    }
    #expect(widths == [10, 20, 30])
  }
}
