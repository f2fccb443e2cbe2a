extension FlexStyle {
  /// The lengths of a style, stored without padding. A `Length` is a 4-byte number and a 1-byte kind, so as a
  /// stored property each would be followed by 3 unused bytes.
  @usableFromInline struct PackedLengths<let count: Int>: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline var numbers: InlineArray<count, UInt32>
    @usableFromInline var kinds: InlineArray<count, UInt8>

    /// All `auto`.
    @inlinable @inline(__always) init() {
      let auto: (UInt32, UInt8) = unsafeBitCast(Length.auto, to: (UInt32, UInt8).self)
      (numbers, kinds) = (InlineArray(repeating: auto.0), InlineArray(repeating: auto.1))
    }

    /// Invariant: each number and kind are the two parts of a valid `Length`, because only this setter and the
    /// initialiser write them.
    @inlinable subscript(place: Int) -> Length {
      @inline(__always) get { unsafeBitCast((numbers[place], kinds[place]), to: Length.self) }
      @inline(__always) set {
        (numbers[place], kinds[place]) = unsafeBitCast(newValue, to: (UInt32, UInt8).self)
      }
    }

    @inlinable subscript(sides place: Int) -> Sides<Length> {
      @inline(__always) get {
        Sides(top: self[place], right: self[place + 1], bottom: self[place + 2], left: self[place + 3])
      }
      @inline(__always) set {
        (self[place], self[place + 1]) = (newValue.top, newValue.right)
        (self[place + 2], self[place + 3]) = (newValue.bottom, newValue.left)
      }
    }

    @usableFromInline static func == (first: PackedLengths, second: PackedLengths) -> Bool {
      first.numbers.indices.allSatisfy { first[$0] == second[$0] }
    }

    @usableFromInline func hash(into hasher: inout Hasher) {
      for place in numbers.indices { hasher.combine(self[place]) }
    }
  }
}
