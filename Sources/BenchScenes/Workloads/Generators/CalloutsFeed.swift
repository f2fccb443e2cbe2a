import BenchSupport
import LayoutEngine

/// Cards whose layers are tied to nodes elsewhere: deep in a sibling, later in the cell, and to each other.
enum CalloutsFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let buttons: [Element] = ["Save", "Share", "Directions"].map {
      .chip($0, size: 14).named($0.lowercased())
    }
    let card: Element = .column(
      spacing: 10,
      [
        header(using: &random),
        .label(random.prose(sentences: 1...3), size: 15).width(.fill),
        map(using: &random),
        .row(justify: .between, buttons).width(.fill),
      ])
    let tip: Element = .column([.label(random.pick(Phrases.replies), size: 12)]).padding(
      vertical: 6, horizontal: 8)
    let order: Int = random.int(in: 0...2)
    return .overlay([
      card.width(.fill),
      random.chance(0.7)
        ? .chip(random.tally(), size: 10).at(x: 0.5, y: 0.5).tied(to: "avatar", x: 1, y: 0) : nil,
      // The close button comes before the tip that it is tied to, so an engine cannot place layers in node order.
      random.chance(0.6) ? .icon(12).at(x: 0.5, y: 0.5).tied(to: "tip", x: 1, y: 0) : nil,
      tip.named("tip").at(x: Float(order) / 2, y: 1).tied(
        to: buttons[order].id ?? "", x: Float(order) / 2, y: 0),
    ]).padding(vertical: 14, horizontal: 16)
  }

  private static func header(using random: inout SeededRandom) -> Element {
    let author: Element = .column([
      .label(random.handle(), size: 15).named("author"), .label(random.age(), size: 12),
    ])
    let verified: Element? =
      random.chance(0.5) ? .icon(14).at(x: 0, y: 0.5).tied(to: "author", x: 1, y: 0.5) : nil
    return .overlay([.row(spacing: 12, align: .center, [.icon(44).named("avatar"), author]), verified]).width(
      .fill)
  }

  private static func map(using random: inout SeededRandom) -> Element {
    let pin: Element = .icon(16).named("pin")
      .at(x: Float(random.int(in: 2...8)) / 10, y: Float(random.int(in: 3...8)) / 10)
    return .overlay([
      .image(aspect: random.pick([1.5, 2])), pin,
      .chip(random.pick(Phrases.nouns)).at(x: 0.5, y: 1).tied(to: "pin", x: 0.5, y: 0),
      random.chance(0.4) ? .icon(8).at(x: 0.5, y: 0.5).tied(to: "share", x: 1, y: 0) : nil,
    ]).width(.fill)
  }
}

extension Element {
  fileprivate func tied(to target: String, x: Float, y: Float) -> Element {
    with { $0.tie = TieReference(target: target, x: x, y: y) }
  }
}
