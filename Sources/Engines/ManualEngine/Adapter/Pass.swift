/// One layout of one cell: widths go down the recursion, heights come back up.
///
/// A container first sizes its children, which gives its own height, and then arranges them in that height.
/// No width depends on a height, so a child that its parent stretches is arranged again but not sized again.
///
/// Invariant: `nodes` is one whole cell, the other buffers have one place for each of its nodes, and all
/// outlive the pass. Every index is 0 or comes from `children(of:)`.
struct Pass {
  let nodes: UnsafeBufferPointer<Node>
  let frames: UnsafeMutableBufferPointer<Frame>
  /// The width is negative until this pass finds it. Only texts have a height.
  let naturalSizes: UnsafeMutableBufferPointer<Size>
  let measurer: TextMeasurer
  let isMirrored: Bool

  /// The indices of a node's children.
  struct Children: Sequence, IteratorProtocol {
    fileprivate let nodes: UnsafeBufferPointer<Node>
    fileprivate var index: Int
    fileprivate let end: Int

    mutating func next() -> Int? {
      guard index < end else { return nil }
      defer { index &+= Int(nodes[index].subtreeSize) }
      return index
    }
  }

  func children(of parent: Int) -> Children {
    Children(nodes: nodes, index: parent &+ 1, end: parent &+ Int(nodes[parent].subtreeSize))
  }

  func layOutRoot(in viewport: Viewport) {
    naturalSizes.update(repeating: Size(width: -1, height: 0))
    frames[0] = .zero
    layOut(0, width: viewport.width, height: viewport.height)
  }

  /// Lays a child out at the width that it asks for in `available`. A hugging child stays within `cap`.
  @inline(__always) func layOut(_ index: Int, in available: Float, cap: Float, height: Float? = nil) {
    let width: Float
    switch nodes[index].width {
    case .points(let points): width = points
    case .fraction(let fraction): width = fraction * available
    case .fill: width = available
    case .hug:
      if let content = nodes[index].content {
        // One measurement gives both sides of a hugging text.
        let size: Size = size(ofText: index, content: content, width: cap)
        frames[index].width = size.width
        frames[index].height = height ?? nodes[index].fixedHeight(atWidth: size.width) ?? size.height
        return
      }
      width = min(naturalWidth(of: index), cap)
    }
    layOut(index, width: width, height: height)
  }

  /// Gives a node its size and lays out all below it. Its position is left to its parent.
  @inline(__always) func layOut(_ index: Int, width: Float, height: Float? = nil) {
    guard nodes[index].kind.isLeaf else { return layOutContainer(index, width: width, height: height) }
    frames[index].width = width
    frames[index].height =
      height ?? nodes[index].fixedHeight(atWidth: width)
      ?? nodes[index].content.map { size(ofText: index, content: $0, width: width).height } ?? 0
  }

  /// Gives a node that is already laid out another height.
  @inline(__always) func stretch(_ index: Int, to height: Float) {
    let height: Float = max(height, nodes[index].padding.vertical)
    guard height != frames[index].height else { return }
    frames[index].height = height
    arrange(index)
  }

  /// Positions a child that has its size, from the leading edge of its parent.
  @inline(__always) func move(_ child: Int, x: Float, y: Float, in parent: Int) {
    frames[child].x = isMirrored ? frames[parent].width - x - frames[child].width : x
    frames[child].y = y
  }

  /// The area inside the padding of a container that has its size.
  @inline(__always) func innerFrame(of index: Int) -> Frame {
    let padding: Insets = nodes[index].padding
    return Frame(
      x: padding.leading, y: padding.top, width: frames[index].width - padding.horizontal,
      height: frames[index].height - padding.vertical)
  }

  private func layOutContainer(_ index: Int, width proposed: Float, height: Float?) {
    let padding: Insets = nodes[index].padding
    let width: Float = max(proposed, padding.horizontal)
    frames[index].width = width
    let inner: Frame = Frame(x: padding.leading, y: padding.top, width: width - padding.horizontal, height: 0)
    let contentHeight: Float =
      switch nodes[index].kind {
      case .row: sizeRow(index, in: inner)
      case .column: layOutColumn(index, in: inner)
      case .flow: layOutFlow(index, in: inner)
      case .overlay: sizeOverlay(index, in: inner)
      case .grid: layOutGrid(index, in: inner)
      case .masonry: layOutMasonry(index, in: inner)
      case .radial: sizeRadial(index, in: inner)
      case .fits: layOutFirstThatFits(index, in: inner)
      case .box, .text, .flex: 0
      }
    let fixed: Float? = height ?? nodes[index].fixedHeight(atWidth: width)
    frames[index].height = max(fixed ?? padding.vertical + contentHeight, padding.vertical)
    arrange(index)
  }

  /// The part of a container's layout that depends on its own height.
  private func arrange(_ index: Int) {
    switch nodes[index].kind {
    case .row: arrangeRow(index)
    case .column: arrangeColumn(index)
    case .overlay: arrangeOverlay(index)
    case .radial: arrangeRadial(index)
    case .box, .text, .flow, .grid, .masonry, .fits, .flex: break
    }
  }
}

extension Node {
  /// The height that the node has whatever its content is.
  @inline(__always) func fixedHeight(atWidth width: Float) -> Float? {
    if aspect > 0 { return width / aspect }
    if case .points(let points) = height { return points }
    return nil
  }

  @inline(__always) var fillsWidth: Bool {
    if case .fill = width { true } else { false }
  }

  @inline(__always) var fillsHeight: Bool {
    if case .fill = height { aspect == 0 } else { false }
  }
}
