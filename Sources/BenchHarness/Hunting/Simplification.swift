import BenchSupport
import LayoutEngine

/// Ways to make a cell simpler. Each finds its node by `id`, so the same change applies to a cell at every step.
enum Simplification {
  typealias Change = (inout Element) -> Void

  /// The changes that take nodes away, largest first.
  static func cuts(for cells: [Element]) -> [Change] {
    let ids: [String] = ids(in: cells)
    let hoists: [Change] = ids.map { id in
      { cell in cell = position(of: id, in: cell).map { cell[$0] } ?? cell }
    }
    let removals: [Change] = ids.map { id in
      { cell in if let position = position(of: id, in: cell), position > 0 { cell.remove(at: position) } }
    }
    let unwraps: [Change] = ids.map { id in
      { cell in cell.updateEach { $0.children = $0.children.flatMap { $0.id == id ? $0.children : [$0] } } }
    }
    return cells.flatMap(halvings) + hoists + removals + unwraps
  }

  /// The changes that keep one half of a long list of children, often enough to get down to a few.
  private static func halvings(in element: Element) -> [Change] {
    let id: String? = element.id
    let halves: [Change] = [true, false].map { keepsFirst in
      { cell in
        cell.updateEach { node in
          guard node.id == id, node.children.count > 3 else { return }
          let middle: Int = node.children.count / 2
          node.children = Array(keepsFirst ? node.children[..<middle] : node.children[middle...])
        }
      }
    }
    let rounds: Int = Int.bitWidth - (element.children.count / 4).leadingZeroBitCount
    return repeatElement(halves, count: rounds).joined() + element.children.flatMap(halvings)
  }

  /// The changes that give one key of one node its default, or a simpler value.
  static func resets(for cells: [Element]) -> [Change] {
    let each: [Change] = keyResets
    return ids(in: cells).flatMap { id in
      each.map { reset in { cell in cell.updateEach { if $0.id == id { reset(&$0) } } } }
    }
  }

  private static var keyResets: [Change] {
    func style(_ change: @escaping (inout FlexStyle) -> Void) -> Change {
      { element in
        guard var style = element.style else { return }
        change(&style)
        element.style = style
      }
    }
    func text(_ change: @escaping (inout Text) -> Void) -> Change {
      { element in
        guard case .text(var text) = element.content else { return }
        change(&text)
        element.content = .text(text)
      }
    }
    let whole: [Change] = [
      { $0.node = Node(kind: $0.node.kind) }, style { $0 = FlexStyle() }, style { $0.overflow = .visible },
    ]
    let ofTexts: [Change] = [
      text { $0 = Text($0.string) },
      text { text in
        let words: [Substring] = text.string.split(separator: " ")
        text.string = words.prefix((words.count + 1) / 2).joined(separator: " ")
      },
    ]
    return whole + NodeProperty.all.map(\.reset) + Property.all.flatMap(\.simplerValues).map(style) + ofTexts
  }

  /// The ids of the cells' nodes in pre-order, each once.
  private static func ids(in cells: [Element]) -> [String] {
    cells.flatMap(\.ownValues).compactMap(\.id).uniqued()
  }

  static func position(of id: String, in cell: Element) -> Int? { cell.ownValues.firstIndex { $0.id == id } }
}

extension Property {
  /// Changes that keep the property set, but to a value with fewer parts.
  fileprivate var simplerValues: [(inout FlexStyle) -> Void] {
    switch storage {
    case .length(let field, _):
      // A calculation becomes what it would be in a box of a typical width.
      let toPoints: (inout FlexStyle) -> Void = { style in
        guard case .calculated(let calculation) = style[field] else { return }
        style[field] = .points(max(0, calculation.resolved(of: 400)))
      }
      return [toPoints]
    case .tracks(let field, _):
      // Removing the start of a repeat leaves its tracks once. `TrackList` drops the stray end.
      return (0..<12).reversed().map { position in
        { style in
          var items: [FlexStyle.TrackList.Item] = Array(style[field].items)
          guard position < items.count, items[position] != .endRepeat else { return }
          items.remove(at: position)
          style[field] = FlexStyle.TrackList(items: items)
        }
      }
    default: return []
    }
  }
}
