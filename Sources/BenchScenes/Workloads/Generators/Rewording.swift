import BenchSupport

/// Gives a text other words of about the same lengths, keeping its spaces, line breaks and punctuation.
enum Rewording {
  /// The words that the generators use, by their number of letters.
  private static let vocabulary: [Int: [String]] = Dictionary(
    grouping: Phrases.topics + Phrases.adjectives + Phrases.nouns + ["a", "I", "at", "by", "in", "on", "to"],
    by: \.count)

  private enum Class {
    case latin, digit, otherScript, kept
  }

  static func reworded(_ text: String, using random: inout SeededRandom) -> String {
    var result: String = ""
    var rest: Substring = text[...]
    while let first = rest.first {
      let kind: Class = classify(first)
      let run: Substring = rest.prefix { classify($0) == kind }
      rest = rest[run.endIndex...]
      switch kind {
      case .latin: result += word(like: run, using: &random)
      case .digit: result += run.map { _ in String(random.int(in: 1...9)) }.joined()
      // The vocabulary is English, so a word of another script gets its own letters in a new order.
      case .otherScript: result += random.shuffled(Array(run))
      case .kept: result += run
      }
    }
    return result
  }

  private static func classify(_ character: Character) -> Class {
    guard let ascii = character.asciiValue else { return character.isLetter ? .otherScript : .kept }
    switch Unicode.Scalar(ascii) {
    case "a"..."z", "A"..."Z": return .latin
    case "0"..."9": return .digit
    default: return .kept
    }
  }

  private static func word(like old: Substring, using random: inout SeededRandom) -> String {
    guard let words = vocabulary[max(1, old.utf8.count + random.int(in: -1...1))] else {
      return String(random.shuffled(Array(old)))
    }
    let word: String = random.pick(words)
    return old.first?.isUppercase == true ? word.prefix(1).uppercased() + word.dropFirst() : word
  }
}
