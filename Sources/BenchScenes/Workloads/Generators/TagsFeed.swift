import BenchSupport
import LayoutEngine

/// Topics with many chips, so that breaking lines of nodes is most of the work.
enum TagsFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    Element.column(
      spacing: 8,
      [
        .heading(random.title(), note: random.pick(["Edit", "See all", "Follow"])),
        random.chance(0.4) ? .label(random.prose(sentences: 1...2), size: 13).width(.fill) : nil,
        .flow(spacing: 6, random.several(4...18, tag)),
      ]
    ).padding(vertical: 12, horizontal: 16)
  }

  private static func tag(using random: inout SeededRandom) -> Element {
    let topic: String = random.pick(Phrases.topics)
    return .row(
      spacing: 4, align: .center,
      [
        random.chance(0.25) ? .icon(14) : nil,
        .label(random.chance(0.2) ? "\(random.pick(Phrases.adjectives)) \(topic)" : topic, size: 14),
        random.chance(0.25) ? .label(random.tally(), size: 11) : nil,
      ]
    ).padding(vertical: 5, horizontal: 10)
  }
}
