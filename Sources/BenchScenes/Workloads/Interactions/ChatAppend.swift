import BenchSupport
import LayoutEngine

/// A team chat with a long history. Messages are appended, replies grow as their words arrive, and a note about who
/// is typing takes room from the list.
enum ChatAppend: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    message(
      id, random.chance(0.4) ? random.pick(Phrases.replies) : random.prose(sentences: 1...5), using: &random)
  }

  static func window(rows: [Element]) -> Element {
    let typing: Element = Element.bar([.caption("Someone is typing", size: 12)], height: 24).hidden.named(
      "typing")
    let composer: Element = .bar(
      [.glyph(24), Element.caption("Message").filling, AppWindow.button("Send")], height: 56)
    return AppWindow.make(content: [AppWindow.list(rows), typing, composer])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    while user.stepCount < 90 {
      let (id, isStreamed): (String, Bool) = ("new\(user.stepCount)", random.chance(0.2))
      let isAnnounced: Bool = random.chance(0.3)
      if isAnnounced {
        try user.show("typing", true)
        user.step()
        try user.show("typing", false)
      }
      try user.append(isStreamed ? message(id, "…", using: &random) : row(id, using: &random), to: "list")
      user.step()
      let words: [Substring] = isStreamed ? random.prose(sentences: 3...4).split(separator: " ") : []
      for count in stride(from: 5, to: words.count + 5, by: 5) {
        try user.write(words.prefix(count).joined(separator: " "), in: "\(id).text")
        user.step()
      }
      guard random.chance(0.2) else { continue }
      try user.append(reaction(using: &random), to: "\(id).reactions")
      user.step()
    }
  }

  private static func message(_ id: String, _ text: String, using random: inout SeededRandom) -> Element {
    let header: Element = .css(.flex, [.caption(random.handle()), .caption(random.clockTime(), size: 12)]) {
      $0.setGap(8)
    }
    let reactions: Element = .css(.flex, random.chance(0.2) ? random.several(1...3, reaction) : []) {
      $0 = $0.wrap().gap(4)
    }
    let body: Element = .stack(
      [header, .caption(text).named("\(id).text"), reactions.named("\(id).reactions")], gap: 2)
    return .css(.flex, [.glyph(36), body.filling]) {
      $0 = $0.gap(12).padding(horizontal: 16, vertical: 6).shrink(0)
    }
  }

  private static func reaction(using random: inout SeededRandom) -> Element {
    .bar([.glyph(14), .caption("\(random.int(in: 1...12))", size: 12)], height: 24)
  }
}
