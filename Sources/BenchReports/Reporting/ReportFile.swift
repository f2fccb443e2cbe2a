import BenchSupport
import Foundation

/// Keeps a report or a chart from replacing a file that is not one.
package enum ReportFile {
  /// Throws if the file at `path` holds anything but an earlier report or chart. `advice` ends the message.
  package static func refuseReplacingOthers(at path: String, advice: String) throws {
    guard let data = FileLocation(path).contents, !path.hasPrefix("/dev/"), !path.hasPrefix("/proc/") else {
      return
    }
    let text: String = String(decoding: data, as: UTF8.self)
    if text.range(of: #"<!--\s*/?layoutbench"#, options: .regularExpression) != nil {
      throw UserError(
        "'\(path)' is a document with marked regions, and would be replaced whole. To fill them, use "
          + "'report --update'. \(advice)")
    }
    guard data.starts(with: [0x89] + "PNG".utf8) || isReport(text) else {
      throw UserError(
        "'\(path)' is not a report or chart that layoutbench wrote, and would be replaced. \(advice)")
    }
  }

  /// Each pattern fits one format, as every release wrote it.
  private static func isReport(_ text: String) -> Bool {
    let patterns: [String] = [
      #"\A[\s\[\]{}]*\z"#,
      #"\A<svg xmlns=[^>]*>(\s*<(title|desc)>[^<]*</\2>)*\s*<style>[^<]*\.f-paper\{"#,
      #"\A<!doctype html>[\s\S]*?<nav aria-label="Sections"><b>LayoutBench</b>"#,
      #"\A# [\s\S]*\nMeasured on: [^\n]* · LayoutBench [^\n]*\s*\z"#,
      #"\A(?![#<])[\s\S]*?·\s+LayoutBench\s+\S+\s+·"#,
      #"(Scores|Counts)\s+that\s+layoutbench\s+(check\s+gave|baseline\s+took)(?:[^\n]|\n  )*\s*\z"#,
      #"\Ascene,engine,phase,"#,
      #"\A[\[{][\s\S]*?("format" ?: ?"layoutbench-report"|"executable" ?: ?"layoutbench"|/threads:\d)"#,
    ]
    return patterns.contains { text.range(of: $0, options: .regularExpression) != nil }
  }
}
