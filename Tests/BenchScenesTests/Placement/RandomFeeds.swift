import BenchSupport
import LayoutEngine

@testable import BenchScenes

extension SeededRandom {
  /// Often 0, since empty gaps and cells are where searches go wrong.
  mutating func length(upTo most: Int) -> Float { chance(0.2) ? 0 : Float(int(in: 1...4 * most)) / 4 }

  mutating func section() -> Section {
    var section = Section(count: int(in: 0...pick([3, 12, 60])))
    section.group = (0..<int(in: 1...4)).map { _ in
      Section.Item(
        width: pick([.points(90), .ofWidth(0.25), .ofWidth(1), .ofHeight(0.25)]), height: height())
    }
    section.axis = pick(Section.Axis.allCases)
    (section.itemSpacing, section.groupSpacing, section.spacing) = (
      length(upTo: 9), length(upTo: 20), length(upTo: 40)
    )
    section.insets = Insets(
      top: length(upTo: 30), leading: length(upTo: 9), bottom: length(upTo: 300), trailing: 3)
    section.header = section.count == 0 || chance(0.7) ? height() : nil
    section.pinsHeader = chance(0.7)
    section.footer = chance(0.4) ? height() : nil
    return section
  }

  private mutating func height() -> Section.Dimension {
    pick([
      .points(length(upTo: 90)), .ofWidth(0.25), .ofHeight(0.5), .estimated(length(upTo: 400)),
      .estimated(44),
    ])
  }
}

/// The rules of placement, followed cell by cell from the top.
struct LinearPlacement {
  var sections: [Section]
  /// For each section, the corrected heights of its cells.
  var measured: [[Int: Float]]
  let screen: Screen

  /// Every cell's frame, with headers pinned to `top`.
  func frames(pinnedTo top: Double = -.infinity) -> [FeedRect] {
    var frames: [FeedRect] = []
    var y = 0.0
    for (index, section) in sections.enumerated() {
      let first = frames.count
      func add(_ item: Section.Item, x: Float, container: Float) -> FeedRect {
        func points(_ dimension: Section.Dimension) -> Float {
          switch dimension {
          case .points(let points): points
          case .ofWidth(let share): share * container
          case .ofHeight(let share): share * Screen.height
          case .estimated(let estimate): measured[index][frames.count - first] ?? estimate
          }
        }
        let width = points(item.width)
        let frame = FeedRect(
          x: Double(screen.direction == .rtl ? screen.width - x - width : x), y: y, width: Double(width),
          height: Double(points(item.height)))
        frames.append(frame)
        return frame
      }
      if index > 0 { y += Double(section.spacing) }
      if let header = section.header {
        y = add(Section.Item(height: header), x: 0, container: screen.width).maxY
      }
      y += Double(section.insets.top)
      for start in stride(from: 0, to: section.count, by: section.group.count) {
        if start > 0 { y += Double(section.groupSpacing) }
        let isRow = section.axis == .horizontal
        let gaps = isRow ? section.itemSpacing * Float(section.group.count - 1) : 0
        var (x, bottom) = (section.insets.leading, y)
        for item in section.group.prefix(section.count - start) {
          let frame = add(item, x: x, container: screen.width - section.insets.horizontal - gaps)
          bottom = max(bottom, frame.maxY)
          if isRow {
            x += Float(frame.width) + section.itemSpacing
          } else {
            y = bottom + Double(section.itemSpacing)
          }
        }
        y = bottom
      }
      y += Double(section.insets.bottom)
      if let footer = section.footer {
        y = add(Section.Item(height: footer), x: 0, container: screen.width).maxY
      }
      if section.header != nil, section.pinsHeader {
        frames[first].y = max(frames[first].y, min(top, y - frames[first].height))
      }
    }
    return frames
  }
}
