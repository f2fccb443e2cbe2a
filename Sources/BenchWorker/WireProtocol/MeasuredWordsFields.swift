import LayoutEngine

extension FieldCoder {
  /// The first field is the number of words plus one. A string has 0 there, which adds no byte to its record.
  mutating func code(_ run: inout MeasuredWords?) {
    var countPlusOne: Int = run.map { $0.words.count + 1 } ?? 0
    code(whole: &countPlusOne)
    guard countPlusOne > 0 else { return }
    let blank: MeasuredWords.Word = MeasuredWords.Word(width: 0, space: 0, above: 0, below: 0)
    var words: [MeasuredWords.Word] = run?.words ?? Array(repeating: blank, count: countPlusOne - 1)
    for index in words.indices {
      code(&words[index].width)
      code(&words[index].space)
      code(&words[index].above)
      code(&words[index].below)
      code(&words[index].startsLine)
    }
    run = MeasuredWords(words)
  }
}
