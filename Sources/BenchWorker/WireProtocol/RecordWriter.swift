/// Writes records, and the strings between them.
struct RecordWriter: FieldCoder {
  private(set) var bytes: [UInt8] = []
  /// The words of the open record so far, and how many of them are written. Zeros wait until another word follows.
  private var wordCount: UInt32 = 0
  private var writtenCount: UInt32 = 0

  @inline(__always) mutating func code(_ word: inout UInt32) {
    wordCount += 1
    if word != 0 { putAfterZeros(word) }
  }

  mutating func record(_ fields: (inout RecordWriter) -> Void) {
    // The count comes first and is known last. It nearly always takes one byte.
    let start: Int = bytes.count
    bytes.append(0)
    (wordCount, writtenCount) = (0, 0)
    fields(&self)
    if writtenCount < 0x80 {
      bytes[start] = UInt8(writtenCount)
    } else {
      var count: RecordWriter = RecordWriter()
      count.put(writtenCount)
      bytes.replaceSubrange(start...start, with: count.bytes)
    }
  }

  /// Repeats the bytes that an earlier call of `record` gave.
  mutating func append(record: [UInt8]) { bytes += record }

  mutating func write(_ string: String) {
    put(UInt32(string.utf8.count))
    bytes += string.utf8
  }

  mutating func removeAll() { bytes.removeAll(keepingCapacity: true) }

  private mutating func putAfterZeros(_ word: UInt32) {
    for _ in writtenCount + 1..<wordCount { bytes.append(0) }
    put(word)
    writtenCount = wordCount
  }

  private mutating func put(_ word: UInt32) {
    var rest: UInt32 = word
    while rest >= 0x80 {
      bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
      rest >>= 7
    }
    bytes.append(UInt8(rest))
  }
}
