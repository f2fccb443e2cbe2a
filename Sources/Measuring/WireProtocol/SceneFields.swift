import LayoutScene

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

  mutating func code(_ style: inout FlexStyle) {
    var direction: Int = style.direction.map { Int($0.rawValue) + 1 } ?? 0
    code(whole: &direction)
    style.direction = direction == 0 ? nil : direction == 1 ? .ltr : .rtl
    code(choice: &style.display)
    code(choice: &style.boxSizing)
    code(choice: &style.position)
    code(choice: &style.overflow)
    code(choice: &style.flexDirection)
    code(choice: &style.flexWrap)
    code(choice: &style.justifyContent)
    code(choice: &style.alignContent)
    code(choice: &style.alignItems)
    code(choice: &style.alignSelf)
    code(&style.flexGrow)
    code(&style.flexShrink)
    code(&style.aspectRatio)
    code(&style.flexBasis)
    code(&style.width)
    code(&style.height)
    code(&style.minWidth)
    code(&style.minHeight)
    code(&style.maxWidth)
    code(&style.maxHeight)
    code(&style.rowGap)
    code(&style.columnGap)
    code(&style.inset) { $0.code(&$1) }
    code(&style.margin) { $0.code(&$1) }
    code(&style.padding) { $0.code(&$1) }
    code(&style.border) { $0.code(&$1) }
  }

  /// All but the string.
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

  private mutating func code(_ length: inout FlexStyle.Length) {
    var (tag, value): (UInt32, Float) =
      switch length {
      case .content: (1, 0)
      case .points(let points): (2, points)
      case .fraction(let fraction): (3, fraction)
      default: (0, 0)
      }
    code(&tag)
    code(&value)
    length = tag == 0 ? .auto : tag == 1 ? .content : tag == 2 ? .points(value) : .fraction(value)
  }

  private mutating func code<Value>(
    _ sides: inout FlexStyle.Sides<Value>, each: (inout Self, inout Value) -> Void
  ) {
    each(&self, &sides.top)
    each(&self, &sides.right)
    each(&self, &sides.bottom)
    each(&self, &sides.left)
  }
}
