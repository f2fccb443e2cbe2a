import Basics
import LayoutScene

/// Ways to make a cell simpler. Each finds its node by `id`, so it applies alike to every step of a history.
enum Simplification {
  typealias Change = (inout Element) -> Void

  /// The changes that take nodes away, largest first.
  static func cuts(for cells: [Element]) -> [Change] {
    let ids: [String] = ids(in: cells)
    let hoists: [Change] = ids.reversed().map { id in
      { cell in cell = position(of: id, in: cell).map { cell[$0] } ?? cell }
    }
    let removals: [Change] = ids.map { id in
      { cell in if let position = position(of: id, in: cell), position > 0 { cell.remove(at: position) } }
    }
    let unwraps: [Change] = ids.map { id in
      { cell in cell.updateEach { $0.children = $0.children.flatMap { $0.id == id ? $0.children : [$0] } } }
    }
    return hoists + removals + unwraps
  }

  /// The changes that set one key of one node back to its default.
  static func resets(for cells: [Element]) -> [Change] {
    let each: [Change] = keyResets
    return ids(in: cells).flatMap { id in
      each.map { reset in { cell in cell.updateEach { if $0.id == id { reset(&$0) } } } }
    }
  }

  private static var keyResets: [Change] {
    func node<Value>(_ key: WritableKeyPath<Node, Value>) -> Change {
      { $0.node[keyPath: key] = Node(kind: $0.node.kind)[keyPath: key] }
    }
    func style<Value>(_ key: WritableKeyPath<FlexStyle, Value>) -> Change {
      { $0.style?[keyPath: key] = FlexStyle()[keyPath: key] }
    }
    func text(_ change: @escaping (inout Text) -> Void) -> Change {
      { element in
        guard case .text(var text) = element.content else { return }
        change(&text)
        element.content = .text(text)
      }
    }
    let whole: [Change] = [node(\.self), style(\.self)]
    let ofNodes: [Change] = [
      node(\.width), node(\.height), node(\.aspect), node(\.weight), node(\.padding), node(\.spacing),
      node(\.lineSpacing), node(\.align), node(\.justify), node(\.x), node(\.y), node(\.columns),
      node(\.radius),
      node(\.startAngle),
    ]
    let ofStyles: [Change] = [
      style(\.display), style(\.direction), style(\.boxSizing), style(\.position), style(\.overflow),
      style(\.flexDirection), style(\.flexWrap), style(\.justifyContent), style(\.alignContent),
      style(\.alignItems),
      style(\.alignSelf), style(\.flexGrow), style(\.flexShrink), style(\.flexBasis), style(\.aspectRatio),
      style(\.width), style(\.height), style(\.minWidth), style(\.minHeight), style(\.maxWidth),
      style(\.maxHeight),
      style(\.rowGap), style(\.columnGap), style(\.inset), style(\.margin), style(\.padding), style(\.border),
    ]
    let ofTexts: [Change] = [
      text { $0 = Text($0.string) },
      text { text in
        let words: [Substring] = text.string.split(separator: " ")
        text.string = words.prefix((words.count + 1) / 2).joined(separator: " ")
      },
    ]
    return whole + ofNodes + ofStyles + ofTexts
  }

  /// In pre-order, each once.
  private static func ids(in cells: [Element]) -> [String] {
    cells.flatMap(\.ownValues).compactMap(\.id).uniqued()
  }

  static func position(of id: String, in cell: Element) -> Int? { cell.ownValues.firstIndex { $0.id == id } }
}
