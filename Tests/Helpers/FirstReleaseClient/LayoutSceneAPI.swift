import LayoutScene

extension ContentID {
  mutating func useAPI() {
    let _: any (BitwiseCopyable & Hashable & Sendable).Type = Self.self
    _ = Self(rawValue: value() as Int32)
    let _: Int32 = self.rawValue
  }
}

extension Direction {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .ltr
    let _: Self = .rtl
    switch self {
    case .ltr, .rtl: break
    }
  }
}

extension Edit {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Int = self.cell
    let _: Edit.Change = self.change
    let _: Int = self.slot
  }
}

extension Edit.Change {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .insert(node: value() as Int)
    let _: Self = .rebind
    let _: Self = .remove(node: value() as Int)
    let _: Self = .replace
    let _: Self = .update(node: value() as Int)
  }
}

extension FlexStyle {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: FlexStyle.ContentAlignment = self.alignContent
    self.alignContent = value()
    let _: FlexStyle.ItemAlignment = self.alignItems
    self.alignItems = value()
    let _: FlexStyle.ItemAlignment = self.alignSelf
    self.alignSelf = value()
    let _: Float = self.aspectRatio
    self.aspectRatio = value()
    let _: FlexStyle.Sides<Float> = self.border
    self.border = value()
    let _: FlexStyle.BoxSizing = self.boxSizing
    self.boxSizing = value()
    let _: FlexStyle.Length = self.columnGap
    self.columnGap = value()
    let _: Direction? = self.direction
    self.direction = value()
    let _: FlexStyle.Display = self.display
    self.display = value()
    let _: FlexStyle.Length = self.flexBasis
    self.flexBasis = value()
    let _: FlexStyle.FlexDirection = self.flexDirection
    self.flexDirection = value()
    let _: Float = self.flexGrow
    self.flexGrow = value()
    let _: Float = self.flexShrink
    self.flexShrink = value()
    let _: FlexStyle.Wrap = self.flexWrap
    self.flexWrap = value()
    let _: FlexStyle.Length = self.height
    self.height = value()
    _ = Self()
    let _: FlexStyle.Sides<FlexStyle.Length> = self.inset
    self.inset = value()
    let _: FlexStyle.ContentAlignment = self.justifyContent
    self.justifyContent = value()
    let _: FlexStyle.Sides<FlexStyle.Length> = self.margin
    self.margin = value()
    let _: FlexStyle.Length = self.maxHeight
    self.maxHeight = value()
    let _: FlexStyle.Length = self.maxWidth
    self.maxWidth = value()
    let _: FlexStyle.Length = self.minHeight
    self.minHeight = value()
    let _: FlexStyle.Length = self.minWidth
    self.minWidth = value()
    let _: FlexStyle.Overflow = self.overflow
    self.overflow = value()
    let _: FlexStyle.Sides<FlexStyle.Length> = self.padding
    self.padding = value()
    let _: FlexStyle.Position = self.position
    self.position = value()
    let _: FlexStyle.Length = self.rowGap
    self.rowGap = value()
    let _: FlexStyle.Length = self.width
    self.width = value()
  }
}

extension FlexStyle.BoxSizing {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .borderBox
    let _: Self = .contentBox
    _ = Self(rawValue: value() as UInt8)
    switch self {
    case .borderBox, .contentBox: break
    }
  }
}

extension FlexStyle.ContentAlignment {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .center
    let _: Self = .end
    let _: Self = .flexEnd
    let _: Self = .flexStart
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .normal
    let _: Self = .spaceAround
    let _: Self = .spaceBetween
    let _: Self = .spaceEvenly
    let _: Self = .start
    let _: Self = .stretch
  }
}

extension FlexStyle.Display {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .flex
    let _: Self = .hidden
    _ = Self(rawValue: value() as UInt8)
  }
}

extension FlexStyle.FlexDirection {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .column
    let _: Self = .columnReverse
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .row
    let _: Self = .rowReverse
    switch self {
    case .column, .columnReverse, .row, .rowReverse: break
    }
  }
}

extension FlexStyle.ItemAlignment {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .auto
    let _: Self = .baseline
    let _: Self = .center
    let _: Self = .end
    let _: Self = .flexEnd
    let _: Self = .flexStart
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .start
    let _: Self = .stretch
  }
}

extension FlexStyle.Length {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .auto
    let _: Self = .content
    let _: Self = .fraction(value() as Float)
    let _: Self = .points(value() as Float)
  }
}

extension FlexStyle.Overflow {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .hidden
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .scroll
    let _: Self = .visible
  }
}

extension FlexStyle.Position {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .absolute
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .relative
  }
}

