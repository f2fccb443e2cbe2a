import BenchResults
import BenchSupport
import Foundation

/// What a marker asks for, as in `chart overall engine=yoga,flex title="Flexbox engines" folder=images`.
struct RegionRequest {
  enum Part: String, CaseIterable {
    case summary, leads, times, winners, suites, support, notes, machine, scene, chart, page, flame
  }

  private enum Key: String, CaseIterable {
    case engine, scene, reference, title, phase, results, folder, file, width
    case skipScene = "skip-scene"
    case text
  }

  let part: Part
  /// Which scene or chart, or the profile's file.
  let subject: String
  private var values: [Key: [String]] = [:]

  /// The results files and folders that this region shows, relative to the document. Empty for the command's own.
  var results: [String] { list(.results) ?? [] }
  /// Where charts are saved, relative to the document.
  var folder: String { values[.folder]?.last ?? "charts" }
  var width: Double? { values[.width]?.last.flatMap(Double.init) }
  /// The file name that the marker chose for its chart.
  var file: String? { values[.file]?.last }

  init(_ text: String) throws {
    var words: [String] = []
    var rest: ArraySlice<String> = try Self.words(of: text)[...]
    while let word = rest.popFirst() {
      // An option may also be spelled as on the command line: `--engine a,b`.
      let isFlag: Bool = word.hasPrefix("--")
      let sides: [Substring] = word.dropFirst(isFlag ? 2 : 0).split(
        separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard isFlag || sides.count == 2, let key = Key(rawValue: String(sides[0])) else {
        words.append(word)
        continue
      }
      let value: String = sides.count == 2 ? String(sides[1]) : rest.popFirst() ?? ""
      guard value.contains(where: { $0 != "," && !$0.isWhitespace }) else {
        throw UserError("\(key.rawValue)= needs a value.")
      }
      values[key, default: []].append(value)
    }
    guard let part = words.first.flatMap(Part.init) else {
      throw UserError.unknown("region", words.first ?? "", known: Part.allCases.map(\.rawValue))
    }
    self.part = part
    subject = words.dropFirst().joined(separator: " ")
    try validate(otherWords: Array(words.dropFirst()))
  }

  /// The command's options, with those that the marker gives replaced.
  func options(over defaults: ReportOptions) throws -> ReportOptions {
    var options: ReportOptions = defaults
    if let name = values[.phase]?.last {
      guard let phase = Phase(rawValue: name) else {
        throw UserError.unknown("phase", name, known: Phase.allCases.map(\.rawValue))
      }
      options.phase = phase
    }
    options.engines = values[.engine] ?? defaults.engines
    options.texts = values[.text] ?? defaults.texts
    options.scenes = values[.scene] ?? defaults.scenes
    options.skippedScenes = values[.skipScene] ?? defaults.skippedScenes
    options.reference = values[.reference]?.last ?? defaults.reference
    options.title = values[.title]?.last ?? defaults.title
    return options
  }

  /// The name of a picture's file. Markers with different options get different files, even in different
  /// documents, because the name includes a hash of the options.
  func fileName(of picture: String) -> String {
    if let file { return file }
    let shaping: [String] = Key.allCases.filter { ![.phase, .folder].contains($0) }.compactMap { key in
      values[key].map { "\(key.rawValue)=\($0.joined(separator: ","))" }
    }
    let fnv1a: UInt32 = shaping.joined(separator: " ").utf8.reduce(2_166_136_261) {
      ($0 ^ UInt32($1)) &* 16_777_619
    }
    let parts: [String?] = [
      picture, values[.phase]?.last, shaping.isEmpty ? nil : String(format: "%08x", fnv1a), "svg",
    ]
    return parts.compactMap(\.self).joined(separator: ".")
  }

  private func list(_ key: Key) -> [String]? {
    values[key]?.flatMap { $0.split(separator: ",") }.map { $0.trimmingCharacters(in: .whitespaces) }
  }

  private func validate(otherWords: [String]) throws {
    // A scene's title can be any text, so only for other parts is `a=b` surely meant as an option.
    if part != .scene, let stray = otherWords.first(where: { $0.contains("=") || $0.hasPrefix("--") }) {
      throw UserError.unknown(
        "option", String(stray.drop { $0 == "-" }.prefix { $0 != "=" }), known: Key.allCases.map(\.rawValue))
    }
    let takesSubject: Bool = [.scene, .chart, .flame].contains(part)
    if takesSubject, subject.isEmpty { throw UserError("'\(part)' needs a name after it.") }
    if !takesSubject, !subject.isEmpty {
      throw UserError(
        "'\(part)' takes only options such as phase=PHASE, not '\(subject)'. Put a value with spaces in quotes."
      )
    }
    if part == .flame,
      let other = Key.allCases.first(where: { values[$0] != nil && $0 != .folder && $0 != .file })
    {
      throw UserError("'flame' takes only folder= and file=, not \(other.rawValue)=.")
    }
    if folder.hasPrefix("/") {
      throw UserError("folder= needs a path from the document's own folder, such as folder=docs/charts.")
    }
    if let file, file.contains("/") || !file.hasSuffix(".svg") {
      throw UserError(
        "file= needs a name that ends in .svg, such as file=feeds.svg. Use folder= for its folder.")
    }
    if let text = values[.width]?.last, Int(text).map(Chart.widths.contains) != true {
      throw UserError(
        "width= takes a number of pixels from \(Chart.widths.lowerBound) to \(Chart.widths.upperBound), not '\(text)'."
      )
    }
  }

  /// Splits at spaces. An option's value may be in single or double quotes, which keep its spaces.
  private static func words(of text: String) throws -> [String] {
    var words: [String] = []
    var rest: Substring = text.drop(while: \.isWhitespace)
    while !rest.isEmpty {
      let key: Substring = rest.prefixMatch(of: /[a-z-]+=/)?.0 ?? ""
      let isValue: Bool = !key.isEmpty || words.last?.wholeMatch(of: /--[a-z-]+/) != nil
      rest = rest.dropFirst(key.count)
      var value: Substring = rest.prefix { !$0.isWhitespace }
      if isValue, let quote = rest.first, quote == "\"" || quote == "'" {
        value = rest.dropFirst().prefix { $0 != quote }
        guard value.endIndex < rest.endIndex else {
          throw UserError("the quote in \(key)\(rest) is not closed.")
        }
        rest = rest.dropFirst(2)
      }
      words.append(String(key + value))
      rest = rest.dropFirst(value.count).drop(while: \.isWhitespace)
    }
    return words
  }
}
