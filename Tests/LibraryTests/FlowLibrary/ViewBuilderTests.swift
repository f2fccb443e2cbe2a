import FlowLibrary
import Testing

@Suite struct ViewBuilderTests {
  @Test func aBuiltTreeHasTheShapeOfItsDescription() {
    var tree = ViewTree()
    let root = tree.build {
      VerticalStack(alignment: .leading, spacing: 1) {
        HorizontalStack(spacing: 2) {
          LayoutView(Elastic(limits: 0...80)).frame(height: 5).tag(0)
          LayoutView(Elastic(limits: 0...80)).tag(1).layoutPriority(1).frame(height: 5)
        }
        FlowLayout(spacing: 2) {
          for tag in 2...4 { BlankView().frame(width: 40, height: 5).tag(tag) }
        }
      }.padding(3)
    }
    tree.layOut(root, width: 100)
    var frames: [String] = []
    tree.forEachTaggedFrame(from: root) { frames.append("\($0) \($1.text)") }
    #expect(
      frames == [
        "0 [3, 3, 12, 5]", "1 [17, 3, 80, 5]", "2 [3, 9, 40, 5]", "3 [45, 9, 40, 5]", "4 [3, 16, 40, 5]",
      ])
    let last = tree.view(tagged: 4, in: root)!
    #expect(tree.frameInRoot(of: last).text == "[3, 16, 40, 5]" && tree.tag(of: last) == 4)
  }

  @Test(arguments: ["reused", "removed", "foreign", "foreign and large"])
  func aStaleOrForeignIDStopsWithAMessage(mistake: String) async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      [mistake = mistake as String] in
      var tree = ViewTree()
      var other = ViewTree()
      var view = tree.add()
      if mistake.hasPrefix("foreign") { view = other.add() } else { tree.remove(view) }
      if mistake == "foreign and large" { view = other.add() }
      if mistake == "reused" { tree.add() }
      _ = tree.frame(of: view)
    }
    #expect(result.stopped(saying: mistake.hasPrefix("foreign") ? "another ViewTree" : "was removed"))
  }
}
