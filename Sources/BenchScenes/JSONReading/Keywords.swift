/// The words that a key takes, for reading and for writing. A value that has several words is written as the first.
struct Keywords<Value: Equatable & Sendable>: Sendable {
  /// What messages call such a word.
  let subject: String
  let names: [String]
  let values: [Value]

  init(_ pairs: KeyValuePairs<String, Value>) {
    subject = "value"
    names = pairs.map(\.key)
    values = pairs.map(\.value)
  }

  subscript(name: String) -> Value? {
    guard let index = names.index(ofWord: name) else { return nil }
    return values[index]
  }

  func name(of value: Value) -> String { names[values.firstIndex(of: value) ?? 0] }
}

extension Keywords where Value: CaseIterable {
  /// For an enum whose cases are spelled as in the files.
  init(casesOf subject: String) {
    self.subject = subject
    values = Array(Value.allCases)
    names = values.map { "\($0)" }
  }
}

extension [String] {
  func index(ofWord word: String) -> Int? { indices.first { self[$0].hasSameBytes(as: word) } }
}
