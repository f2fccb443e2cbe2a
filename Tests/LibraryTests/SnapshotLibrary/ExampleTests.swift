import BenchTestSupport
import Testing

@testable import SnapshotLibrary

/// Content that wraps anywhere, into lines that are 20 points high.
struct Paragraph: ElementContent {
  var length: Float
  var baseline: Float { 15 }

  func size(fitting width: Float) -> Size {
    let lines = Int((length - 1) / max(width, 1)) + 1
    return Size(width: min(length, width), height: 20 * Float(lines))
  }
}

@Suite struct ExampleTests {
  @Test func theExampleOfRelease020StillRuns() async throws {
    var views = Hierarchy()
    let card = views.add("card")
    let avatar = views.add("avatar", in: card)
    let title = views.add("title", in: card, content: Paragraph(length: 400))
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
    cache.insert(await Task.detached { [plan, size] in plan.snapshot(in: size) }.value)

    var frames: [String: Frame] = [:]
    if let snapshot = cache.snapshot(for: size) {
      views.apply(snapshot) { element, frame in frames[element.name] = frame }
    }
    precondition(frames["card"] == Frame(x: 0, y: 0, width: 320, height: 64))

    let (row, icon, label) = (0, 1, 2)
    var builder = PlanBuilder()
    builder.begin(elementCount: 3)
    builder.size(row, .horizontal) { $0.matchSnapshotSize() }
    builder.enter(row, .horizontal, insets: Insets(all: 12))
    builder.size(icon, .horizontal, .fixed(40))
    builder.place(icon, .horizontal)
    builder.size(label, .horizontal) { $0.limit(after: icon, gap: 8) }
    builder.place(label, .horizontal) { $0.align(after: icon, gap: 8) }
    builder.size(icon, .vertical) { $0.aspect(1, of: icon) }
    builder.size(label, .vertical) { $0.content(of: label) }
    builder.size(row, .vertical, .inset(by: -24)) {
      $0.match(lengthOf: label)
      $0.atLeast(lengthOf: icon)
    }
    builder.enter(row, .vertical)
    for child in [icon, label] { builder.place(child, .vertical, .center) }

    var workspace = LayoutPlan.Workspace()
    let result = builder.finish().snapshot(in: size, workspace: &workspace) { _, width in
      Paragraph(length: 600).size(fitting: width)
    }
    precondition(result.frames[label] == Frame(x: 60, y: 12, width: 248, height: 60))

    #expect(frames["title"] == frame(60, 12, 248, 40))
    #expect(frames["badge"] == frame(47, 7, 10, 10))
    #expect(result.frames[row...icon] == [frame(0, 0, 320, 84), frame(12, 22, 40, 40)])
  }
}
