import LayoutEngine

// The fields of each record, in their order on the wire. Fields and enum cases are only ever added at the end.
extension FieldCoder {
  mutating func code(_ node: inout Node) {
    code(choice: &node.kind)
    code(&node.width)
    code(&node.height)
    code(whole: &node.weight)
    code(whole: &node.columns)
    code(&node.spacing)
    code(choice: &node.align)
    code(choice: &node.justify)
    code(&node.padding.top)
    code(&node.padding.leading)
    code(&node.padding.bottom)
    code(&node.padding.trailing)
    code(&node.aspect)
    code(&node.lineSpacing)
    code(&node.x)
    code(&node.y)
    code(&node.radius)
    code(&node.startAngle)
  }

  /// Every field but the string, which is written outside the record.
  mutating func code(_ text: inout Text) {
    var maxLines: Int = text.maxLines ?? 0
    code(&text.fontSize)
    code(&text.lineHeight)
    code(whole: &maxLines)
    text.maxLines = maxLines > 0 ? maxLines : nil
    code(&text.measured)
  }

  mutating func code(_ edit: inout Edit) {
    var (slot, cell): (Int, Int) = (edit.slot, edit.cell)
    var (tag, node): (Int, Int) =
      switch edit.change {
      case .replace: (0, 0)
      case .rebind: (1, 0)
      case .update(let node): (2, node)
      case .insert(let node): (3, node)
      case .remove(let node): (4, node)
      }
    code(whole: &slot)
    code(whole: &cell)
    code(whole: &tag)
    code(whole: &node)
    let changes: [Edit.Change] = [
      .replace, .rebind, .update(node: node), .insert(node: node), .remove(node: node),
    ]
    edit = Edit(slot: slot, change: tag < changes.count ? changes[tag] : .replace, cell: cell)
  }

  mutating func code(_ viewport: inout Viewport) {
    var hasHeight: Bool = viewport.height != nil
    var height: Float = viewport.height ?? 0
    code(&viewport.width)
    code(&hasHeight)
    code(&height)
    viewport.height = hasHeight ? height : nil
  }

  private mutating func code(_ sizing: inout Node.Sizing) {
    var (tag, value): (UInt32, Float) =
      switch sizing {
      case .hug: (0, 0)
      case .fill: (1, 0)
      case .points(let points): (2, points)
      case .fraction(let fraction): (3, fraction)
      }
    code(&tag)
    code(&value)
    sizing = tag == 0 ? .hug : tag == 1 ? .fill : tag == 2 ? .points(value) : .fraction(value)
  }
}
