import FlexEngine
import LayoutEngine

/// Compares the frames that `flex` gives a scene with those that its page had.
///
/// Chromium rounds each box to 1/64 of a pixel. So that this does not add up, a box's place is also measured from its
/// previous sibling, and its size from its last child.
struct PageAgreement {
  /// How far one box is from the page's along one axis.
  struct Error {
    /// Of its distance from the nearest ancestor that is a box of the page.
    var start: Float = 0
    var size: Float = 0

    var end: Float { start + size }
  }

  /// In pixels.
  static let tolerance: Float = 1

  /// What `flex` gave, relative to each node's parent.
  let frames: [Frame]

  private let outline: PageOutline
  private var errors: [(horizontal: Error, vertical: Error)] = []

  init(of scene: Scene, with outline: PageOutline, width: Float) {
    let cells: Range<Int> = 0..<scene.cellCount
    let context: any EngineContext = FlexEngine().makeContext(
      for: scene, cells: cells, measurer: TextMeasurer(scene: scene))
    context.layout(cells, in: Viewport(width: width))
    var frames: [Frame] = Array(repeating: .zero, count: scene.nodes.count)
    frames.withUnsafeMutableBufferPointer { context.writeFrames(of: cells, to: $0) }
    (self.frames, self.outline) = (frames, outline)

    for (index, node) in outline.nodes.enumerated() {
      var own: Frame = frames[index]
      var ancestor: Int? = node.parent
      while let added = ancestor, added != node.outerBox {
        (own.x, own.y, ancestor) = (
          own.x + frames[added].x, own.y + frames[added].y, outline.nodes[added].parent
        )
      }
      let origin: Frame = node.outerBox.flatMap { outline.nodes[$0].frame } ?? .zero
      let right: Frame? = node.frame
      errors.append(
        right.map {
          (
            Error(start: own.x - ($0.x - origin.x), size: own.width - $0.width),
            Error(start: own.y - ($0.y - origin.y), size: own.height - $0.height)
          )
        } ?? (Error(), Error()))
    }
  }

  var misplaced: [Int] {
    frames.indices.filter { index in
      PageAxis.allCases.contains { hasWrongSize(index, $0) || hasWrongPlace(index, $0) }
    }
  }

  func error(of index: Int, _ axis: PageAxis) -> Error {
    axis == .horizontal ? errors[index].horizontal : errors[index].vertical
  }

  func hasWrongSize(_ index: Int, _ axis: PageAxis) -> Bool {
    let (node, size): (PageOutline.Node, Float) = (outline.nodes[index], error(of: index, axis).size)
    guard !isSmall(size, at: index) else { return false }
    guard let last = node.lastBox, abs(size) <= Self.tolerance + Float(node.subtreeSize) / 64 else {
      return true
    }
    return !isSmall(size - error(of: last, axis).end, at: index)
  }

  func hasWrongPlace(_ index: Int, _ axis: PageAxis) -> Bool {
    let start: Float = error(of: index, axis).start
    let previous: Error = outline.nodes[index].previousBox.map { error(of: $0, axis) } ?? Error()
    return ![0, previous.start, previous.end].contains { isSmall(start - $0, at: index) }
  }

  /// Far down a very long page, single precision is coarser than the tolerance.
  func isSmall(_ error: Float, at index: Int) -> Bool {
    abs(error) <= max(Self.tolerance, 4 * (outline.nodes[index].frame.map { abs($0.y) + $0.height } ?? 0).ulp)
  }
}
