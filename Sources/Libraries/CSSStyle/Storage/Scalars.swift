extension FlexStyle {
  /// The part of a style that nearly every style needs: its factors, its keywords and the kinds of its lengths.
  ///
  /// Invariant: its size is a multiple of 16 and it has no padding, so that equal bytes stand for equal values.
  @frozen @usableFromInline package struct Scalars: Hashable, Sendable {
    @usableFromInline package var flexGrow: Float = 0
    @usableFromInline package var flexShrink: Float = 1
    @usableFromInline package var aspectRatio: Float = 0
    @usableFromInline package var kinds: LengthKinds = LengthKinds()
    @usableFromInline package var display: Display = .flex
    @usableFromInline package var direction: Direction?
    @usableFromInline package var boxSizing: BoxSizing = .borderBox
    @usableFromInline package var position: Position = .relative
    @usableFromInline package var overflowX: Overflow = .visible
    @usableFromInline package var overflowY: Overflow = .visible
    @usableFromInline package var flexDirection: FlexDirection = .row
    @usableFromInline package var flexWrap: Wrap = .nowrap
    @usableFromInline package var justifyContent: ContentAlignment = .normal
    @usableFromInline package var alignContent: ContentAlignment = .normal
    @usableFromInline package var alignItems: ItemAlignment = .auto
    @usableFromInline package var alignSelf: ItemAlignment = .auto
    @usableFromInline package var justifyItems: ItemAlignment = .auto
    @usableFromInline package var justifySelf: ItemAlignment = .auto
    @usableFromInline package var safety: Safety = Safety()
    @usableFromInline package var gridAutoFlow: GridAutoFlow = .row
    /// A bit for each `SidedProperty` whose left side stands for the leading one.
    @usableFromInline package var logicalSides: UInt8 = 0
    /// Whether those sides have been swapped for a right-to-left box. Only a tree's own copy of a style is.
    @usableFromInline package var isMirrored: Bool = false
    @usableFromInline var unused: UInt8 = 0

    @inlinable init() {}

    @inlinable @inline(__always) package var isScrollContainer: Bool {
      overflowX == .hidden || overflowX == .scroll || overflowY == .hidden || overflowY == .scroll
    }

    @inlinable func followsDirection(_ property: SidedProperty) -> Bool { logicalSides & property.bit != 0 }

    @inlinable mutating func setFollowsDirection(_ follows: Bool, for property: SidedProperty) {
      logicalSides = follows ? logicalSides | property.bit : logicalSides & ~property.bit
    }
  }
}
