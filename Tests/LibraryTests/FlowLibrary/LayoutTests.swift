import FlowLibrary
import Testing

@Suite struct LayoutTests {
  func widths(of leaves: [Elastic], priorities: [Float] = [], in width: Float?) -> [Float] {
    var tree = ViewTree()
    let row = tree.add(StackLayout(.horizontal, spacing: 0))
    let views = leaves.map { tree.add($0, to: row) }
    for (view, priority) in zip(views, priorities) { tree.setValue(priority, for: Priority.self, of: view) }
    return tree.frames(of: views, in: row, width: width).map { $0[2] }
  }

  @Test func aStackServesTheLeastFlexibleFirst() {
    #expect(widths(of: [Elastic(limits: 0...1000), Elastic(limits: 0...20)], in: 100) == [80, 20])
    #expect(widths(of: [Elastic(limits: 0...1000), Elastic(limits: 70...90)], in: 100) == [30, 70])
  }

  @Test func aHigherPriorityLeavesOthersTheirMinimum() {
    let leaves = [Elastic(limits: 15...50), Elastic(limits: 0...1000), Elastic(limits: 5...50)]
    #expect(widths(of: leaves, priorities: [0, 1, -1], in: 100) == [15, 80, 5])
  }

  @Test func withoutAProposalEachTakesItsIdealSize() {
    #expect(widths(of: [Elastic(limits: 0...99), Elastic(limits: 0...99, ideal: 7)], in: nil) == [30, 7])
  }

  @Test func aStackAnswersTheThreeSpecialProposals() {
    var tree = ViewTree()
    let row = tree.add(StackLayout(.horizontal, spacing: 4))
    tree.add(Elastic(limits: 10...50), to: row)
    tree.addBox(6, 6, to: row)
    let answers = [Proposal.zero, .unspecified, .infinity].map { tree.size(of: row, in: $0).width }
    #expect(answers == [20, 40, 60])
  }

  @Test func neighboursKeepTheLargerPreferredSpacing() {
    var tree = ViewTree()
    let column = tree.add(StackLayout(.vertical, alignment: .trailing))
    let views = [10, 20, 30].map { tree.addBox($0, 10, to: column) }
    tree.setValue(20, for: PreferredSpacing.self, of: views[2])
    #expect(tree.frames(of: views, in: column) == [[20, 0, 10, 10], [10, 18, 20, 10], [0, 48, 30, 10]])
  }

  @Test func deeplyNestedFlexibleStacksFinish() {
    var tree = ViewTree()
    let root = tree.add(StackLayout(.horizontal, spacing: 0))
    var parent = root
    for level in 1..<60 {
      tree.add(Elastic(limits: 1...1), to: parent)
      parent = tree.add(
        StackLayout(level.isMultiple(of: 2) ? .horizontal : .vertical, spacing: 0), to: parent)
    }
    let innermost = tree.add(Elastic(limits: 0...1000), to: parent)
    tree.layOut(root, width: 300, height: 600)
    #expect(tree.frame(of: innermost).width == 270)
  }

  @Test func switchingAnErasedLayoutKeepsTheChildren() {
    var tree = ViewTree()
    let root = tree.add(AnyLayout(FlowLayout(spacing: 5)))
    let views = (0..<2).map { _ in tree.addBox(20, 10, to: root) }
    #expect(tree.frames(of: views, in: root, width: 40) == [[0, 0, 20, 10], [0, 15, 20, 10]])
    tree.setLayout(AnyLayout(CircularLayout(radius: 30, startAngle: 90)), of: root)
    #expect(tree.frames(of: views, in: root) == [[30, 60, 20, 10], [30, 0, 20, 10]])
  }

  @Test func anErasedLayoutKeepsTheCacheOfItsOwnType() {
    let log = Spy.Log()
    var tree = ViewTree()
    let root = tree.add(AnyLayout(Spy(log: log)), sizing: Sizing(width: .hug))
    for _ in 0..<3 {
      tree.layOut(root)
      tree.setLayout(AnyLayout(Spy(log: log)), of: root)
    }
    #expect(log.calls.filter { $0 != "size" } == ["make", "update 1", "update 2"])
  }

  @Test func masonryFindsTheShortestOfManyColumns() {
    var tree = ViewTree()
    let root = tree.add(MasonryLayout(columns: 100))
    for column in 0..<100 { tree.addBox(10, [77: 5, 91: 5, 3: 6][column] ?? 50, to: root) }
    let views = (0..<3).map { _ in tree.addBox(10, 50, to: root) }
    let origins = tree.frames(of: views, in: root, width: 1000).map { Array($0.prefix(2)) }
    #expect(origins == [[770, 5], [910, 5], [30, 6]])
  }

  @Test func firstThatFitsHidesTheOthers() {
    var tree = ViewTree()
    let root = tree.add(FirstThatFits())
    let views = [tree.addBox(80, 10, to: root), tree.addBox(40, 20, to: root)]
    #expect(tree.frames(of: views, in: root, width: 80) == [[0, 0, 80, 10], [0, 0, 0, 0]])
    #expect(tree.frames(of: views, in: root, width: 30) == [[0, 0, 0, 0], [0, 0, 40, 20]])
  }
}
