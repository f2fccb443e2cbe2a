import LayoutEngine

/// The last measurement of a text.
struct Answer {
  var askedWidth: Float
  var size: Size

  static var none: Answer { Answer(askedWidth: .nan, size: .zero) }

  /// Whether the measurement is valid at `width`. A text that came out narrower than the width it was
  /// measured at did not wrap, so it has the same size at every width that it fits in.
  func holds(at width: Float) -> Bool {
    width == askedWidth || (size.width < askedWidth && size.width <= width)
  }
}

/// Computes the frames of one post without recursion. The literal numbers are the positions of nodes in
/// pre-order.
///
/// Invariant: `nodes` match `PostShape`, and `frames` and `answers` have a place for each of them. `answers`
/// is read only if `hasAnswers`.
struct PostLayout {
  let nodes: UnsafeBufferPointer<Node>
  let frames: UnsafeMutablePointer<Frame>
  let answers: UnsafeMutablePointer<Answer>
  let hasAnswers: Bool
  let isMirrored: Bool
  let measurer: TextMeasurer

  @inline(__always) func run(in viewport: Viewport) {
    let padding: Insets = PostShape.padding
    let width: Float = max(viewport.width, padding.horizontal)
    let inner: Float = width - padding.horizontal
    var y: Float = padding.top
    // The side paddings are equal, so mirroring leaves these frames as they are.
    func stack(_ node: Int, height: Float) {
      frames[node] = Frame(x: padding.leading, y: y, width: inner, height: height)
      y += height + PostShape.spacing
    }
    stack(1, height: header(width: inner))
    stack(PostShape.body, height: text(PostShape.body, width: inner).height)
    var next: Int = PostShape.photo
    if nodes[next].kind == .box {
      stack(next, height: inner / nodes[next].aspect)
      next &+= 1
    }
    let last: Int = nodes.count &- PostShape.actionNodes
    if next < last { stack(next, height: chips(from: next &+ 1, to: last, width: inner)) }
    stack(last, height: actions(last, width: inner))
    let height: Float = viewport.height ?? y - PostShape.spacing + padding.bottom
    frames[0] = Frame(x: 0, y: 0, width: width, height: max(height, padding.vertical))
  }

  @inline(__always) private func header(width: Float) -> Float {
    let (avatar, icon, spacing): (Float, Float, Float) = (PostShape.avatar, PostShape.icon, PostShape.spacing)
    let room: Float = max(0, width - avatar - icon - 2 * spacing)
    let (name, detail): (Size, Size) = (text(4, width: room), text(5, width: room))
    let author: Size = Size(width: room, height: name.height + PostShape.authorSpacing + detail.height)
    let row: Size = Size(width: width, height: max(avatar, author.height))
    center(2, Size(width: avatar, height: avatar), x: 0, in: row)
    center(3, author, x: avatar + spacing, in: row)
    put(4, name, x: 0, y: 0, within: room)
    put(5, detail, x: 0, y: name.height + PostShape.authorSpacing, within: room)
    center(6, Size(width: icon, height: icon), x: avatar + room + 2 * spacing, in: row)
    return row.height
  }

  @inline(__always) private func chips(from first: Int, to end: Int, width: Float) -> Float {
    let padding: Insets = PostShape.chipPadding
    var (x, top, bottom): (Float, Float, Float) = (0, 0, 0)
    for node in stride(from: first, to: end, by: 2) {
      let label: Size = text(node &+ 1, width: .infinity)
      let chip: Size = Size(
        width: max(padding.horizontal, min(label.width + padding.horizontal, width)),
        height: label.height + padding.vertical)
      if node > first, x + chip.width > width + fitTolerance {
        (x, top) = (0, bottom + PostShape.chipSpacing)
      }
      put(node, chip, x: x, y: top, within: width)
      put(node &+ 1, label, x: padding.leading, y: padding.top, within: chip.width)
      x += chip.width + PostShape.chipSpacing
      bottom = max(bottom, top + chip.height)
    }
    return bottom
  }

  @inline(__always) private func actions(_ node: Int, width: Float) -> Float {
    let (first, second): (Size, Size) = (counter(node &+ 1), counter(node &+ 4))
    let row: Size = Size(width: width, height: max(first.height, second.height))
    let gap: Float = max(0, width - first.width - second.width - PostShape.icon) / 2
    center(node &+ 1, first, x: 0, in: row)
    center(node &+ 4, second, x: first.width + gap, in: row)
    center(
      node &+ 7, Size(width: PostShape.icon, height: PostShape.icon), x: first.width + second.width + 2 * gap,
      in: row)
    return row.height
  }

  @inline(__always) private func counter(_ node: Int) -> Size {
    let label: Size = text(node &+ 2, width: .infinity)
    let start: Float = PostShape.icon + PostShape.counterSpacing
    let row: Size = Size(width: start + label.width, height: max(PostShape.icon, label.height))
    center(node &+ 1, Size(width: PostShape.icon, height: PostShape.icon), x: 0, in: row)
    center(node &+ 2, label, x: start, in: row)
    return row
  }

  @inline(__always) private func text(_ node: Int, width: Float) -> Size {
    if hasAnswers, answers[node].holds(at: width) { return answers[node].size }
    guard let content = nodes[node].content else { return .zero }
    let size: Size = measurer.size(of: content, width: width)
    answers[node] = Answer(askedWidth: width, size: size)
    return size
  }

  @inline(__always) private func center(_ node: Int, _ size: Size, x: Float, in row: Size) {
    put(node, size, x: x, y: (row.height - size.height) / 2, within: row.width)
  }

  @inline(__always) private func put(_ node: Int, _ size: Size, x: Float, y: Float, within parentWidth: Float)
  {
    frames[node] = Frame(
      x: isMirrored ? parentWidth - x - size.width : x, y: y, width: size.width, height: size.height)
  }
}
