/// Reads a style as it was given, from the bytes that a tree keeps of it. It counts no references.
///
/// Invariant: `count` blocks of a `StyleBytes` lie at `blocks`, and the blocks after them are taken as 0.
struct DeclaredStyle {
  private let blocks: UnsafeRawPointer
  private var count: Int
  private(set) var kinds: FlexStyle.LengthKinds
  private let referenced: UnsafeMutablePointer<Kept<ReferencedValues>>?

  @inline(__always)
  init(blocks: UnsafeRawPointer, count: Int, referenced: UnsafeMutablePointer<Kept<ReferencedValues>>?) {
    (self.blocks, self.count, self.referenced) = (blocks, count, referenced)
    kinds = blocks.assumingMemoryBound(to: FlexStyle.Scalars.self).pointee.kinds
  }

  /// The first length that few styles set, and the number of blocks before it.
  @inline(always) private static var rare: FlexStyle.LengthPlace { .flexBasis }
  @inline(always) private static var commonBlocks: Int { StyleBytes.scalarBlocks &+ rare.index / 4 }

  /// Whether each length is points or `auto`.
  @inline(always) var hasOnlyPoints: Bool { kinds.relative | kinds.special == 0 }
  @inline(always) var hasOnlyCommonNumbers: Bool {
    kinds.points < Self.rare.bit && count <= Self.commonBlocks
  }

  /// The same style, in a form from which the compiler can tell that `hasOnlyPoints` holds.
  @inline(always) var knowingOnlyPoints: DeclaredStyle {
    var known: DeclaredStyle = self
    (known.kinds.relative, known.kinds.special) = (0, 0)
    return known
  }

  /// The same for `hasOnlyCommonNumbers`.
  @inline(always) var knowingOnlyCommonNumbers: DeclaredStyle {
    var known: DeclaredStyle = self
    known.kinds.points &= Self.rare.bit &- 1
    known.count = count < Self.commonBlocks ? count : Self.commonBlocks
    return known
  }

  var scalars: FlexStyle.Scalars {
    @_transparent unsafeAddress { blocks.assumingMemoryBound(to: FlexStyle.Scalars.self) }
  }

  /// The value at an offset in `FlexStyle.Numbers`.
  @inline(__always) private func number<Value: BitwiseCopyable>(at offset: Int, or zero: Value) -> Value {
    let start: Int = MemoryLayout<FlexStyle.Scalars>.size &+ offset
    return start >> 4 < count ? blocks.loadUnaligned(fromByteOffset: start, as: Value.self) : zero
  }

  @inline(__always) func number(at place: FlexStyle.LengthPlace) -> Float {
    number(at: 4 &* place.index, or: 0)
  }

  /// `first` must start a block.
  @inline(__always) func fourNumbers(from first: FlexStyle.LengthPlace) -> SIMD4<Float> {
    number(at: 4 &* first.index, or: .zero)
  }

  @inline(__always) func calculate(at place: FlexStyle.LengthPlace, of whole: Float) -> Float {
    referenced?.calculate(at: place, of: whole) ?? .indefinite
  }

  /// The style as the app gave it.
  var original: FlexStyle { scalars.isMirrored ? stored.mirrored() : stored }

  var stored: FlexStyle {
    var style: FlexStyle = FlexStyle()
    withUnsafeMutableBytes(of: &style) { $0.copyMemory(from: .init(start: blocks, count: 16 * count)) }
    style.references = referenced?.pointee.value.source
    return style
  }
}

