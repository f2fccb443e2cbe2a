/// The app's callbacks for the leaves of one tree.
final class LeafContents {
  let measurer: (any FlexMeasurer)?
  @exclusivity(unchecked) private var closures: [FlexContent?] = []
  @exclusivity(unchecked) private var vacantNumbers: [Int32] = []

  init(measurer: (any FlexMeasurer)?) { self.measurer = measurer }

  /// Stores closures, and returns the number for their leaf.
  func add(_ content: FlexContent) -> Int32 {
    if let number = vacantNumbers.popLast() {
      closures[Int(number)] = content
      return number
    }
    if closures.isEmpty { closures.reserveCapacity(20) }
    closures.append(content)
    return Int32(closures.count - 1)
  }

  /// Returns the closures, so that the caller decides when the objects that they hold are released.
  func remove(_ number: Int32) -> FlexContent? {
    vacantNumbers.append(number)
    return closures[Int(number)].take()
  }

  @inline(__always) func size(of leaf: Box, width: Float) -> Size {
    let number: Int32 = leaf.interior.number
    let answer: Size? =
      leaf.kind == .measurerLeaf
      ? measurer?.size(ofContent: number, width: width) : closures[Int(number)]?.size(width)
    guard let answer, answer.width.isFinite, answer.height.isFinite else {
      preconditionFailure("a leaf's callback must return a finite size")
    }
    return Size(width: min(answer.width, width), height: answer.height)
  }

  func minContentWidth(of leaf: Box) -> Float {
    let number: Int32 = leaf.interior.number
    let answer: Float? =
      leaf.kind == .measurerLeaf
      ? measurer?.minContentWidth(ofContent: number) : closures[Int(number)]?.minContentWidth?()
    return answer ?? size(of: leaf, width: .infinity).width
  }

  func baseline(of leaf: Box) -> Float? {
    let number: Int32 = leaf.interior.number
    return leaf.kind == .measurerLeaf
      ? measurer?.baseline(ofContent: number) : closures[Int(number)]?.baseline?()
  }
}
