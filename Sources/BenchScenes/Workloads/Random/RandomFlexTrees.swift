import BenchSupport
import LayoutEngine

/// Random flexbox cells, for comparing an engine with a browser or with itself.
package struct RandomFlexTrees: Sendable {
  private typealias Length = FlexStyle.Length

  /// Which styles the trees have.
  package enum Variety: CaseIterable, Sendable {
    /// The properties and values that apps mostly use.
    case appLike
    /// Every property and every kind of value, in any combination.
    case everyProperty
  }

  var variety: Variety
  var maximumDepth: Int = 5

  private static let words: [String] = [
    "a", "42", "the", "Save", "reply", "layout", "morning", "yesterday", "notifications", "zero\u{200B}width",
  ]

  /// The values that every flexbox engine knows.
  private static let itemAlignments: [FlexStyle.ItemAlignment] = [
    .auto, .stretch, .flexStart, .flexEnd, .start, .end, .center, .baseline,
  ]
  private static let contentAlignments: [FlexStyle.ContentAlignment] = [
    .normal, .stretch, .flexStart, .flexEnd, .start, .end, .center, .spaceBetween, .spaceAround, .spaceEvenly,
  ]

  init(_ variety: Variety = .appLike) { self.variety = variety }

  func cell(using random: inout SeededRandom) -> Element {
    var style: FlexStyle = FlexStyle()
    addContainerProperties(to: &style, using: &random)
    addBoxProperties(to: &style, using: &random)
    if random.chance(0.3) { style.height = points(10...80, using: &random) }
    if variety == .everyProperty, random.chance(0.3) {
      style.width = random.pick([.content, .content, points(20...100, using: &random)])
    }
    let levels: Int = random.int(in: 2...max(2, maximumDepth))
    return Element(.flex, style: style, children: children(levels: levels - 1, using: &random))
  }

  private func children(levels: Int, using random: inout SeededRandom) -> [Element] {
    random.several(1...4) { random in
      var style: FlexStyle = FlexStyle()
      addBoxProperties(to: &style, using: &random)
      addItemProperties(to: &style, using: &random)
      if variety == .everyProperty { addRareItemProperties(to: &style, using: &random) }
      guard levels > 1, random.chance(0.5) else { return leaf(style: style, using: &random) }
      addContainerProperties(to: &style, using: &random)
      return Element(.flex, style: style, children: children(levels: levels - 1, using: &random))
    }
  }

  private func leaf(style: FlexStyle, using random: inout SeededRandom) -> Element {
    if random.chance(0.5) {
      var text: Text = Text(
        random.several(1...random.pick([1, 3, 12])) { $0.pick(Self.words) }.joined(separator: " "))
      if variety == .everyProperty {
        text = Text(
          random.chance(0.1) ? random.pick(["", text.string + "\nline"]) : text.string,
          fontSize: random.pick([10, 16, 20]), lineHeight: random.pick([nil, nil, 24]),
          maxLines: random.pick([nil, nil, nil, 1, 2]))
      }
      return Element(.flex, content: .text(text), style: style)
    }
    if variety == .everyProperty, random.chance(0.4) {
      let size: Size = Size(width: Float(random.int(in: 0...120)), height: Float(random.int(in: 0...60)))
      return Element(.flex, content: .fixed(size), style: style)
    }
    return Element(.flex, style: style).styled {
      if random.chance(0.5) { $0.width = points(2...30, using: &random) }
      if random.chance(0.7) { $0.height = points(2...30, using: &random) }
    }
  }

  private func addContainerProperties(to style: inout FlexStyle, using random: inout SeededRandom) {
    style.flexDirection = random.pick([.row, .row, .row, .column, .column, .column, .rowReverse])
    if random.chance(0.2) { style.flexWrap = .wrap }
    if random.chance(0.35) { style.alignItems = random.pick([.flexStart, .center, .flexEnd]) }
    if random.chance(0.3) {
      style.justifyContent = random.pick([.center, .flexEnd, .spaceBetween, .spaceAround, .spaceEvenly])
    }
    if random.chance(0.4) {
      style.rowGap = points(1...3, using: &random)
      style.columnGap = style.rowGap
    }
    guard variety == .everyProperty else { return }
    if random.chance(0.2) { style.flexDirection = random.pick(FlexStyle.FlexDirection.allCases) }
    if random.chance(0.2) { style.flexWrap = random.pick(FlexStyle.Wrap.allCases) }
    if random.chance(0.25) { style.alignItems = random.pick(Self.itemAlignments) }
    if random.chance(0.2) { style.justifyContent = random.pick(Self.contentAlignments) }
    if random.chance(0.3) { style.alignContent = random.pick(Self.contentAlignments) }
    if random.chance(0.1) { style.rowGap = smallLength(using: &random) }
    if random.chance(0.1) { style.columnGap = smallLength(using: &random) }
  }

  private func addBoxProperties(to style: inout FlexStyle, using random: inout SeededRandom) {
    if random.chance(0.3) { style.padding = FlexStyle.Sides(all: points(1...3, using: &random)) }
    if random.chance(0.08) { style.border = FlexStyle.Sides(all: Float(random.int(in: 1...2))) }
    guard variety == .everyProperty else { return }
    if random.chance(0.1) { style.padding = sides(using: &random, smallLength) }
    if random.chance(0.05) { style.border = sides(using: &random) { Float($0.int(in: 0...6)) } }
    if random.chance(0.15) { style.boxSizing = .contentBox }
    if random.chance(0.08) { style.direction = random.pick(Direction.allCases) }
    if random.chance(0.1) { style.overflow = random.pick([.hidden, .scroll]) }
  }

  private func addItemProperties(to style: inout FlexStyle, using random: inout SeededRandom) {
    if random.chance(0.33) { style.flexGrow = random.pick([1, 1, 2]) }
    if random.chance(0.25) { style.flexShrink = random.pick([0, 0, 2]) }
    if random.chance(0.15) { style.flexBasis = random.pick([.points(0), points(5...30, using: &random)]) }
    if random.chance(0.25) { style.width = size(using: &random) }
    if random.chance(0.15) { style.height = points(4...30, using: &random) }
    if random.chance(0.15) { style.minWidth = random.pick([.points(0), points(5...25, using: &random)]) }
    if random.chance(0.09) { style.maxWidth = points(10...50, using: &random) }
    if random.chance(0.06) { style.minHeight = points(5...25, using: &random) }
    if random.chance(0.06) { style.maxHeight = points(5...40, using: &random) }
    if random.chance(0.15) { style.alignSelf = random.pick([.flexStart, .center, .flexEnd, .stretch]) }
    if random.chance(0.2) { style.margin = FlexStyle.Sides(all: points(1...2, using: &random)) }
    if random.chance(0.06) { style.margin.left = .auto }
    if random.chance(0.06) {
      style.position = .absolute
      style.inset = sides(using: &random) { $0.chance(0.5) ? .auto : points(0...4, using: &$0) }
    }
  }

  private func addRareItemProperties(to style: inout FlexStyle, using random: inout SeededRandom) {
    if random.chance(0.03) { style.display = .hidden }
    if random.chance(0.05) { style.position = .absolute }
    if random.chance(0.1) { style.inset = sides(using: &random, offset) }
    if random.chance(0.12) { style.margin = sides(using: &random, offset) }
    if random.chance(0.08) { style.aspectRatio = random.pick([0.5, 1, 2, 4]) }
    if random.chance(0.1) { style.alignSelf = random.pick(Self.itemAlignments) }
    if random.chance(0.05) { style.flexGrow = random.pick([0.25, 0.5, 5]) }
    if random.chance(0.05) { style.flexShrink = random.pick([0.25, 0.5, 5]) }
    if random.chance(0.1) { style.flexBasis = random.pick([.content, .fraction(0), size(using: &random)]) }
    if random.chance(0.03) { style.width = .content }
    for field in [\FlexStyle.height, \.minWidth, \.maxWidth, \.minHeight, \.maxHeight]
    where random.chance(0.06) {
      style[keyPath: field] = size(using: &random)
    }
  }

  /// A multiple of 4 points.
  private func points(_ steps: ClosedRange<Int>, using random: inout SeededRandom) -> Length {
    .points(Float(4 * random.int(in: steps)))
  }

  private func size(using random: inout SeededRandom) -> Length {
    random.chance(0.5) ? .fraction(random.pick([0.25, 0.5, 0.75, 1])) : points(4...40, using: &random)
  }

  private func smallLength(using random: inout SeededRandom) -> Length {
    random.chance(0.3) ? .fraction(random.pick([0.0625, 0.125])) : points(0...4, using: &random)
  }

  private func offset(using random: inout SeededRandom) -> Length {
    random.pick([
      .auto, points(-3...0, using: &random), smallLength(using: &random), smallLength(using: &random),
    ])
  }

  private func sides<Value>(using random: inout SeededRandom, _ make: (inout SeededRandom) -> Value)
    -> FlexStyle.Sides<Value>
  {
    FlexStyle.Sides(top: make(&random), right: make(&random), bottom: make(&random), left: make(&random))
  }
}
