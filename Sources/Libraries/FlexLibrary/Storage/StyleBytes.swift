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
    var sum: UInt64 = UInt64(truncatingIfNeeded: style.pointee.references?.digest ?? 0)
    for index in 0..<Self.allBlocks {
      let place: UInt64 = UInt64(truncatingIfNeeded: 2 &* index)
      sum &+= self[index].x &* Self.factor(at: place &+ 1) &+ self[index].y &* Self.factor(at: place &+ 2)
    }
    return UInt32(truncatingIfNeeded: ((sum ^ sum &>> 32) &* Self.goldenRatio) &>> 32)
  }

  @_transparent private static var goldenRatio: UInt64 { 0x9E37_79B9_7F4A_7C15 }

  /// An odd number of 31 bits, which the compiler works out and puts into the instruction.
  @inline(__always) private static func factor(at place: UInt64) -> UInt64 {
    let spread: UInt64 = place &* goldenRatio
    return (spread &* spread) &>> 33 | 1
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
