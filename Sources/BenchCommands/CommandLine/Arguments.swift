import BenchSupport
import Foundation

/// The words after a subcommand. An option that takes one value keeps the last, so a wrapper can set defaults.
struct Arguments {
  private(set) var operands: [String] = []
  private var given: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws {
    var rest: ArraySlice<String> = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let parts: [Substring] = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard let option = command.options.first(where: { "--\($0.name)" == parts[0] }) else {
        throw UserError.unknown(
          "option", String(parts[0]), known: command.options.map { "--\($0.name)" } + ["--help"])
      }
      var value: String? = parts.count > 1 ? String(parts[1]) : nil
      if option.value == nil {
        guard value == nil else { throw UserError("--\(option.name) takes no value.") }
      } else {
        if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
        guard value?.isEmpty == false else {
          throw UserError("--\(option.name) needs a value: \(option.usage).")
        }
      }
      given[option.name, default: []].append(value ?? "")
    }
    if command.operands == nil, let stray = operands.first {
      throw UserError("'\(command.name)' takes only options, not '\(stray)'. For example: \(command.example)")
    }
  }

  /// These arguments with each operand as one more value of `option`.
  func takingOperands(as option: Option) -> Arguments {
    var result: Arguments = self
    for operand in operands { result.given[option.name, default: []].append(operand) }
    return result
  }

  /// These arguments with other values for `option`, or without it.
  func replacing(_ option: Option, with values: [String]?) -> Arguments {
    var result: Arguments = self
    result.given[option.name] = values
    return result
  }

  func has(_ option: Option) -> Bool { given[option.name] != nil }

  func value(of option: Option) -> String? { given[option.name]?.last }

  /// Every value of a repeated option.
  func values(of option: Option) -> [String] { values(ofOptionNamed: option.name) }

  func values(ofOptionNamed name: String) -> [String] { given[name] ?? [] }

  func required(_ option: Option) throws -> String {
    guard let value = value(of: option) else { throw UserError("\(option.usage) is required.") }
    return value
  }

  /// The items of every value, split at commas, each once; `nil` when the option is absent.
  func list(of option: Option) throws -> [String]? {
    guard has(option) else { return nil }
    let items: [String] = values(of: option).flatMap { $0.split(separator: ",") }
      .map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
    guard !items.isEmpty else { throw UserError("--\(option.name) needs a value: \(option.usage).") }
    return items.uniqued()
  }

  func integer(of option: Option, in range: ClosedRange<Int>) throws -> Int? {
    try value(of: option).map { try Self.integer($0, of: option, in: range) }
  }

  func integers(of option: Option, in range: ClosedRange<Int>) throws -> [Int]? {
    try list(of: option)?.map { try Self.integer($0, of: option, in: range) }.uniqued()
  }

  /// A number above 0 and at most `limit`. `unit` may follow it, as in `390px` or `30s`.
  func positiveNumber(of option: Option, upTo limit: Double, unit: String) throws -> Double? {
    guard let text = value(of: option) else { return nil }
    guard let number = Double(text.hasSuffix(unit) ? text.dropLast(unit.count) : text[...]), number > 0,
      number <= limit
    else {
      throw UserError("--\(option.name) takes a number above 0 and at most \(Int(limit)), not '\(text)'.")
    }
    return number
  }

  /// The choice that the value names, in any letter case.
  func choice<Choice>(of option: Option, among choices: [Choice], name: (Choice) -> String) throws -> Choice?
  {
    try value(of: option).map { try choices.named($0, as: option.name, by: name) }
  }

  private static func integer(_ text: String, of option: Option, in range: ClosedRange<Int>) throws -> Int {
    guard let number = Int(text), range.contains(number) else {
      throw UserError(
        "--\(option.name) takes a whole number from \(range.lowerBound) to the limit of \(range.upperBound), not '\(text)'."
      )
    }
    return number
  }
}

extension Array {
  /// The item with a name, in any letter case. `what` is what the error calls it.
  func named(_ word: String, as what: String, by name: (Element) -> String) throws -> Element {
    guard let found = first(where: { name($0).lowercased() == word.lowercased() }) else {
      throw UserError.unknown(what, word, known: map(name))
    }
    return found
  }
}
