import BenchSupport
import LayoutEngine

/// A home screen whose sections take turns: products, photos, settings, posts, messages and topics.
enum SectionsFeed {
  private typealias Kind = (section: Section, cell: (inout SeededRandom) -> Element)

  /// Adds one section, with fewer items if the scene would otherwise have too many cells.
  static func grow(_ scene: inout Scene, options: GeneratorOptions, using random: inout SeededRandom) {
    var (section, cell): Kind = kind(scene.sections.count, using: &random)
    section.header = scene.sections.count.isMultiple(of: 2) ? .points(40) : .estimated(32)
    section.pinsHeader = true
    section.spacing = 12
    section = section.limited(toCells: options.cells - scene.cellCount)
    scene.sections.append(section)
    let heading: Element = .heading(random.title(), note: "See all")
    scene.append(Element.column([heading]).padding(vertical: 8, horizontal: 16))
    for _ in 0..<section.count { scene.append(cell(&random)) }
    guard section.footer != nil else { return }
    let note: Element = .label(random.prose(sentences: 1...1), size: 12).width(.fill)
    scene.append(Element.column([note]).padding(vertical: 4, horizontal: 16))
  }

  private static func kind(_ index: Int, using random: inout SeededRandom) -> Kind {
    switch index % 6 {
    case 0:
      (
        grid(columns: 2, rows: index == 0 ? 1 : random.int(in: 2...5), height: .estimated(180), gap: 12),
        product
      )
    case 1: (grid(columns: 3, rows: random.int(in: 1...3), height: .ofWidth(1 / 3), gap: 4), photo)
    case 2: (settings(groups: random.int(in: 1...3)), setting)
    case 3: (list(of: random.int(in: 6...14), estimate: 300), SocialFeed.cell)
    case 4: (list(of: random.int(in: 6...14), estimate: 80), ChatFeed.cell)
    default: (list(of: random.int(in: 1...3), estimate: 160), TagsFeed.cell)
    }
  }

  private static func list(of count: Int, estimate: Float) -> Section {
    var section: Section = Section(count: count)
    section.group = [Section.Item(height: .estimated(estimate))]
    return section
  }

  private static func grid(columns: Int, rows: Int, height: Section.Dimension, gap: Float) -> Section {
    var section: Section = Section(count: columns * rows)
    section.group = Array(
      repeating: Section.Item(width: .ofWidth(1 / Float(columns)), height: height), count: columns)
    (section.axis, section.itemSpacing, section.groupSpacing) = (.horizontal, gap, gap)
    section.insets = Insets(top: 0, leading: 16, bottom: 0, trailing: 16)
    return section
  }

  /// Each group is a tall row over two plain ones.
  private static func settings(groups: Int) -> Section {
    var section: Section = Section(count: 3 * groups)
    section.group = [.ofHeight(0.07), .points(44), .points(44)].map { Section.Item(height: $0) }
    (section.itemSpacing, section.groupSpacing, section.footer) = (2, 12, .estimated(24))
    section.insets = Insets(top: 0, leading: 16, bottom: 4, trailing: 16)
    return section
  }

  private static func product(using random: inout SeededRandom) -> Element {
    let price: Element = .label("\(random.int(in: 5...240)).\(random.int(in: 10...99))", size: 14)
    return .column(
      spacing: 4,
      [
        .image(aspect: random.pick([1.5, 1.75, 2])),
        .label(random.title(), size: 14, maxLines: 2).width(.fill),
        .row(align: .center, justify: .between, [price, .icon(16)]).width(.fill),
      ])
  }

  private static func photo(using random: inout SeededRandom) -> Element {
    .overlay([Element(.box).width(.fill).height(.fill), .chip(random.tally(), size: 10).at(x: 1, y: 1)])
  }

  private static func setting(using random: inout SeededRandom) -> Element {
    let name: Element = .label(random.title(), size: 15, maxLines: 1).width(.fill)
    return .row(spacing: 12, align: .center, [.icon(28), name, .label(random.tally(), size: 13), .icon(12)])
      .padding(vertical: 4, horizontal: 12)
  }
}
