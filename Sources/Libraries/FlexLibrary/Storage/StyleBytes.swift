/// A style as blocks of 16 bytes. Hashing and comparing those is several times faster than visiting 50 properties.
///
/// Invariant: it is used only while `style` is a valid address.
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

  /// A sum of the words, each with a factor of its own. No product waits for another, so the answer is there early.
  @inline(__always) var hash: UInt32 {
    assert(Self.allBlocks == 11)
    var sum: UInt64 = UInt64(truncatingIfNeeded: style.pointee.references?.digest ?? 0)
    sum &+= weigh(0, 0x5BD1_E995, 0x27D4_EB2F) &+ weigh(1, 0x1656_67B1, 0x7FEB_352D)
    sum &+= weigh(2, 0x2C1B_3C6D, 0x297A_2D39) &+ weigh(3, 0x68E3_1DA5, 0x1B87_3593)
    sum &+= weigh(4, 0x45D9_F3B7, 0x735A_2D97) &+ weigh(5, 0x21F0_AAAD, 0x3184_8BAB)
    sum &+= weigh(6, 0x4CF5_AD43, 0x61C8_8647) &+ weigh(7, 0x38B3_4AE5, 0x52DC_E729)
    sum &+= weigh(8, 0x6C07_8965, 0x19F3_4A71) &+ weigh(9, 0x41C6_4E6D, 0x5851_F42D)
    sum &+= weigh(10, 0x7A64_6E4D, 0x2545_F491)
    return UInt32(truncatingIfNeeded: ((sum ^ sum &>> 32) &* 0x9E37_79B9_7F4A_7C15) &>> 32)
  }

  @inline(__always) private func weigh(_ block: Int, _ low: UInt64, _ high: UInt64) -> UInt64 {
    self[block].x &* low &+ self[block].y &* high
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
