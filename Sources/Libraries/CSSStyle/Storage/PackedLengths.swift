extension FlexStyle {
  /// Where a style keeps one length. A property with four sides takes four places, in the order of CSS.
  @usableFromInline package struct LengthPlace: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package let index: Int

    @_transparent @usableFromInline package init(_ index: Int) { self.index = index }

    @_transparent @usableFromInline package static var width: LengthPlace { LengthPlace(0) }
    @_transparent @usableFromInline package static var height: LengthPlace { LengthPlace(1) }
    @_transparent @usableFromInline package static var rowGap: LengthPlace { LengthPlace(2) }
    @_transparent @usableFromInline package static var columnGap: LengthPlace { LengthPlace(3) }
    @_transparent @usableFromInline package static var padding: LengthPlace { LengthPlace(4) }
    @_transparent @usableFromInline package static var margin: LengthPlace { LengthPlace(8) }
    @_transparent @usableFromInline package static var flexBasis: LengthPlace { LengthPlace(12) }
    @_transparent @usableFromInline package static var minWidth: LengthPlace { LengthPlace(13) }
    @_transparent @usableFromInline package static var maxWidth: LengthPlace { LengthPlace(14) }
    @_transparent @usableFromInline package static var minHeight: LengthPlace { LengthPlace(15) }
    @_transparent @usableFromInline package static var maxHeight: LengthPlace { LengthPlace(16) }
    @_transparent @usableFromInline package static var inset: LengthPlace { LengthPlace(17) }
    /// A new length takes this place, and one of the unused words of `Numbers`.
    @_transparent @usableFromInline package static var count: Int { 21 }

    @_transparent @usableFromInline package var bit: UInt32 { 1 &<< UInt32(truncatingIfNeeded: index) }

    @_transparent @usableFromInline package func advanced(by sides: Int) -> LengthPlace {
      LengthPlace(index &+ sides)
    }
  }

  /// A property with four sides.
  @usableFromInline enum SidedProperty: UInt8 {
    case padding, margin, inset, border

    @_transparent @usableFromInline var bit: UInt8 { 1 &<< rawValue }
  }

  /// The kinds of all lengths, as sets with a bit for each place, so that one test can ask about many lengths.
  /// A length that is in no set is `auto`.
  @frozen @usableFromInline package struct LengthKinds: Hashable, Sendable, BitwiseCopyable {
    /// By default the gaps, the padding and the margin.
    @usableFromInline package var points: UInt32 = 0b1111_1111_1100
    /// Percentages and calculations.
    @usableFromInline package var relative: UInt32 = 0
    /// With `relative`, a calculation, which `References` holds. Alone, a keyword, whose number is a `SizeKeyword`.
    @usableFromInline package var special: UInt32 = 0

    @inlinable init() {}
  }

  @usableFromInline package enum SizeKeyword: Int {
    case stretch = 1
    case minContent, maxContent, content, fitContent
  }
}

extension FlexStyle {
  /// Reading or writing a constant place with a constant kind compiles to a few instructions.
  @inlinable package subscript(length place: LengthPlace) -> Length {
    @inline(__always) get {
      if scalars.kinds.points & place.bit != 0 { return .points(numbers[place]) }
      if scalars.kinds.special & place.bit != 0 { return specialLength(at: place) }
      if scalars.kinds.relative & place.bit != 0 { return .fraction(numbers[place]) }
      // No property of a style takes `fr`, so it acts as `auto`.
      return numbers[place] == 0 ? .auto : .fr(numbers[place])
    }
    @inline(__always) set {
      if scalars.kinds.special & scalars.kinds.relative & place.bit != 0 {
        references = Self.replacingCalculation(at: place, in: references, with: nil)
      }
      switch newValue {
      case .auto: store(0, at: place)
      case .points(let points): store(points, at: place, isPoints: true)
      case .fraction(let fraction): store(fraction, at: place, isRelative: true)
      case .fr(let share): store(share, at: place)
      case .stretch: store(.stretch, at: place)
      case .minContent: store(.minContent, at: place)
      case .maxContent: store(.maxContent, at: place)
      case .content: store(.content, at: place)
      case .fitContent: store(.fitContent, at: place)
      case .calculated(let calculation):
        store(0, at: place, isRelative: true, isSpecial: true)
        references = Self.replacingCalculation(at: place, in: references, with: calculation)
      }
    }
  }

  @inlinable subscript(sides property: SidedProperty) -> Sides<Length> {
    @inline(__always) get {
      let top: LengthPlace = Self.firstPlace(of: property)
      return Sides(
        top: self[length: top], right: self[length: top.advanced(by: 1)],
        bottom: self[length: top.advanced(by: 2)], left: self[length: top.advanced(by: 3)],
        followsDirection: scalars.followsDirection(property))
    }
    @inline(__always) set {
      let top: LengthPlace = Self.firstPlace(of: property)
      self[length: top] = newValue.top
      self[length: top.advanced(by: 1)] = newValue.right
      self[length: top.advanced(by: 2)] = newValue.bottom
      self[length: top.advanced(by: 3)] = newValue.left
      scalars.setFollowsDirection(newValue.followsDirection, for: property)
    }
  }

  /// The style with left and right swapped wherever they follow the direction. Doing it twice undoes it.
  package func mirrored() -> FlexStyle {
    func swapSides<Value>(of sides: inout Sides<Value>) {
      if sides.followsDirection { (sides.left, sides.right) = (sides.right, sides.left) }
    }
    var style: FlexStyle = self
    for property: SidedProperty in [.padding, .margin, .inset] { swapSides(of: &style[sides: property]) }
    swapSides(of: &style.border)
    style.scalars.isMirrored.toggle()
    return style
  }

  @inlinable @inline(__always) static func firstPlace(of property: SidedProperty) -> LengthPlace {
    switch property {
    case .padding: .padding
    case .margin: .margin
    default: .inset
    }
  }

  @inlinable @inline(__always) mutating func store(_ keyword: SizeKeyword, at place: LengthPlace) {
    store(Float(keyword.rawValue), at: place, isSpecial: true)
  }

  @inlinable @inline(__always) mutating func store(
    _ number: Float, at place: LengthPlace, isPoints: Bool = false, isRelative: Bool = false,
    isSpecial: Bool = false
  ) {
    // Adding 0 turns -0 into 0, which has other bytes.
    numbers[place] = number + 0
    scalars.kinds.points = scalars.kinds.points & ~place.bit | (isPoints ? place.bit : 0)
    scalars.kinds.relative = scalars.kinds.relative & ~place.bit | (isRelative ? place.bit : 0)
    scalars.kinds.special = scalars.kinds.special & ~place.bit | (isSpecial ? place.bit : 0)
  }

  @usableFromInline func specialLength(at place: LengthPlace) -> Length {
    switch SizeKeyword(rawValue: Int(numbers[place])) {
    case .stretch: .stretch
    case .minContent: .minContent
    case .maxContent: .maxContent
    case .content: .content
    case .fitContent: .fitContent
    case nil: references?.values.calculations[place.index].map(Length.calculated) ?? .auto
    }
  }
}
