import Foundation

/// Recognises the text that releases up to 0.2.0 wrote into regions, which has no checksum, by its wording.
struct UnsealedText {
  /// The rest of a sentence. A full stop inside it, as in a version, has no space after it.
  private static let rest: String = #"(?:[^.]|\.\S)*+\."#
  private static let phases: String =
    "(build|layout|resize|revisit|edit|rebind|read|teardown|total|scroll|drag|transition|rotate|rescale)"

  let part: RegionRequest.Part
  /// Whether the marker or the command gives a title, which stands in bold on the first line.
  let hasTitle: Bool
  /// The region's new text. Nothing is lost with a line whose words it has too.
  let replacement: String
  /// Whether the file at an image's address was made by someone else.
  let isForeignPicture: (_ address: String) -> Bool

  /// The position of the first line that no release would have written. `lines` has no empty ones.
  func firstForeignLine(in lines: [String]) -> Int? {
    let kept: Set<[String]> = Set(
      replacement.split(separator: "\n").map { RegionContent.words(of: String($0)) })
    var isInOwnTable: Bool = false
    return lines.indices.first { index in
      let line: String = lines[index]
      func matches(_ patterns: [String]) -> Bool {
        patterns.contains { line.range(of: "^(?:\($0))$", options: .regularExpression) != nil }
      }
      if line.hasPrefix("|") {
        let isHeader: Bool = index + 1 < lines.count && lines[index + 1].allSatisfy("|-: ".contains)
        if isHeader {
          isInOwnTable = matches(tableHeaders.map { #"\| *\#($0)"#.replacing(" | ", with: #" *\| *"#) })
        }
        return !isInOwnTable
      }
      isInOwnTable = false
      if [.chart, .page, .flame].contains(part), let image = line.wholeMatch(of: /!\[.*\]\((\S+\.svg)\)/) {
        return isForeignPicture(String(image.1))
      }
      let words: [String] = RegionContent.words(of: line)
      let title: [String] = hasTitle && index == 0 ? [#"\*\*.*\*\*"#] : []
      return
        !(!words.isEmpty && kept.contains(words)
        || matches(title + [#"<sub>.* · LayoutBench .*</sub>"#] + prose))
    }
  }

  /// Patterns for what follows a header's first `|`.
  private var tableHeaders: [String] {
    switch part {
    case .summary: ["engine | rank | .*"]
    case .times: ["scene | .*"]
    case .winners: ["(scene|phase, over [^|]*) | fastest | against | .*"]
    case .suites: ["suite | engine | speed | .*"]
    case .support: ["(scene|feature) | .*"]
    case .scene: ["engine | rank | .*", #"engine(?: | \#(Self.phases))+ *\|"#, "scroll | threads | .*"]
    default: []
    }
  }

  /// Patterns for whole paragraphs and list items.
  private var prose: [String] {
    let rest: String = Self.rest
    let skipped: String = "- Left out (of the mean|of the speeds on|by request)\(rest)"
    switch part {
    case .summary:
      return [
        #"\*\*.*(is fastest on|tie on|is ranked|No winner on|No overall winner).*\*\* "#
          + "(On \\d|As the geometric mean|None has|No other engine|Compare them)\(rest)",
        skipped, "- (The reference|This was a debug build|The run was interrupted|This is shard) ?\(rest)",
        "- [0-9, and]+ threads are more than \(rest)", "- On .* even the control gained \(rest) \(rest)",
        "- .*: (differs|crashed|timeout) on \(rest)",
      ]
    case .times: return ["Time for \(Self.phases) at .*; the fastest are bold\\."]
    case .suites:
      return [
        "Speed on \(Self.phases) compared with .* had every frame right\\.", skipped,
        #"- (!|\?|\\\*) (This speed includes|Compared with) \#(rest)( Run with --referee \#(rest))?"#,
        "- (The figures for .* are from another run,|On .* has no time, so) \(rest)",
      ]
    case .notes:
      let engines: [String] =
        ["manual", "flow", "snapshot", "flex", "floor", "yoga", "kiwi"]
        + replacement.matches(of: #/(?m)^- ([^:\n]+): /#).map {
          NSRegularExpression.escapedPattern(for: String($0.1))
        }
      return [
        "Times are for one pass over the scene\(rest)( (95% is|A rank such|The other figures|A threads column|"
          + "A processes column|It shows what|The row) \(rest))*",
        "- (\(engines.joined(separator: "|"))): .*",
      ]
    case .machine:
      return ["Measured on: .* · LayoutBench \(rest)( (Engines:|Frames|The harness translated) \(rest))*"]
    case .scene:
      return [
        "[0-9,]+ cells?, [0-9,]+ nodes?, width \(rest) \(rest)",
        "- .*: (at [0-9, and]+ threads?, )?(unsupported|unchecked|differs|crashed|timeout|not ranked|"
          + "memory is unavailable|leaks [0-9]|no referee checked|lacks the edits|measured text in).*",
      ]
    default: return []
    }
  }
}
