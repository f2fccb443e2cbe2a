import LayoutEngine

extension Frame {
  /// In points.
  package static var tolerance: Float { 0.1 }

  /// What a buffer holds before an engine writes to it, so that a frame left out never agrees.
  package static let unwritten: Frame = Frame(x: .nan, y: .nan, width: .nan, height: .nan)

  package var numbers: [Float] { [x, y, width, height] }

  /// As in `[0, 12.5, 390, 20]`.
  package var text: String {
    let parts: [String] = numbers.map { number in
      let rounded: Double = (Double(number) * 1000).rounded() / 1000
      return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
    return "[\(parts.joined(separator: ", "))]"
  }

  /// Whether each number is within `tolerance` of the other's. Nothing agrees with a number that is not finite.
  package func agrees(with other: Frame, within tolerance: Float = tolerance) -> Bool {
    Self.agree(x, other.x, tolerance) && Self.agree(y, other.y, tolerance)
      && Self.agree(width, other.width, tolerance) && Self.agree(height, other.height, tolerance)
  }

  /// Like `agrees(with:)`, but two numbers that are both not finite count as the same.
  package func repeats(_ other: Frame) -> Bool {
    zip(numbers, other.numbers).allSatisfy {
      Self.agree($0, $1, Self.tolerance) || !$0.isFinite && !$1.isFinite
    }
  }

  /// Large numbers may also differ by four steps of single precision, which exceed 0.1 past 262,144 points.
  private static func agree(_ first: Float, _ second: Float, _ tolerance: Float) -> Bool {
    let distance: Float = abs(first - second)
    return distance <= tolerance || distance <= 4 * min(first.ulp, second.ulp) && distance.isFinite
  }
}

extension Scene {
  /// The path to a node in a scene file, as in `cells[3].children[1] (text "title")`.
  /// The path names the `slot` rather than the `cell`, because a cell that an edit made is not in the user's file.
  package func place(ofNode position: Int, inCell cell: Int, slot: Int) -> String {
    var index: Int = nodeRange(ofCell: cell).lowerBound
    let target: Int = index + position
    var path: String = "cells[\(slot)]"
    while let (order, child) = Array(children(of: index).enumerated()).last(where: { $0.element <= target }) {
      path += ".children[\(order)]"
      index = child
    }
    return path + " (\(nodes[index].kind)\(label(of: index).map { " \"\($0)\"" } ?? ""))"
  }
}
