// A scene's stacks allow overflow and finish every item at once, so no `try!` here can fail.
extension Pass {
  /// Sizes a row's children and returns the height of the tallest.
  func sizeRow(_ row: Int, in inner: Frame) -> Float {
    var stack: Stack = stack(.row, for: row, in: inner)
    var tallest: Float = 0
    var hasFlexible: Bool = false
    for child in children(of: row) {
      if nodes[child].fillsWidth {
        stack.expect(flexibleItem(child))
        hasFlexible = true
      } else {
        layOut(child, in: inner.width, cap: .infinity)
        stack.expect(.fixedWidth(frames[child].width))
        tallest = max(tallest, frames[child].height)
      }
    }
    guard hasFlexible else { return tallest }
    for child in children(of: row) where nodes[child].fillsWidth {
      layOut(child, width: stack.length(of: flexibleItem(child)))
      tallest = max(tallest, frames[child].height)
    }
    return tallest
  }

  func arrangeRow(_ row: Int) {
    let inner: Frame = innerFrame(of: row)
    var stack: Stack = stack(.row, for: row, in: inner)
    if nodes[row].justify != .start {
      for child in children(of: row) { stack.expect(sizedItem(child)) }
    }
    for child in children(of: row) {
      let fillsHeight: Bool = nodes[child].fillsHeight
      if fillsHeight { stretch(child, to: inner.height) }
      let frame: Frame = try! stack.add(sizedItem(child))
      move(child, x: frame.x, y: fillsHeight ? inner.y : frame.y, in: row)
    }
  }

  /// Stacks a column's children from the top, the flexible ones at their minimum, and returns their total
  /// height.
  func layOutColumn(_ column: Int, in inner: Frame) -> Float {
    var stack: Stack = stack(.column, for: column, in: inner)
    for child in children(of: column) {
      layOut(child, in: inner.width, cap: inner.width, height: nodes[child].fillsHeight ? 0 : nil)
      let frame: Frame = try! stack.add(sizedItem(child))
      move(child, x: frame.x, y: frame.y, in: column)
    }
    return stack.usedLength
  }

  /// Distributes a column's spare height. There is nothing to do unless a child fills or the column
  /// justifies.
  func arrangeColumn(_ column: Int) {
    guard nodes[column].justify != .start || children(of: column).contains(where: { nodes[$0].fillsHeight })
    else { return }
    var stack: Stack = stack(.column, for: column, in: innerFrame(of: column))
    for child in children(of: column) { stack.expect(columnItem(child)) }
    for child in children(of: column) {
      let frame: Frame = try! stack.add(columnItem(child))
      stretch(child, to: frame.height)
      move(child, x: frame.x, y: frame.y, in: column)
    }
  }

  @inline(__always) func sizedItem(_ child: Int) -> Item {
    .fixedSize(width: frames[child].width, height: frames[child].height)
  }

  @inline(__always) private func flexibleItem(_ child: Int, width: Float? = nil) -> Item {
    let padding: Insets = nodes[child].padding
    return Item(
      width: width, height: nil, weight: Float(nodes[child].weight),
      minimum: Size(width: padding.horizontal, height: padding.vertical))
  }

  @inline(__always) private func columnItem(_ child: Int) -> Item {
    nodes[child].fillsHeight ? flexibleItem(child, width: frames[child].width) : sizedItem(child)
  }

  @inline(__always) private func stack(_ axis: Stack.Axis, for index: Int, in inner: Frame) -> Stack {
    let alignment: Stack.Alignment =
      switch nodes[index].align {
      case .center: .center
      case .end: .trailing
      default: .leading
      }
    let distribution: Stack.Distribution =
      switch nodes[index].justify {
      case .center: .center
      case .end: .trailing
      case .between: .spaceBetween
      default: .leading
      }
    return Stack(
      axis, in: inner, spacing: nodes[index].spacing, alignment: alignment, distribution: distribution,
      allowsOverflow: true)
  }
}
