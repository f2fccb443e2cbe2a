import BenchTestSupport
import FlowLibrary
import Testing

/// Each subview starts where the one before it ends, across and down.
struct Stairs: Layout {
  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    let sizes = subviews.map { $0.sizeThatFits(.unspecified) }
    return Size(width: sizes.reduce(0) { $0 + $1.width }, height: sizes.reduce(0) { $0 + $1.height })
  }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout Void) {
    var (x, y) = (bounds.x, bounds.y)
    for subview in subviews {
      let size = subview.place(x: x, y: y, anchor: .topLeading, proposal: .unspecified)
      (x, y) = (x + size.width, y + size.height)
    }
  }
}

@Suite struct ViewTreeTests {
  @Test func theExampleOfRelease020StillRuns() throws {
    var tree = ViewTree()
    let square = Sizing(width: .fixed(20), aspectRatio: 1)
    let row = tree.add(StackLayout(.horizontal, spacing: 8))
    let bar = tree.add(sizing: Sizing(width: .fill, height: .fixed(4)), to: row)
    let stairs = tree.add(Stairs(), to: row)
    tree.add(sizing: square, to: stairs)
    let step = tree.add(sizing: square, to: stairs)

    tree.layOut(row, width: 200)
    let frames = [bar, stairs, step].map { tree.frame(of: $0) }
    precondition(frames[1] == Frame(x: 160, y: 0, width: 40, height: 40))

    #expect(frames[0] == Frame(x: 0, y: 18, width: 152, height: 4))
    #expect(frames[2] == Frame(x: 20, y: 20, width: 20, height: 20))
  }

  @Test func aChangeReachesAncestorsButNotSiblings() {
    let (changed, sibling) = (Spy.Log(), Spy.Log())
    var tree = ViewTree()
    let root = tree.add(Stairs())
    let boxes = [changed, sibling].map { tree.addBox(5, 5, to: tree.add(Spy(log: $0), to: root)) }
    tree.layOut(root)
    #expect([changed.drain(), sibling.drain()] == [["make", "size", "place"], ["make", "size", "place"]])

    tree.layOut(root)
    #expect(changed.drain() + sibling.drain() == [])

    tree.setSizing(Sizing(width: .fixed(6)), of: boxes[0])
    tree.layOut(root)
    #expect([changed.drain(), sibling.drain()] == [["update 1", "size", "place"], []])
  }

  @Test func aLayoutReadsValuesOfItsOwnKeys() {
    enum Label: LayoutValueKey { static var defaultValue: String { "none" } }
    struct Letters: Layout {
      func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
        Size(width: Float(subviews.map { $0[Label.self] }.joined().count), height: 0)
      }
    }
    var tree = ViewTree()
    let root = tree.add(Letters())
    let view = tree.add(to: root)
    var widths = [tree.size(of: root, in: .zero).width]
    for label in ["a", "abcdef"] {
      tree.setValue(label, for: Label.self, of: view)
      tree.setValue(3, for: Priority.self, of: view)
      widths.append(tree.size(of: root, in: .zero).width)
    }
    #expect(widths == [4, 1, 6])
  }

  @Test(
    arguments: zip(
      [Sizing.Extent.automatic, .ideal, .hug, .fill, .fraction(0.5), .fixed(1)],
      [[16, 22], [22, 22], [16, 22], [16, 100], [8, 50], [2, 2]] as [[Float]]))
  func eachExtentAnswersByItsRule(extent: Sizing.Extent, answers: [Float]) {
    struct UpToTwenty: Layout {
      func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
        Size(width: min(20, proposal.width ?? 20), height: min(20, proposal.height ?? 20))
      }
    }
    var tree = ViewTree()
    let view = tree.add(UpToTwenty(), sizing: Sizing(width: extent, height: extent, padding: Insets(all: 1)))
    let sizes = [16, 100].map { tree.size(of: view, in: Proposal(width: $0, height: $0)) }
    #expect(sizes == answers.map { Size(width: $0, height: $0) })
  }

  @Test func childrenAreInsertedAndRemovedAnywhereAndMirrored() {
    var tree = ViewTree(direction: .rtl)
    let row = tree.add(StackLayout(.horizontal, spacing: 0))
    let middle = tree.addBox(20, 5, to: row)
    tree.remove(tree.addBox(99, 5, to: row))
    let views = [tree.addBox(10, 5, to: row, at: 0), middle, tree.addBox(30, 5, to: row)]
    #expect(tree.frames(of: views, in: row, width: 100).map { $0[0] } == [90, 70, 40])
  }

  @Test(arguments: ["removed", "replaced", "outlived"])
  func aLayoutIsReleasedWhenItIs(fate: String) {
    weak var watched: Spy.Log?
    do {
      var tree = ViewTree()
      let root = tree.add(Stairs())
      let view = tree.add(to: root)
      do {
        let log = Spy.Log()
        watched = log
        tree.setLayout(Spy(log: log), of: view)
      }
      if fate == "removed" { tree.remove(root) }
      if fate == "replaced" { tree.setLayout(Stairs(), of: view) }
      #expect((watched != nil) == (fate == "outlived"))
      tree.add()
    }
    #expect(watched == nil)
  }
}
