import LayoutEngine

/// One layout of one cell. Widths are passed down the recursion, and heights are returned from it.
///
/// This is the code that an app writes in `layoutSubviews`. A container first sizes its children, which gives
/// its own height, and then arranges them in that height. No width depends on a height, so a child that its
/// parent stretches is arranged again but not sized again.
struct Pass {
  let nodes: NodeBuffer
  let frames: NodeValues<Frame>
  /// A width is negative until this pass has computed it. Only texts have a natural height.
  let naturalSizes: NodeValues<Size>
  let measurer: TextMeasurer
  let isMirrored: Bool

  @inline(__always) func children(of parent: Int) -> NodeBuffer.Children { nodes.children(of: parent) }

  func layOutRoot(in viewport: Viewport) {
    naturalSizes.setAll(to: Size(width: -1, height: 0))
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
    default:
      if let content = nodes[index].content {
        // One measurement gives both the width and the height of a text that hugs.
        let size: Size = size(ofText: index, content: content, width: cap)
        frames[index].width = size.width
        frames[index].height = height ?? nodes[index].fixedHeight(atWidth: size.width) ?? size.height
        return
      }
      width = min(naturalWidth(of: index), cap)
    }
    layOut(index, width: width, height: height)
  }

  /// Sizes a node and lays out its descendants. Its parent positions it afterwards.
  @inline(__always) func layOut(_ index: Int, width: Float, height: Float? = nil) {
    guard nodes[index].kind.isLeaf else { return layOutContainer(index, width: width, height: height) }
    frames[index].width = width
    frames[index].height =
      height ?? nodes[index].fixedHeight(atWidth: width)
      ?? nodes[index].content.map { size(ofText: index, content: $0, width: width).height } ?? 0
  }

  /// Changes the height of a node that is already laid out.
  @inline(__always) func stretch(_ index: Int, to height: Float) {
    let height: Float = max(height, nodes[index].padding.vertical)
    guard height != frames[index].height else { return }
    frames[index].height = height
    arrange(index)
  }

  /// Positions a child that is already sized. `x` is measured from the leading edge of the parent.
  @inline(__always) func move(_ child: Int, x: Float, y: Float, in parent: Int) {
    frames[child].x = isMirrored ? frames[parent].width - x - frames[child].width : x
    frames[child].y = y
  }

  /// The area inside the padding of a container that is already sized.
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
      default: 0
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
    default: break
    }
  }
}

extension Node {
  /// The height of the node, if that does not depend on its content.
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
