/// A style as blocks of 16 bytes. Hashing and comparing those is several times faster than visiting 50 properties.
///
/// Invariant: it is used only inside the `withBytes` that made it.
struct StyleBytes {
  typealias Block = SIMD2<UInt64>

  static var scalarBlocks: Int { MemoryLayout<FlexStyle.Scalars>.size / 16 }
  /// The scalars, and then the numbers.
  static var allBlocks: Int { scalarBlocks + MemoryLayout<FlexStyle.Numbers>.size / 16 }

  let style: UnsafePointer<FlexStyle>

  @inline(__always) subscript(block: Int) -> Block { Self.block(block, at: style) }

  /// The blocks up to the last that is not 0.
  @inline(__always) var usedBlocks: Int {
    var count: Int = Self.scalarBlocks
    for index in Self.scalarBlocks..<Self.allBlocks where !Self.isZero(self[index]) { count = index &+ 1 }
    return count
  }

  @inline(__always) func copy(_ count: Int, blocksTo start: UnsafeMutableRawPointer) {
    for index in 0..<Self.allBlocks where index < Self.scalarBlocks || index < count {
      start.storeBytes(of: self[index], toByteOffset: index &* 16, as: Block.self)
    }
  }

  /// Fletcher's checksum, whose second sum depends on where in the style a value stands.
  @inline(__always) var hash: UInt32 {
    let digest: UInt64 = UInt64(truncatingIfNeeded: style.pointee.references?.digest ?? 0)
    var (sum, sumOfSums): (Block, Block) = (Block(digest, 0), .zero)
    for index in 0..<Self.allBlocks {
      sum &+= self[index]
      sumOfSums &+= sum
    }
    let first: (high: UInt64, low: UInt64) = sum.x.multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    let second: (high: UInt64, low: UInt64) = sum.y.multipliedFullWidth(by: 0xC2B2_AE3D_27D4_EB4F)
    let mixed: (high: UInt64, low: UInt64) = (first.high ^ second.low ^ sumOfSums.x)
      .multipliedFullWidth(by: first.low ^ second.high ^ sumOfSums.y)
    return UInt32(truncatingIfNeeded: mixed.high ^ mixed.low)
  }

  /// Whether the style is `count` blocks at `stored`, followed by zeros.
  @inline(__always) func equals(_ count: Int, blocksAt stored: UnsafeRawPointer) -> Bool {
    var difference: Block = .zero
    for index in 0..<Self.allBlocks {
      let isStored: Bool = index < Self.scalarBlocks || index < count
      difference |= isStored ? self[index] ^ Self.block(index, at: stored) : self[index]
    }
    return Self.isZero(difference)
  }

  @inline(__always) private static func block(_ index: Int, at start: UnsafeRawPointer) -> Block {
    start.loadUnaligned(fromByteOffset: index &* 16, as: Block.self)
  }

  @inline(__always) private static func isZero(_ block: Block) -> Bool { block.x | block.y == 0 }
}

extension FlexStyle {
  @_transparent borrowing func withBytes<Result>(_ body: (StyleBytes) -> Result) -> Result {
    _withUnprotectedUnsafePointer(to: self) { body(StyleBytes(style: $0)) }
  }
}
