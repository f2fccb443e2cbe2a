/// What lists a box is in, and which it has. Unlike its findings, these outlast a survey.
struct BoxMarks: OptionSet {
  private(set) var rawValue: UInt8

  @_transparent init(rawValue: UInt8) { self.rawValue = rawValue }

  /// The box has a note in its container's `ChangeLog`.
  @_transparent static var isInLog: BoxMarks { BoxMarks(rawValue: 0x80) }
  /// It has such a note, and the container has to size and place it anew.
  @_transparent static var isMisplaced: BoxMarks { BoxMarks(rawValue: 0x40) }
  @_transparent static var isInJournal: BoxMarks { BoxMarks(rawValue: 0x20) }
  @_transparent static var hasLog: BoxMarks { BoxMarks(rawValue: 0x10) }

  /// A number up to 15, which shares the byte so that a record stays small.
  var count: UInt8 {
    @_transparent get { rawValue & 0x0F }
    @_transparent set { rawValue = rawValue & 0xF0 | newValue }
  }

  @inline(__always) mutating func insert(_ marks: BoxMarks, if condition: Bool) {
    rawValue |= condition ? marks.rawValue : 0
  }
}
