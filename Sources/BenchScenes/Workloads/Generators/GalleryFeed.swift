import BenchSupport
import LayoutEngine

/// Albums: grids of photos, some under a cover, with layers over them.
enum GalleryFeed {
  static func cell(using random: inout SeededRandom) -> Element {
    let columns: Int = random.int(in: 2...4)
    let hasCaptions: Bool = columns < 4 && random.chance(0.5)
    let aspect: Float = random.pick([1, 1, 0.75, 1.5])
    let tiles: [Element] = random.several(columns...3 * columns) { random in
      let photo: Element = photo(aspect: aspect, using: &random)
      return hasCaptions
        ? .column(spacing: 4, [photo, .label(random.title(), size: 12, maxLines: 2)]) : photo
    }
    return .column(
      spacing: 8,
      [
        .heading(random.title(), note: "\(random.int(in: 12...240)) photos"),
        random.chance(0.3) ? cover(using: &random) : nil,
        .tiles(.grid, columns: columns, spacing: hasCaptions ? 8 : 2, tiles),
      ]
    ).padding(vertical: 12, horizontal: 12)
  }

  private static func photo(aspect: Float, using random: inout SeededRandom) -> Element {
    guard random.chance(0.35) else { return .image(aspect: aspect) }
    let duration: Element = .chip("\(random.int(in: 0...9)):\(random.int(in: 10...59))", size: 10)
    return .overlay([
      .image(aspect: aspect), random.chance(0.6) ? duration.at(x: 1, y: 1) : .icon(16).at(x: 1, y: 0),
    ])
    .width(.fill)
  }

  private static func cover(using random: inout SeededRandom) -> Element {
    let caption: Element = .column([.label(random.prose(sentences: 1...1), size: 14, maxLines: 2)])
      .padding(vertical: 8, horizontal: 10).width(.fill)
    return .overlay([.image(aspect: 1.75), .icon(44).at(x: 0.5, y: 0.5), caption.at(x: 0, y: 1)]).width(.fill)
  }
}
