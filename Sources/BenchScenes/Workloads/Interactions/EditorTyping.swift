import BenchSupport
import LayoutEngine

/// A code editor whose lines are rows of tokens. Each key changes a token and the status bar, a list of completions
/// follows the caret, and a new line pushes half the file down.
enum EditorTyping: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    let tokens: [Element] = random.several(0...9) {
      .caption($0.pick($0.chance(0.3) ? symbols : Phrases.nouns))
    }
    return line(id, indent: random.int(in: 0...4), tokens)
  }

  static func window(rows: [Element]) -> Element {
    let completions: [Element] = (0..<6).map {
      .bar([.glyph(14), Element.caption(Phrases.nouns[$0]).named("completion\($0)")], height: 22)
    }
    let caret: Element = Element.css(.flex) {
      $0 = $0.placed(x: 320, y: 440).size(width: 2, height: 20)
    }
    return AppWindow.make(
      content: [AppWindow.list(rows)],
      floating: [caret.named("caret"), AppWindow.popup("completions", width: 260, completions)])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    for number in 1...3 {
      let (id, y): (String, Float) = ("typed\(number)", Float(440 + 20 * number))
      try user.make(.insert(line(id, indent: 1, []), into: "list", at: user.index(of: "row0") + number))
      try user.place("caret", x: 320, y: y)
      user.step()
      var column: Int = 0
      for token in (0..<3).map({ "\(id).\($0)" }) {
        let word: String = random.pick(Phrases.nouns)
        for length in 1...word.count {
          let typed: String = String(word.prefix(length))
          column += 1
          try length == 1
            ? user.append(.caption(typed).named(token), to: "\(id).code") : user.write(typed, in: token)
          try user.place("caret", x: Float(320 + 7 * column), y: y)
          try user.write("Ln \(number), Col \(column)", in: "status")
          if length == 2 { try user.place("completions", x: Float(320 + 7 * column), y: y + 20) }
          if length == 2 || length == word.count { try user.show("completions", length < word.count) }
          for entry in 0..<6 where length == 2 {
            try user.write(typed + random.pick(Phrases.topics), in: "completion\(entry)")
          }
          user.step()
        }
      }
    }
  }

  private static let symbols: [String] = ["let", "if", "return", "=", "{", "}", "(", ")", "+", "0"]

  private static func line(_ id: String, indent: Int, _ tokens: [Element]) -> Element {
    let gutter: Element = .css(.flex) { $0 = $0.width(56).shrink(0) }
    let code: Element = .css(.flex, tokens) {
      ($0.columnGap, $0.padding.left) = (7, .points(Float(14 * indent)))
    }
    return Element.css(.flex, [gutter, code.filling.named("\(id).code")]) { $0 = $0.minHeight(20).shrink(0) }
      .named(id)
  }
}
