import Foundation

extension [String] {
  /// These words as one command that can be pasted into a shell.
  var shellCommand: String {
    map { word in
      // By scalar, since a combining mark must not hide the quote before it.
      let isPlain: Bool = word.unicodeScalars.allSatisfy {
        $0.isASCII && CharacterSet.alphanumerics.contains($0) || "-_./,+:%".unicodeScalars.contains($0)
      }
      return isPlain && !word.isEmpty
        ? word : "'\(word.replacingOccurrences(of: "'", with: #"'\''"#, options: .literal))'"
    }.joined(separator: " ")
  }
}