extension FlexStyle.Sides {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Value = self.bottom
    self.bottom = value()
    _ = Self(all: value() as Value)
    _ = Self(top: value() as Value, right: value() as Value, bottom: value() as Value, left: value() as Value)
    let _: Value = self.left
    self.left = value()
    let _: Value = self.right
    self.right = value()
    let _: Value = self.top
    self.top = value()
  }
}

extension FlexStyle.Wrap {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .nowrap
    let _: Self = .wrap
    let _: Self = .wrapReverse
    switch self {
    case .nowrap, .wrap, .wrapReverse: break
    }
  }
}

extension Frame {
  mutating func useAPI() {
    let _: any (BitwiseCopyable & Hashable & Sendable).Type = Self.self
    let _: Float = self.height
    self.height = value()
    _ = Self(x: value() as Float, y: value() as Float, width: value() as Float, height: value() as Float)
    let _: Float = self.width
    self.width = value()
    let _: Float = self.x
    self.x = value()
    let _: Float = self.y
    self.y = value()
    let _: Frame = Self.zero
  }
}

extension Insets {
  mutating func useAPI() {
    let _: any (BitwiseCopyable & Hashable & Sendable).Type = Self.self
    let _: Float = self.bottom
    self.bottom = value()
    let _: Float = self.horizontal
    _ = Self(all: value() as Float)
    _ = Self(
      top: value() as Float, leading: value() as Float, bottom: value() as Float, trailing: value() as Float)
    let _: Float = self.leading
    self.leading = value()
    let _: Float = self.top
    self.top = value()
    let _: Float = self.trailing
    self.trailing = value()
    let _: Float = self.vertical
    let _: Insets = Self.zero
  }
}

extension Node {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Node.Align = self.align
    let _: Float = self.aspect
    let _: Int32 = self.childCount
    let _: Int32 = self.columns
    let _: ContentID? = self.content
    let _: Node.Sizing = self.height
    let _: Node.Justify = self.justify
    let _: Node.Kind = self.kind
    let _: Float = self.lineSpacing
    let _: Insets = self.padding
    let _: Float = self.radius
    let _: Float = self.spacing
    let _: Float = self.startAngle
    let _: Int32 = self.subtreeSize
    let _: Int32 = self.weight
    let _: Node.Sizing = self.width
    let _: Float = self.x
    let _: Float = self.y
  }
}

extension Node.Align {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .center
    let _: Self = .end
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .start
  }
}

extension Node.Justify {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .between
    let _: Self = .center
    let _: Self = .end
    _ = Self(rawValue: value() as UInt8)
    let _: Self = .start
  }
}

extension Node.Kind {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .box
    let _: Self = .column
    let _: Self = .fits
    let _: Self = .flex
    let _: Self = .flow
    let _: Self = .grid
    _ = Self(rawValue: value() as UInt8)
    let _: Bool = self.isLeaf
    let _: Self = .masonry
    let _: Self = .overlay
    let _: Self = .radial
    let _: Self = .row
    let _: Self = .text
  }
}

extension Node.Sizing {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .fill
    let _: Self = .fraction(value() as Float)
    let _: Self = .hug
    let _: Self = .points(value() as Float)
  }
}

extension Scene {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    let _: Int = self.cellCount
    let _: [Int] = self.children(of: value() as Int)
    let _: Direction = self.direction
    let _: String = self.name
    let _: Range<Int> = self.nodeRange(ofCell: value() as Int)
    let _: Range<Int> = self.nodeRange(ofCells: value() as Range<Int>)
    let _: [Node] = self.nodes
    let _: FlexStyle = self.style(of: value() as Node)
    let _: Tie? = self.tie(of: value() as Node)
  }
}

extension Size {
  mutating func useAPI() {
    let _: any (BitwiseCopyable & Hashable & Sendable).Type = Self.self
    let _: Float = self.height
    self.height = value()
    _ = Self(width: value() as Float, height: value() as Float)
    let _: Float = self.width
    self.width = value()
    let _: Size = Self.zero
  }
}

extension TextMeasurer {
  func useAPI() {
    let _: Float? = self.baseline(of: value() as ContentID)
    let _: Float = self.minContentWidth(of: value() as ContentID)
    let _: Size = self.size(of: value() as ContentID, width: value() as Float)
  }
}

extension Tie {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Int = self.target
    let _: Float = self.x
    let _: Float = self.y
  }
}

extension Viewport {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Float? = self.height
    self.height = value()
    _ = Self(width: value() as Float, height: value() as Float?)
    _ = Self(width: value() as Float)
    let _: Float = self.width
    self.width = value()
  }
}

func useGlobals() { let _: Float = fitTolerance }
