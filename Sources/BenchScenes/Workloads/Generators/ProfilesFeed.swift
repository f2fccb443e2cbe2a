import BenchSupport
import LayoutEngine

/// Profile cards. Their counters and buttons share a row equally, beside dividers and icons that keep their
/// width. A stack that ranks its children by flexibility must serve the rigid ones first, although they come
/// later.
enum ProfilesFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    Element.column(
      spacing: 12,
      [
        .row(spacing: 12, align: .center, [.icon(56), .label(random.handle(), size: 18).width(.fill)])
          .width(.fill),
        counters(using: &random), buttons(using: &random),
      ]
    ).padding(vertical: 12, horizontal: 16)
  }

  private static func counters(using random: inout SeededRandom) -> Element {
    let counters: [Element] = random.several(2...4) {
      .column(
        spacing: 2, align: .center, [.label($0.tally(), size: 17), .label($0.pick(Phrases.topics), size: 12)]
      )
      .width(.fill)
    }
    let divided: [Element] = Array(counters.map { [$0] }.joined(separator: [.box(width: 1, height: 28)]))
    return .row(spacing: 8, align: .center, divided).width(.fill)
  }

  private static func buttons(using random: inout SeededRandom) -> Element {
    let buttons: [Element] = random.several(2...3) {
      Element.column(align: .center, [.label($0.pick(Phrases.replies), size: 14, maxLines: 2)])
        .padding(vertical: 8, horizontal: 10).width(.fill)
    }
    return .row(spacing: 8, align: .center, buttons + [.icon(32)]).width(.fill)
  }
}
