import LayoutScene

extension Frame {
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

  /// Whether each number is within 0.1 of the other's. Nothing agrees with a number that is not finite.
  package func agrees(with other: Frame) -> Bool {
    Self.agree(x, other.x) && Self.agree(y, other.y) && Self.agree(width, other.width)
      && Self.agree(height, other.height)
  }

  /// Past 262,144 points a few steps of single precision exceed 0.1, so there they are the tolerance.
  private static func agree(_ first: Float, _ second: Float) -> Bool {
    let distance: Float = abs(first - second)
    return distance <= 0.1 || distance <= 4 * min(first.ulp, second.ulp) && distance.isFinite
  }
}

extension Scene {
  /// A node as a scene file's reader would find it: `cells[3].children[1] (text "title")`.
  /// `slot` is the number to give its cell, which an edit may have replaced.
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
