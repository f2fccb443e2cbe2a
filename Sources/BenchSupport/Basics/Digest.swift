/// A 64-bit fingerprint that is the same on every platform. It detects changes, not forgeries.
@usableFromInline package struct Digest: Hashable, Sendable {
  @usableFromInline var state: UInt64 = 0xCBF2_9CE4_8422_2325

  package init() {}

  /// FNV-1a's step, then a shift that carries the high bits of wide values down.
  @inlinable package mutating func add(_ value: UInt64) {
    state = (state ^ value) &* 0x100_0000_01B3
    state ^= state >> 32
  }

  package mutating func add(bytes: [UInt8]) {
    for byte in bytes { add(UInt64(byte)) }
  }

  package var value: UInt64 { state }

  package var text: String {
    let digits: String = String(state, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }
}
