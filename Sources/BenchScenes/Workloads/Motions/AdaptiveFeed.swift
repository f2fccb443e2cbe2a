import BenchSupport
import LayoutEngine

/// Prompts above a bar of buttons. The bar shows icons and titles if they fit, otherwise only titles, and otherwise
/// a column of buttons.
enum AdaptiveFeed {
  private static let titles: [String] = [
    "Save", "Share", "Not now", "Remind me", "Directions", "Add to list", "Open the map", "Keep both",
  ]
  /// The factors by which text grows: to a large size, and to an accessibility size.
  private static let fontScales: [Float] = [1.25, 2]

  static func cell(using random: inout SeededRandom) -> Element {
    let chosen: [String] = Array(random.shuffled(titles).prefix(random.int(in: 2...4)))
    let full: [Element] = chosen.map { button([.icon(18), .label($0, size: 15)]) }
    let choices: [Element] = [
      .row(spacing: 8, justify: .end, full),
      .row(spacing: 6, justify: .end, chosen.map { button([.label($0, size: 15)]) }),
      .column(spacing: 6, full.map { $0.width(.fill) }),
    ]
    let bar: Element = Element(.fits, children: choices.map { $0.width(.fill) })
    return .column(
      spacing: 8, [.label(random.prose(sentences: 1...1), size: 15).width(.fill), bar.width(.fill)]
    )
    .padding(vertical: 12, horizontal: 16)
  }

  /// Every text grows in two steps, and then returns to its own size.
  static func rescalings(in script: inout Script, at home: Viewport) -> [Script.Step] {
    let slots: Range<Int> = 0..<script.slotCount
    let larger: [[Edit]] = fontScales.map { scale in
      slots.map {
        script.edit(slot: $0, .rebind, giving: scaled(script.scene.element(ofCell: $0), by: scale))
      }
    }
    return (larger + [slots.map { Edit(slot: $0, change: .rebind, cell: $0) }]).map {
      Script.Step(edits: $0, viewport: home)
    }
  }

  private static func button(_ parts: [Element]) -> Element {
    .row(spacing: 6, align: .center, justify: .center, parts).padding(vertical: 6, horizontal: 10)
  }

  private static func scaled(_ cell: Element, by scale: Float) -> Element {
    var result: Element = cell
    result.updateEach { element in
      guard var text = element.text else { return }
      text.fontSize *= scale
      text.lineHeight *= scale
      element.content = .text(text)
    }
    return result
  }
}