extension DeclaredStyle {
  @inline(__always) var flexGrow: Float { scalars.flexGrow }
  @inline(__always) var flexShrink: Float { scalars.flexShrink }
  @inline(__always) var aspectRatio: Float { scalars.aspectRatio }
  @inline(__always) var direction: Direction? { scalars.direction }
  @inline(__always) var display: FlexStyle.Display { scalars.display }
  @inline(__always) var boxSizing: FlexStyle.BoxSizing { scalars.boxSizing }
  @inline(__always) var position: FlexStyle.Position { scalars.position }
  @inline(__always) var flexDirection: FlexStyle.FlexDirection { scalars.flexDirection }
  @inline(__always) var flexWrap: FlexStyle.Wrap { scalars.flexWrap }
  @inline(__always) var justifyContent: FlexStyle.ContentAlignment { scalars.justifyContent }
  @inline(__always) var alignContent: FlexStyle.ContentAlignment { scalars.alignContent }
  @inline(__always) var alignItems: FlexStyle.ItemAlignment { scalars.alignItems }
  @inline(__always) var alignSelf: FlexStyle.ItemAlignment { scalars.alignSelf }
  @inline(__always) var justifyItems: FlexStyle.ItemAlignment { scalars.justifyItems }
  @inline(__always) var justifySelf: FlexStyle.ItemAlignment { scalars.justifySelf }
  @inline(__always) var safety: FlexStyle.Safety { scalars.safety }
  @inline(__always) var gridAutoFlow: FlexStyle.GridAutoFlow { scalars.gridAutoFlow }

  @inline(__always) var width: DeclaredLength { DeclaredLength(.width, of: self) }
  @inline(__always) var height: DeclaredLength { DeclaredLength(.height, of: self) }
  @inline(__always) var minWidth: DeclaredLength { DeclaredLength(.minWidth, of: self) }
  @inline(__always) var maxWidth: DeclaredLength { DeclaredLength(.maxWidth, of: self) }
  @inline(__always) var minHeight: DeclaredLength { DeclaredLength(.minHeight, of: self) }
  @inline(__always) var maxHeight: DeclaredLength { DeclaredLength(.maxHeight, of: self) }
  @inline(__always) var flexBasis: DeclaredLength { DeclaredLength(.flexBasis, of: self) }
  @inline(__always) var rowGap: DeclaredLength { DeclaredLength(.rowGap, of: self) }
  @inline(__always) var columnGap: DeclaredLength { DeclaredLength(.columnGap, of: self) }
  @inline(__always) var padding: DeclaredSides { DeclaredSides(.padding, of: self) }
  @inline(__always) var margin: DeclaredSides { DeclaredSides(.margin, of: self) }
  @inline(__always) var inset: DeclaredSides { DeclaredSides(.inset, of: self) }

  @inline(__always) var order: Int32 { number(at: FlexStyle.Numbers.orderOffset, or: 0) }

  @inline(__always) var borderWidths: SIMD4<Float> { number(at: FlexStyle.Numbers.borderOffset, or: .zero) }
  @inline(__always) var border: Edges { Edges(borderWidths) }

  @inline(__always) var gridTemplateRows: TrackItems {
    referenced?.pointee.value.templateRows ?? TrackItems()
  }
  @inline(__always) var gridTemplateColumns: TrackItems {
    referenced?.pointee.value.templateColumns ?? TrackItems()
  }
  @inline(__always) var gridAutoRows: TrackItems { referenced?.pointee.value.autoRows ?? TrackItems() }
  @inline(__always) var gridAutoColumns: TrackItems { referenced?.pointee.value.autoColumns ?? TrackItems() }
  @inline(__always) var gridTemplateAreas: TemplateAreas {
    referenced?.pointee.value.areas ?? TemplateAreas()
  }

  @inline(__always) var gridRow: DeclaredPlacement {
    DeclaredPlacement(gridLines.lowHalf, names: referenced?.pointee.value.rowNames)
  }

  @inline(__always) var gridColumn: DeclaredPlacement {
    DeclaredPlacement(gridLines.highHalf, names: referenced?.pointee.value.columnNames)
  }

  @inline(__always) private var gridLines: SIMD4<Int32> {
    number(at: FlexStyle.Numbers.gridLinesOffset, or: .zero)
  }
}
