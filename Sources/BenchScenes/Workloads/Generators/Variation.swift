import BenchSupport
import LayoutEngine

/// The changes that apps make to cells, for core and flexbox cells alike. New values stay near the old ones,
/// so that a cell remains the kind of tree it was.
package enum Variation {
  /// Changes one leaf: a text if the cell has one, else other content, else a size.
  /// Returns the leaf's pre-order position and the whole new cell.
  package static func editingLeaf(of cell: Element, using random: inout SeededRandom) -> (
    node: Int, result: Element
  ) {
    var leaves: [(position: Int, preference: Int)] = []
    var position: Int = 0
    var result: Element = cell
    result.updateEach { element in
      if element.children.isEmpty {
        leaves.append((position, element.text != nil ? 2 : element.content != nil ? 1 : 0))
      }
      position += 1
    }
    let best: Int? = leaves.map(\.preference).max()
    let chosen: Int = random.pick(leaves.filter { $0.preference == best }).position
    result[chosen] = edited(cell[chosen], using: &random)
    return (chosen, result)
  }

  /// New content of the same shape: other words in each text, and other sizes for content and images.
  package static func rebinding(_ cell: Element, using random: inout SeededRandom) -> Element {
    var result: Element = cell
    result.updateEach { if $0.children.isEmpty { rebind(&$0, using: &random) } }
    return result
  }

  private static func rebind(_ leaf: inout Element, using random: inout SeededRandom) {
    switch leaf.content {
    case .text(var text):
      text.string = Rewording.reworded(text.string, using: &random)
      text.measured = text.measured.map { run in
        MeasuredWords(
          run.words.map { old in
            var word: MeasuredWords.Word = old
            if word.width > 0 { word.width = length(near: word.width, using: &random) }
            return word
          })
      }
      leaf.content = .text(text)
    case .fixed(let size):
      leaf.content = .fixed(
        Size(
          width: length(near: size.width, using: &random), height: length(near: size.height, using: &random)))
    case nil where leaf.node.kind == .box && leaf.node.aspect > 0:
      leaf.node.aspect = ratio(near: leaf.node.aspect, using: &random)
    case nil:
      if let aspect = leaf.style?.aspectRatio, aspect > 0 {
        leaf.style?.aspectRatio = ratio(near: aspect, using: &random)
      }
    }
  }

  private static func edited(_ leaf: Element, using random: inout SeededRandom) -> Element {
    var result: Element = leaf
    rebind(&result, using: &random)
    if var text = result.text, text.measured == nil, text.string.count == leaf.text?.string.count {
      // A text of the same length would change no frame, so make it longer.
      text.string += "!"
      result.content = .text(text)
    }
    guard result == leaf else { return result }
    if let style = leaf.style {
      let height: Float = if case .points(let points) = style.height { points } else { 20 }
      result.style?.height = .points(length(near: height, using: &random))
    } else if leaf.node.aspect > 0 {
      result.node.aspect = ratio(near: leaf.node.aspect, using: &random)
    } else {
      let height: Float = if case .points(let points) = leaf.node.height { points } else { 20 }
      result.node.height = .points(length(near: height, using: &random))
    }
    return result
  }

  /// A length that differs from `old` by a whole number of points, and by at most a fifth.
  private static func length(near old: Float, using random: inout SeededRandom) -> Float {
    let step: Float = Float(random.int(in: 1...max(1, Int(old / 5))))
    return random.shuffled([old + step, old - step]).first(where: ClosedRange<Float>.unsigned.contains) ?? 0
  }

  private static func ratio(near old: Float, using random: inout SeededRandom) -> Float {
    let factor: Float = random.pick([1.125, 1.25])
    return random.shuffled([old * factor, old / factor]).first(where: ClosedRange<Float>.positive.contains)
      ?? 1
  }
}
