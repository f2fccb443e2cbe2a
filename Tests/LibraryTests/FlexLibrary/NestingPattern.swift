import BenchSupport
import LayoutEngine

/// A few random containers, repeated inside each other. The styles are those that make a parent ask a child
/// more than one question, which is where a solver turns exponential.
struct NestingPattern {
  /// Each container with its leaves, and the place among them where the next level goes.
  let levels: [(container: Element, place: Int)]

  init(using random: inout SeededRandom) {
    levels = (0..<random.int(in: 1...4)).map { _ in
      let leaves = (0..<random.int(in: 0...2)).map { _ in
        let text = Text(String(repeating: "word ", count: random.pick([1, 5, 40])))
        return Element(.flex, content: .text(text), style: Self.style(using: &random))
      }
      return (
        Element(.flex, style: Self.style(using: &random), children: leaves), random.int(in: 0...leaves.count)
      )
    }
  }

  func cell(levels count: Int) -> Element {
    (0..<count - 1).reversed().reduce(Element(.flex, content: .text(Text("the last words")))) {
      child, level in
      var (container, place) = levels[level % levels.count]
      container.children.insert(child, at: place)
      return container
    }
  }

  private static func style(using random: inout SeededRandom) -> FlexStyle {
    var style = FlexStyle()
    style.display = random.pick([.flex, .flex, .flex, .block, .grid])
    style.flexDirection = random.pick([.row, .column])
    style.flexWrap = random.pick([.nowrap, .wrap])
    style.alignItems = random.pick([.stretch, .stretch, .baseline, .baseline, .center])
    style.flexGrow = random.pick([0, 1])
    style.flexBasis = random.pick([.auto, .auto, .auto, .points(10), .fraction(0.99)])
    style.width = random.pick([.auto, .auto, .auto, .fraction(0.99), .content])
    style.height = random.pick([.auto, .auto, .auto, .fraction(0.99), .points(50)])
    style.maxHeight = random.pick([.auto, .auto, .auto, .fraction(0.99), .points(70)])
    style.padding.left = random.pick([.points(0), .points(1), .fraction(0.001)])
    style.padding.top = random.pick([.points(0), .points(1)])
    style.aspectRatio = random.pick([0, 0, 0, 1, 2])
    return style
  }
}
