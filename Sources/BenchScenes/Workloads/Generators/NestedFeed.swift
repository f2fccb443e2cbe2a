import BenchSupport
import LayoutEngine

/// Reply threads. Every level hugs, so an engine that measures a child twice pays for it at each level.
enum NestedFeed {
  /// Odd levels are rows with a rule beside the thread; even ones are columns with a reply above the rest.
  static func cell(depth: Int, using random: inout SeededRandom) -> Element {
    var thread: Element = reply(using: &random)
    for level in (1..<depth).reversed() {
      thread =
        level.isMultiple(of: 2)
        ? .column(
          spacing: 4,
          [reply(using: &random), thread, random.chance(0.3) ? .label(random.age(), size: 11) : nil])
        : .row(spacing: 6, [Element(.box).width(.points(2)).height(.fill), thread])
    }
    return depth > 1 ? thread.padding(vertical: 8, horizontal: 12) : thread
  }

  private static func reply(using random: inout SeededRandom) -> Element {
    .label(random.pick(Phrases.replies), size: 14)
  }
}
