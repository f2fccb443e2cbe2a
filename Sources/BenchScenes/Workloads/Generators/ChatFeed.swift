import BenchSupport
import LayoutEngine

/// Messages. A bubble is as wide as a short text. With a long text it takes all the room, and the text wraps.
enum ChatFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let isOwn: Bool = random.chance(0.45)
    let message: Element = .column(
      spacing: 3, align: isOwn ? .end : .start,
      [
        isOwn ? nil : .label(random.handle(), size: 12, maxLines: 1),
        bubble(using: &random),
        random.chance(0.25) ? .row(spacing: 4, random.several(1...3, reaction)) : nil,
        .row(spacing: 4, align: .center, [.label(random.clockTime(), size: 11), isOwn ? .icon(10) : nil]),
      ]
    ).width(.fill)
    let gutter: Element = .box(width: 40, height: 0)
    return .row(spacing: 8, align: .end, isOwn ? [gutter, message] : [.icon(28), message, gutter])
      .padding(vertical: 4, horizontal: 12)
  }

  private static func bubble(using random: inout SeededRandom) -> Element {
    Element.column(
      spacing: 6,
      [
        random.chance(0.15) ? quote(using: &random) : nil,
        random.chance(0.15) ? .image(width: .points(160), aspect: random.photoAspect()) : nil,
        .label(random.chance(0.45) ? random.pick(Phrases.replies) : random.prose(sentences: 1...3), size: 16),
      ]
    ).padding(vertical: 8, horizontal: 12)
  }

  private static func quote(using random: inout SeededRandom) -> Element {
    .column([
      .label(random.handle(), size: 12), .label(random.prose(sentences: 1...1), size: 13, maxLines: 2),
    ])
    .padding(vertical: 4, horizontal: 8)
  }

  private static func reaction(using random: inout SeededRandom) -> Element {
    .row(spacing: 3, align: .center, [.icon(14), .label("\(random.int(in: 1...12))", size: 12)])
      .padding(vertical: 2, horizontal: 6)
  }
}
