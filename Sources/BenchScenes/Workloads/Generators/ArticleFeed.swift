import BenchSupport
import LayoutEngine

/// Articles in block layout. Margins collapse between siblings, and through the sections and lists around them.
enum ArticleFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let header: Element = .css(
      .block,
      [
        .cssText(random.title(), size: 28, lineHeight: 34).margins(top: 8, bottom: 12),
        .cssText("\(random.handle()) · \(random.age())", size: 13).margins(top: 4, bottom: 20),
      ])
    let column: Element = .css(.block, [header] + random.several(2...4, section)) {
      ($0.maxWidth, $0.margin.left, $0.margin.right) = (.points(420), .auto, .auto)
    }
    return .css(.block, [column]) { $0.padding = FlexStyle.Sides(vertical: 12, horizontal: 16) }
  }

  private static func section(using random: inout SeededRandom) -> Element {
    // An empty anchor for links, through which the margins on both sides collapse.
    let anchor: Element? = random.chance(0.3) ? .css(.block) : nil
    let heading: Element = .cssText(random.title(), size: 20, lineHeight: 26).margins(top: 28, bottom: 8)
    let blocks: [Element] = random.several(1...4) { random in
      switch random.int(in: 0...9) {
      case 0: quotation(using: &random)
      case 1...2: list(levels: 2, using: &random)
      case 3: figure(using: &random)
      default: paragraph(using: &random)
      }
    }
    return .css(.block, [anchor, heading] + blocks).margins(top: 16, bottom: 16)
  }

  private static func paragraph(using random: inout SeededRandom) -> Element {
    .cssText(random.prose(sentences: 2...5), size: 16, lineHeight: 24).margins(top: 16, bottom: 16)
  }

  /// Its padding keeps the margins of its paragraphs inside it.
  private static func quotation(using random: inout SeededRandom) -> Element {
    .css(.block, random.several(1...2, paragraph)) {
      ($0.padding, $0.border.left) = (FlexStyle.Sides(vertical: 2, horizontal: 16), 4)
    }.margins(top: 24, bottom: 24)
  }

  private static func list(levels: Int, using random: inout SeededRandom) -> Element {
    let items: [Element] = random.several(2...4) { random in
      let text: Element = .cssText(random.prose(sentences: 1...1), size: 16, lineHeight: 24)
      let inner: Element? = levels > 1 && random.chance(0.25) ? list(levels: levels - 1, using: &random) : nil
      return .css(.block, [text, inner]).margins(top: 6, bottom: 6)
    }
    return .css(.block, items) { $0.padding.left = .points(24) }.margins(top: 12, bottom: 12)
  }

  /// A photo, and a caption that is centred by automatic margins.
  private static func figure(using random: inout SeededRandom) -> Element {
    let photo: Element = .css(.block) { $0.aspectRatio = random.photoAspect() }
    let caption: Element = .cssText(random.title(), size: 13).styled {
      $0.margin = FlexStyle.Sides(top: .points(8), right: .auto, bottom: .points(8), left: .auto)
      $0.maxWidth = .fraction(0.75)
    }
    return .css(.block, [photo, caption]).margins(top: 24, bottom: 24)
  }
}
