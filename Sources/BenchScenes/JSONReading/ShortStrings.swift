/// Remembers the short strings of a file. The same few keys and keywords make up most of a scene, and finding one
/// again costs far less than decoding it.
struct ShortStrings {
  struct Entry {
    /// The string's bytes, after a leading 1 that tells its length.
    fileprivate var code: (high: UInt64, low: UInt64) = (0, 0)
    var text: String = ""
    var lowercased: String = ""
  }

  static let byteLimit: Int = 15

  /// Each string has one slot, and takes it over from any other string that was there.
  private var slots: [Entry] = Array(repeating: Entry(), count: 1024)

  /// `bytes` stand between a pair of quotes, and are at most `byteLimit`.
  mutating func entry(for bytes: Span<UInt8>) throws -> Entry {
    var code: (high: UInt64, low: UInt64) = (0, 1)
    for index in bytes.indices {
      code = (code.high << 8 | code.low >> 56, code.low << 8 | UInt64(bytes[index]))
    }
    let folded: UInt64 = code.low ^ code.low >> 61 ^ code.high << 3
    let slot: Int = Int((folded &* 0x9E37_79B9_7F4A_7C15) >> 54)
    if slots[slot].code != code {
      let text: String = try JSONScalars.string(bytes)
      slots[slot] = Entry(code: code, text: text, lowercased: text.lowercased())
    }
    return slots[slot]
  }
}
