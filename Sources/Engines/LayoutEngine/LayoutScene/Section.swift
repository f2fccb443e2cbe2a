/// A run of a feed's cells: an optional header, items in repeating groups, and an optional footer.
/// Sections take the scene's cells in order. Engines never see them, only the size that each cell gets.
package struct Section: Hashable, Sendable {
  /// A width or a height. Shares are of the container, where 1 is all of it.
  package enum Dimension: Hashable, Sendable {
    case points(Float)
    case ofWidth(Float)
    case ofHeight(Float)
    /// A height that holds until the engine has laid the cell out. Widths never use it.
    case estimated(Float)
  }

  package struct Item: Hashable, Sendable {
    package var width: Dimension
    package var height: Dimension

    package init(width: Dimension = .ofWidth(1), height: Dimension = .estimated(44)) {
      self.width = width
      self.height = height
    }
  }

  package enum Axis: UInt8, CaseIterable, Sendable {
    case vertical, horizontal
  }

  /// How many cells are items. The last group may be short.
  package var count: Int
  /// The items of one group; never empty.
  package var group: [Item] = [Item()]
  package var axis: Axis = .vertical
  package var itemSpacing: Float = 0
  package var groupSpacing: Float = 0
  /// The space above the section, unless it is the first.
  package var spacing: Float = 0
  /// Around the groups. The header and the footer lie outside, at the full width.
  package var insets: Insets = .zero
  /// The header's height.
  package var header: Dimension?
  package var pinsHeader: Bool = false
  /// The footer's height.
  package var footer: Dimension?

  package init(count: Int) { self.count = count }

  var headerCount: Int { header == nil ? 0 : 1 }
  package var cellCount: Int { headerCount + count + (footer == nil ? 0 : 1) }

  /// The section with at most this many cells, which is at least 1. The footer goes first.
  package func limited(toCells limit: Int) -> Section {
    guard limit < cellCount else { return self }
    var shorter: Section = self
    shorter.footer = nil
    shorter.count = limit - headerCount
    return shorter
  }
}

extension [Section] {
  /// These sections, repeated or cut short to hold exactly `count` cells. No sections stay none.
  package func fitted(toCells count: Int) -> [Section] {
    var fitted: [Section] = []
    var left: Int = count
    while left > 0, !isEmpty {
      let next: Section = self[fitted.count % self.count].limited(toCells: left)
      fitted.append(next)
      left -= next.cellCount
    }
    return fitted
  }
}
