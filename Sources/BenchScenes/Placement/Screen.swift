import BenchSupport
import LayoutEngine

/// What a feed is shown on.
package struct Screen: Sendable {
  /// The height of a phone, which is used at every width.
  package static let height: Float = 844

  package let width: Float
  let direction: Direction

  package init(width: Float, direction: Direction = .ltr) {
    self.width = width
    self.direction = direction
  }
}

/// A cell's size, and its place across the feed.
struct Tile {
  let x: Float
  let viewport: Viewport
  /// The viewport's height if it has one. Otherwise it is the estimate, until the measured height replaces
  /// that.
  var height: Double
}

extension Screen {
  /// The tile of a header or a footer, which spans the screen.
  func tile(spanningAt height: Section.Dimension) -> Tile {
    tile(Section.Item(height: height), leading: 0, containerWidth: width)
  }

  /// The tiles for the items of one group.
  func tiles(of section: Section) -> [Tile] {
    let isRow: Bool = section.axis == .horizontal
    let gaps: Float = isRow ? section.itemSpacing * Float(section.group.count - 1) : 0
    let containerWidth: Float = max(0, width - section.insets.horizontal - gaps)
    var leading: Float = section.insets.leading
    return section.group.map { item in
      let next: Tile = tile(item, leading: leading, containerWidth: containerWidth)
      if isRow { leading += next.viewport.width + section.itemSpacing }
      return next
    }
  }

  private func tile(_ item: Section.Item, leading: Float, containerWidth: Float) -> Tile {
    func points(_ dimension: Section.Dimension) -> Float {
      switch dimension {
      case .points(let points), .estimated(let points): points
      case .ofWidth(let share): min(share * containerWidth, Limits.magnitude)
      case .ofHeight(let share): min(share * Self.height, Limits.magnitude)
      }
    }
    var viewport: Viewport = Viewport(width: points(item.width), height: points(item.height))
    if case .estimated = item.height { viewport.height = nil }
    return Tile(
      x: direction == .rtl ? width - leading - viewport.width : leading, viewport: viewport,
      height: snapped(points(item.height)))
  }
}

/// Rounds a vertical length to 64ths of a point, so that all sums are exact and corrections do not drift. A
/// faulty engine may give any height, so a negative one or NaN becomes 0, and a huge one is capped.
func snapped(_ length: Float) -> Double {
  length > 0 ? (Double(min(length, Limits.magnitude)) * 64).rounded() / 64 : 0
}
