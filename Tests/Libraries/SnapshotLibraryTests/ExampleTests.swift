import LayoutScene
import SnapshotEngine
import TestSupport
import Testing

@Suite struct ExampleTests {
  @Test func theDocumentedExampleRuns() async throws {
    var views = Hierarchy()
    let card = views.add("card")
    let avatar = views.add("avatar", in: card)
    let title = views.add("title", in: card, content: Label(length: 400))
    let badge = views.add("badge")
    let margins = views.addGuide("margins", in: card)

    let inside = Scheme(
      in: margins,
      [
        Block(title, constraints: [.limit(.outer, .trailing, of: avatar, gap: 8), .content(.vertical)]),
        Block(avatar, width: .fixed(40), height: .fixed(40)),
      ])
    let corner = Constraint.pin(x: 1, y: 0, of: avatar)
    let scheme = Scheme(
      [
        Block(badge, width: .fixed(10), height: .fixed(10), x: .center, y: .center, constraints: [corner]),
        Block(card, constraints: [.enclose(.vertical, title, gap: 12)]),
        Block(margins, constraints: [.inset(Insets(all: 12))]),
      ], nesting: [inside])
    let plan = try LayoutPlan(scheme, in: views)

    let size = Size(width: 320, height: .infinity)
    var cache = SnapshotCache()
    cache.insert(await Task.detached { plan.snapshot(in: size) }.value)

    var frames: [String: Frame] = [:]
    if let snapshot = cache.snapshot(for: size) {
      views.apply(snapshot) { element, frame in frames[element.name] = frame }
    }

    #expect(frames["card"] == frame(0, 0, 320, 64))
    #expect(frames["title"] == frame(60, 12, 248, 40))
    #expect(frames["badge"] == frame(47, 7, 10, 10))
    #expect(try exampleLines(of: "docs/engines/snapshot.md") == [])
  }
}
