/// Hashes and compares styles by their bytes, 16 at a time. That is several times faster than visiting 50 properties.
///
/// Invariant: a `FlexStyle` holds no references and has no padding, so its bytes say all about it. Every read lies
/// within its size.
extension FlexStyle {
  private typealias Block = SIMD2<UInt64>
  private static var blockCount: Int { MemoryLayout<FlexStyle>.size / 16 }

  /// Fletcher's checksum, whose second sum depends on where in the style a value stands.
  @inline(__always) var hashOfBytes: UInt32 {
    withUnsafeBytes(of: self) { bytes in
      var (sum, sumOfSums): (Block, Block) = (Block(Self.tail(of: bytes), 0), .zero)
      for index in 0..<Self.blockCount {
        sum &+= Self.block(index, of: bytes)
        sumOfSums &+= sum
      }
      let first: (high: UInt64, low: UInt64) = sum.x.multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
      let second: (high: UInt64, low: UInt64) = sum.y.multipliedFullWidth(by: 0xC2B2_AE3D_27D4_EB4F)
      let mixed: (high: UInt64, low: UInt64) = (first.high ^ second.low ^ sumOfSums.x)
        .multipliedFullWidth(by: first.low ^ second.high ^ sumOfSums.y)
      return UInt32(truncatingIfNeeded: mixed.high ^ mixed.low)
    }
  }

  @inline(__always) func hasSameBytes(as other: FlexStyle) -> Bool {
    withUnsafeBytes(of: self) { first in
      withUnsafeBytes(of: other) { second in
        var difference: Block = .zero
        for index in 0..<Self.blockCount {
          difference |= Self.block(index, of: first) ^ Self.block(index, of: second)
        }
        return difference.x | difference.y == 0 && Self.tail(of: first) == Self.tail(of: second)
          && (MemoryLayout<FlexStyle>.size % 16 <= 8 || first.suffix(8).elementsEqual(second.suffix(8)))
      }
    }
  }

  @inline(__always) private static func block(_ index: Int, of bytes: UnsafeRawBufferPointer) -> Block {
    bytes.loadUnaligned(fromByteOffset: index &* 16, as: Block.self)
  }

  /// Up to 8 of the bytes that follow the last whole block.
  @inline(__always) private static func tail(of bytes: UnsafeRawBufferPointer) -> UInt64 {
    var word: UInt64 = 0
    for offset in 0..<min(MemoryLayout<FlexStyle>.size % 16, 8) {
      word |= UInt64(bytes[blockCount &* 16 &+ offset]) &<< (8 &* offset)
    }
    return word
  }
}
