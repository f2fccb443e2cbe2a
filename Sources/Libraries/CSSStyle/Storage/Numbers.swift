extension FlexStyle {
  /// The numbers of a style. Each is 0 by default, and the most used come first, so that a tree need not store the
  /// zeros at the end.
  ///
  /// Invariant: its size is a multiple of 16 and it has no padding, so that equal bytes stand for equal values.
  @frozen @usableFromInline package struct Numbers: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package typealias Four = (Float, Float, Float, Float)

    /// The number of each length, by its `LengthPlace`.
    @usableFromInline var lengths: (Four, Four, Four, Four, Four, Float) = (
      (0, 0, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0), 0
    )
    @usableFromInline package var order: Int32 = 0
    @usableFromInline var unused: (Int32, Int32) = (0, 0)
    @usableFromInline package var border: (top: Float, right: Float, bottom: Float, left: Float) = (
      0, 0, 0, 0
    )
    /// The `bits` of each `GridLine`.
    @usableFromInline package var gridRow: (start: Int32, end: Int32) = (0, 0)
    @usableFromInline package var gridColumn: (start: Int32, end: Int32) = (0, 0)

    @inlinable package init() {}

    /// Where the properties lie, in bytes, for a tree that reads its own copy of them.
    @_transparent @usableFromInline package static var orderOffset: Int { 84 }
    @_transparent @usableFromInline package static var borderOffset: Int { 96 }
    @_transparent @usableFromInline package static var gridLinesOffset: Int { 112 }

    @inlinable subscript(place: LengthPlace) -> Float {
      @inline(__always) get {
        _withUnprotectedUnsafeBytes(of: self) { $0.load(fromByteOffset: 4 &* place.index, as: Float.self) }
      }
      @inline(__always) set {
        _withUnprotectedUnsafeMutableBytes(of: &self) {
          $0.storeBytes(of: newValue, toByteOffset: 4 &* place.index, as: Float.self)
        }
      }
    }

    private var words: SIMD16<UInt64> {
      withUnsafeBytes(of: self) { $0.loadUnaligned(as: SIMD16<UInt64>.self) }
    }

    @usableFromInline package static func == (first: Numbers, second: Numbers) -> Bool {
      first.words == second.words
    }

    @usableFromInline package func hash(into hasher: inout Hasher) {
      withUnsafeBytes(of: self) { hasher.combine(bytes: $0) }
    }
  }
}
