/// Either writes the fields of a record or reads them, so that one list of fields serves for both.
///
/// A record is a count and that many variable-length words; zeros at its end are left out. A new field therefore
/// goes last, with zero for its default, and changes no byte of the scenes that do not use it.
protocol FieldCoder {
  mutating func code(_ word: inout UInt32)
}

extension FieldCoder {
  /// A round number has zeros in its low bytes. Swapping the bytes makes it a small word, which is short.
  mutating func code(_ number: inout Float) {
    var word: UInt32 = number.bitPattern.byteSwapped
    code(&word)
    number = Float(bitPattern: word.byteSwapped)
  }

  mutating func code<Whole: FixedWidthInteger>(whole: inout Whole) {
    var word: UInt32 = UInt32(clamping: whole)
    code(&word)
    whole = Whole(clamping: word)
  }

  mutating func code<Choice: RawRepresentable<UInt8>>(choice: inout Choice) {
    var raw: UInt8 = choice.rawValue
    code(whole: &raw)
    choice = Choice(rawValue: raw) ?? choice
  }

  mutating func code(_ flag: inout Bool) {
    var word: UInt32 = flag ? 1 : 0
    code(&word)
    flag = word != 0
  }

  mutating func code(signed number: inout Int32) {
    var word: UInt32 = UInt32(bitPattern: number)
    code(&word)
    number = Int32(bitPattern: word)
  }

  /// Codes a value as its position among `choices`.
  mutating func code<Choice: Equatable>(_ choice: inout Choice, among choices: [Choice]) {
    var position: Int = choices.firstIndex(of: choice) ?? 0
    code(whole: &position)
    if position < choices.count { choice = choices[position] }
  }

  /// Codes a count and then the items. A reader reads each item over a copy of `blank`.
  mutating func code<Item>(list: inout [Item], blank: Item, each: (inout Self, inout Item) -> Void) {
    var count: Int = list.count
    code(whole: &count)
    if count != list.count { list = Array(repeating: blank, count: count) }
    for index in list.indices { each(&self, &list[index]) }
  }

  /// Codes a short string inside a record, one word for each byte.
  mutating func code(_ string: inout String) {
    var bytes: [UInt8] = Array(string.utf8)
    code(list: &bytes, blank: 0) { $0.code(whole: &$1) }
    string = String(decoding: bytes, as: UTF8.self)
  }
}
