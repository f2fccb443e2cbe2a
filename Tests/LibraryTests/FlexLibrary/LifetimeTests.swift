import FlexLibrary
import Testing

@Suite struct LifetimeTests {
  private final class Witness {
    weak var object: AnyObject?
  }

  /// A length whose calculation `witness` watches.
  private func calculation(_ points: Float, _ witness: Witness) -> FlexStyle.Length {
    let length = FlexStyle.Length.calc(.fraction(1) - .points(points))
    if case .calculated(let calculation) = length { witness.object = calculation }
    return length
  }

  @Test(arguments: ["restyle", "remove", "destroy"], [false, true])
  func aValueLivesAsLongAsItsLastUser(end: String, isInTemplate: Bool) {
    let witness = Witness()
    var tree = FlexTree()
    func make() -> FlexTree.NodeID {
      let length = calculation(30, witness)
      let style = isInTemplate ? FlexStyle().grid(columns: [.size(length)]) : FlexStyle().width(length)
      let node = tree.makeNode(style)
      _ = tree.makeNode(FlexStyle().grow(1), appendingTo: node)
      return node
    }
    let node = make()
    tree.layout(node, in: Viewport(width: 100))
    #expect(tree.frame(of: tree.children(of: node)[0]).width == 70 && witness.object != nil)
    switch end {
    case "restyle": tree.setStyle(FlexStyle(), of: node)
    case "remove": tree.remove(node)
    default: tree = FlexTree()
    }
    #expect(witness.object == nil)
    withExtendedLifetime(tree) {}
  }

  @Test func aStyleThatLosesItsLastValueEqualsOneThatNeverHadIt() {
    let witness = Witness()
    var style = FlexStyle().width(calculation(1, witness)).grid(columns: [.fr(1)])
    style.setGridArea("a")
    (style.width, style.display, style.gridTemplateColumns) = (.auto, .flex, [])
    (style.gridRow, style.gridColumn) = (.init(), .init())
    #expect(style == FlexStyle() && style.hashValue == FlexStyle().hashValue && witness.object == nil)
  }

  @Test func closuresAreReleasedWithTheirLeafOrTheirTree() {
    final class Captured {}
    var tree = FlexTree()
    let witnesses = (0..<4).map { _ in Witness() }
    let leaves = witnesses.map { witness in
      let captured = Captured()
      witness.object = captured
      return tree.makeLeaf(content: FlexContent { _ in withExtendedLifetime(captured) { .zero } })
    }
    tree.remove(leaves[1])
    tree.setContentID(nil, of: leaves[3])
    #expect(witnesses.map { $0.object != nil } == [true, false, true, false])
    withExtendedLifetime(tree) {}
    tree = FlexTree()
    #expect(witnesses.allSatisfy { $0.object == nil })
  }
}
