import BenchSupport
import Foundation

/// Reads what a `RecordWriter` of this or another build wrote. The bytes must outlive it.
///
/// Invariant: `position` may pass the end of bytes that were cut short, so every access checks it.
struct RecordReader: FieldCoder {
  private static var hashFactor: UInt64 { 0x9E37_79B9_7F4A_7C15 }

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
  fileprivate func peekRecord() -> (range: Range<Int>, hash: UInt64) {
    var ahead: RecordReader = self
    var left: UInt32 = ahead.take()
    var end: Int = ahead.position
    var hash: UInt64 = UInt64(left)
    // A word ends at each byte below 0x80, so eight bytes end at most eight words.
    while left >= 8, end + 8 <= bytes.count {
      let eight: UInt64 = bytes.loadUnaligned(fromByteOffset: end, as: UInt64.self)
      hash = (hash ^ hash >> 32 ^ eight) &* Self.hashFactor
      left &-= UInt32(truncatingIfNeeded: (~eight & 0x8080_8080_8080_8080).nonzeroBitCount)
      end &+= 8
    }
    while left > 0, end < bytes.count {
      hash = hash &* 33 &+ UInt64(bytes[end])
      left &-= bytes[end] < 0x80 ? 1 : 0
      end &+= 1
    }
    return (left == 0 && end <= bytes.count ? position..<end : 0..<0, (hash ^ hash >> 32) &* Self.hashFactor)
  }

  /// Moves past the `next` record if it has the bytes of an `earlier` one. Both ranges come from `peekRecord()`.
  fileprivate mutating func skip(_ next: Range<Int>, ifEqualTo earlier: Range<Int>) -> Bool {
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

/// What recent records of one reader were decoded to. A feed repeats a few dozen nodes and styles up to millions of
/// times, and recognising a record costs far less than decoding it.
struct RecentRecords<Value> {
  /// Each record has one of 1,024 places, and takes it over from any other record that was there.
  private var places: [(record: Range<Int>, value: Value)]

  /// `blank` only fills the empty places.
  init(blank: Value) { places = Array(repeating: (0..<0, blank), count: 1 << 10) }

  /// The value of the next record. `decode` reads it, unless it is a recent one.
  mutating func read(from reader: inout RecordReader, decode: (inout RecordReader) throws -> Value) rethrows
    -> Value
  {
    let (record, hash): (Range<Int>, UInt64) = reader.peekRecord()
    let place: Int = Int(hash >> 54)
    if !reader.skip(record, ifEqualTo: places[place].record) { places[place] = (record, try decode(&reader)) }
    return places[place].value
  }
}
