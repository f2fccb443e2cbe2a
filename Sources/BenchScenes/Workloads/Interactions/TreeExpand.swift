import BenchSupport
import LayoutEngine

/// A tree of files as nested lists of blocks. A folder hides its children while it is closed, and some load them when
/// they are first opened.
enum TreeExpand: AppScreen {
  static func row(_ id: String, using random: inout SeededRandom) -> Element {
    let inner: [Element] = (0..<random.int(in: 0...2)).map {
      folder("\(id).\($0)", random.chance(0.3) ? [] : files(using: &random), using: &random)
    }
    return folder(id, inner + files(1...3, using: &random), using: &random)
  }

  static func window(rows: [Element]) -> Element {
    AppWindow.make(content: [AppWindow.list(rows).styled { $0.display = .block }])
  }

  static func act(as user: inout AppUser, using random: inout SeededRandom) throws {
    while user.stepCount < 80 {
      // Only what is shown can be clicked.
      var id: String = "row\(random.int(in: 0...11))"
      let inner: [String] = try user.ids(from: "\(id).items").filter { $0.hasSuffix(".items") }.dropFirst()
        .map(\.self)
      if try isOpen(id, for: user), !inner.isEmpty, random.chance(0.6) {
        id = String(random.pick(inner).dropLast(".items".count))
      }
      let opens: Bool = try !isOpen(id, for: user)
      try user.write(opens ? "v" : ">", in: "\(id).arrow")
      try user.show("\(id).items", opens, as: .block)
      user.step()
      guard opens, try user.childCount(of: "\(id).items") == 0 else { continue }
      for file in files(5...30, using: &random) { try user.append(file, to: "\(id).items") }
      user.step()
    }
  }

  private static func isOpen(_ id: String, for user: AppUser) throws -> Bool {
    try user.node("\(id).items").style?.display != .hidden
  }

  private static func folder(_ id: String, _ items: [Element], using random: inout SeededRandom) -> Element {
    let isOpen: Bool = !items.isEmpty && random.chance(0.7)
    let arrow: Element = Element.caption(isOpen ? "v" : ">").named("\(id).arrow")
    let list: Element = .css(isOpen ? .block : .hidden, items) { $0.padding.left = 16 }
    return .css(
      .block,
      [
        .bar([arrow, .glyph(16), .caption(random.pick(Phrases.topics))], height: 24),
        list.named("\(id).items"),
      ])
  }

  private static func files(_ count: ClosedRange<Int> = 1...4, using random: inout SeededRandom) -> [Element]
  {
    random.several(count) {
      .bar([.glyph(16), .caption("\($0.pick(Phrases.nouns)).txt").filling], height: 24)
    }
  }
}
