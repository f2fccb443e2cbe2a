import BenchSupport
import LayoutEngine

/// Posts of about 20 nodes. All have one structure, in which the photo and the chips are optional.
enum SocialFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    Element.column(
      spacing: 10,
      [
        header(using: &random),
        .label(random.prose(sentences: 1...4), size: 15, maxLines: random.chance(0.3) ? 4 : nil).width(.fill),
        random.chance(0.6) ? .image(aspect: random.photoAspect()) : nil,
        random.chance(0.6)
          ? .flow(spacing: 6, random.several(1...5) { .chip("#" + $0.pick(Phrases.topics)) }) : nil,
        actions(using: &random),
      ]
    ).padding(vertical: 12, horizontal: 16)
  }

  private static func header(using random: inout SeededRandom) -> Element {
    let author: Element = .column(
      spacing: 2,
      [
        .label(random.handle(), size: 16, maxLines: 1),
        .label("\(random.age()) · \(random.title())", size: 12, maxLines: 1),
      ])
    return .row(spacing: 10, align: .center, [.icon(40), author.width(.fill), .icon(20)]).width(.fill)
  }

  private static func actions(using random: inout SeededRandom) -> Element {
    let counters: [Element] = random.several(2...2) {
      .row(spacing: 6, align: .center, [.icon(20), .label($0.tally(), size: 13)])
    }
    return .row(align: .center, justify: .between, counters + [.icon(20)]).width(.fill)
  }
}
