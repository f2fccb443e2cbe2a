import BenchSupport
import LayoutEngine

/// Random cells that mix block, grid and flexbox, for comparing an engine with a browser or with itself.
///
/// Each starts as a random flexbox cell. Some of its containers then become blocks or grids, and its nodes get
/// the values that go beyond flexbox.
package struct RandomCSSTrees: Sendable {
  private typealias Length = FlexStyle.Length

  package var maximumDepth: Int = 5

  private let variety: RandomFlexTrees.Variety
  private let features: Set<CSSFeature>

  /// The cells need no CSS feature outside `features`. With none, they are those of `RandomFlexTrees`.
  package init(
    _ variety: RandomFlexTrees.Variety = .appLike, features: Set<CSSFeature> = Set(CSSFeature.allCases)
  ) {
    self.variety = variety
    self.features = features
  }

  package func cell(using random: inout SeededRandom) -> Element {
    var flexbox: RandomFlexTrees = RandomFlexTrees(variety)
    flexbox.maximumDepth = maximumDepth
    var cell: Element = flexbox.cell(using: &random)
    guard !features.isEmpty else { return cell }
    chooseLayoutMode(of: &cell, using: &random)
    cell.updateEach { $0.style?.restrict(to: features) }
    return cell
  }

  private func chooseLayoutMode(of container: inout Element, using random: inout SeededRandom) {
    guard var style = container.style, !container.children.isEmpty else { return }
    var items: [FlexStyle] = container.children.map { $0.style ?? FlexStyle() }
    if style.display == .flex { style.display = random.pick([.flex, .block, .grid]) }
    if style.display == .block, features.contains(.block) { makeBlock(&style, &items, using: &random) }
    if style.display == .grid, features.contains(.grid) {
      RandomGrids(variety: variety).makeGrid(&style, &items, using: &random)
    }
    if variety == .everyProperty { addRareContainerValues(to: &style, using: &random) }
    container.style = style
    for index in items.indices {
      addItemValues(to: &items[index], isLeaf: container.children[index].children.isEmpty, using: &random)
      container.children[index].style = items[index]
      chooseLayoutMode(of: &container.children[index], using: &random)
    }
  }

  /// Gives the children vertical margins that can collapse.
  private func makeBlock(
    _ style: inout FlexStyle, _ items: inout [FlexStyle], using random: inout SeededRandom
  ) {
    if random.chance(0.1) { style.display = .flowRoot }
    let margins: [Float] = variety == .appLike ? [0, 4, 8, 12, 16, 24] : [0, 4, 8, 16, 24, -4, -12]
    for index in items.indices {
      if random.chance(0.5) {
        items[index].margin.top = .points(random.pick(margins))
        items[index].margin.bottom = .points(random.pick(margins))
      }
      if random.chance(0.1) { (items[index].margin.left, items[index].margin.right) = (.auto, .auto) }
    }
  }

  private func addItemValues(to style: inout FlexStyle, isLeaf: Bool, using random: inout SeededRandom) {
    if random.chance(0.08) { style.width = random.pick([.minContent, .content, .fitContent]) }
    if random.chance(0.04) {
      style.width = .calc(.fraction(random.pick([0.5, 1])) - .points(random.pick([8, 24])))
    }
    if random.chance(0.04) { style.order = random.pick([-1, 1, 2]) }
    if style.position == .relative, random.chance(0.1) { style.position = .static }
    if !isLeaf, style.display == .flex, random.chance(0.04) { style.display = .contents }
    if isLeaf, style.display == .flex, random.chance(0.3) { style.display = .block }
    guard variety == .everyProperty else { return }
    if random.chance(0.05) { style.width = random.pick([.stretch, calculation(using: &random)]) }
    for field in [\FlexStyle.height, \.minWidth, \.maxWidth, \.minHeight, \.maxHeight, \.flexBasis]
    where random.chance(0.03) {
      style[keyPath: field] = random.pick([
        .minContent, .maxContent, .fitContent, .stretch, calculation(using: &random),
      ])
    }
    for field in [
      \FlexStyle.margin.left, \.margin.top, \.padding.right, \.padding.top, \.inset.left, \.inset.top,
    ]
    where random.chance(0.01) {
      style[keyPath: field] = .calc(.fraction(0.0625) + .points(random.pick([-8, 4])))
    }
    if random.chance(0.05) { style.alignSelf = random.pick([.selfStart, .selfEnd, .normal]) }
    if random.chance(0.1) { style.justifySelf = random.pick(FlexStyle.ItemAlignment.allCases) }
    style.safety.alignSelf = safety(if: style.alignSelf.isPosition, using: &random)
    style.safety.justifySelf = safety(if: style.justifySelf.isPosition, using: &random)
    if random.chance(0.04) { style.overflowX = random.pick(FlexStyle.Overflow.allCases) }
    if random.chance(0.04) { style.overflowY = random.pick(FlexStyle.Overflow.allCases) }
  }

  private func addRareContainerValues(to style: inout FlexStyle, using random: inout SeededRandom) {
    if random.chance(0.04) { style.alignItems = random.pick([.selfStart, .selfEnd]) }
    if random.chance(0.04) { style.justifyContent = random.pick([.left, .right]) }
    if random.chance(0.03) { style.columnGap = .calc(.fraction(0.0625) + .points(4)) }
    if random.chance(style.display == .grid ? 0.25 : 0.03) {
      style.justifyItems = random.pick(FlexStyle.ItemAlignment.allCases.filter { $0 != .normal })
    }
    style.safety.alignItems = safety(if: style.alignItems.isPosition, using: &random)
    style.safety.justifyItems = safety(if: style.justifyItems.isPosition, using: &random)
    style.safety.alignContent = safety(if: style.alignContent.isPosition, using: &random)
    style.safety.justifyContent = safety(if: style.justifyContent.isPosition, using: &random)
  }

  private func safety(if isPosition: Bool, using random: inout SeededRandom) -> FlexStyle.OverflowAlignment {
    isPosition && random.chance(0.25) ? random.pick([.safe, .safe, .unsafe]) : .unspecified
  }

  private func calculation(using random: inout SeededRandom) -> Length {
    let share: FlexStyle.Expression = .fraction(random.pick([0.25, 0.5, 1]))
    let points: FlexStyle.Expression = .points(Float(8 * random.int(in: 1...16)))
    return .calc(
      random.pick([
        share + points, share - points, .min(share, points), .max(share, points),
        .clamp(points, share - .points(8), points * 2),
      ]))
  }
}

extension FlexStyle.ItemAlignment {
  /// Whether `safe` and `unsafe` apply to it.
  fileprivate var isPosition: Bool { ![.auto, .normal, .stretch, .baseline].contains(self) }
}

extension FlexStyle.ContentAlignment {
  /// Whether `safe` and `unsafe` apply to it.
  fileprivate var isPosition: Bool {
    [.start, .end, .flexStart, .flexEnd, .center, .left, .right].contains(self)
  }
}
