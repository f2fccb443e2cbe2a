import BenchSupport
import LayoutEngine

/// Boards of pins of uneven heights.
enum MasonryFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let pins: [Element] = random.several(4...10, pin)
    return .column(
      spacing: 10,
      [
        .heading(random.title(), note: "\(pins.count) pins"),
        .tiles(.masonry, columns: random.int(in: 2...3), spacing: 8, pins),
      ]
    ).padding(vertical: 12, horizontal: 12)
  }

  private static func pin(using random: inout SeededRandom) -> Element {
    let author: Element = .row(
      spacing: 4, align: .center, [.icon(16), .label(random.handle(), size: 10, maxLines: 1).width(.fill)])
    return .column(
      spacing: 4,
      [
        .image(aspect: Float(random.int(in: 55...160)) / 100),
        random.chance(0.7) ? .label(random.prose(sentences: 1...1), size: 12, maxLines: 3) : nil,
        random.chance(0.4) ? author.width(.fill) : nil,
      ])
  }
}
