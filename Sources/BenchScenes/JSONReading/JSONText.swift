import Foundation

extension Float {
  /// The shortest digits that read back as this number, without a needless `.0`.
  package var written: String { abs(self) < 1e9 && self == rounded() ? String(Int(self)) : description }

  /// This fraction as a percentage, with enough digits to read back as the same number.
  var writtenAsPercentage: String {
    let short: String = Float((Double(description) ?? 0) * 100).written
    return (WrittenSize(short + "%").fraction(in: .signed) == self ? short : "\(Double(self) * 100)") + "%"
  }
}

extension String {
  /// This text as a JSON string.
  package var quoted: String {
    let isPlain: Bool = utf8.allSatisfy { $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }
    if isPlain { return "\"\(self)\"" }
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    // Encoding a string cannot fail.
    return String(decoding: (try? encoder.encode(self)) ?? Data(), as: UTF8.self)
  }
}

extension Data {
  /// A JSON object of `members` and then `cells` and any `steps`, one a line, so that such files are easy to search and compare.
  init(jsonMembers members: [String], cellCount: Int, steps: [String] = [], cell: (Int) -> String) {
    self.init("{\(members.joined(separator: ", ")), \"cells\": [".utf8)
    for index in 0..<cellCount { append(Data(((index == 0 ? "\n" : ",\n") + cell(index)).utf8)) }
    if !steps.isEmpty { append(Data("\n], \"steps\": [\n\(steps.joined(separator: ",\n"))".utf8)) }
    append(Data("\n]}\n".utf8))
  }
}
