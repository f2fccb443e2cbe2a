import Basics
import Foundation

/// Reads what a `RecordWriter` of this or another build wrote. The bytes must outlive it.
///
/// Invariant: `position` may pass the end of bytes that were cut short, so every access checks it.
struct RecordReader: FieldCoder {
  private let bytes: UnsafeRawBufferPointer
  private var position: Int = 0
  private var wordsLeft: UInt32 = 0

  init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

  var shareRead: Double { Double(position) / Double(bytes.count) }

  @inline(__always) mutating func code(_ word: inout UInt32) {
    guard wordsLeft > 0 else {
      word = 0
      return
    }
    wordsLeft -= 1
    word = take()
  }

  mutating func record(_ fields: (inout RecordReader) -> Void) throws {
    wordsLeft = take()
    fields(&self)
    guard position <= bytes.count else { throw UserError("the scene's temporary file was cut short") }
    guard wordsLeft == 0 else { throw UserError("the scene uses keys that this build does not know") }
  }

  /// Where the next record lies, and a hash of its bytes. The range is empty if the record is cut short.
  func peekRecord() -> (range: Range<Int>, hash: UInt32) {
    var ahead: RecordReader = self
    var left: UInt32 = ahead.take()
    var end: Int = ahead.position
    var hash: UInt32 = left
    while left > 0, end < bytes.count {
      hash = hash &* 33 &+ UInt32(bytes[end])
      left &-= bytes[end] < 0x80 ? 1 : 0
      end &+= 1
    }
    return (left == 0 && end <= bytes.count ? position..<end : 0..<0, (hash &* 0x9E37_79B9) >> 16)
  }

  /// Moves past the `next` record if it has the bytes of an `earlier` one. Both ranges come from `peekRecord()`.
  mutating func skip(_ next: Range<Int>, ifEqualTo earlier: Range<Int>) -> Bool {
    guard !next.isEmpty, next.count == earlier.count, let start = bytes.baseAddress,
      memcmp(start + next.lowerBound, start + earlier.lowerBound, next.count) == 0
    else { return false }
    position = next.upperBound
    return true
  }

  mutating func readString() -> String {
    let count: Int = Int(take())
    let range: Range<Int> = (position..<position + count).clamped(to: bytes.indices)
    position += count
    return String(decoding: UnsafeRawBufferPointer(rebasing: bytes[range]), as: UTF8.self)
  }

  @inline(__always) private mutating func take() -> UInt32 {
    var word: UInt32 = 0
    var shift: UInt32 = 0
    while true {
      let byte: UInt8 = position < bytes.count ? bytes[position] : 0
      position &+= 1
      word |= UInt32(byte & 0x7F) &<< shift
      shift &+= 7
      if byte < 0x80 { return word }
    }
  }
}
