import BenchPlatform
import BenchReports
import BenchSupport
import Foundation

extension Arguments {
  /// The options that name files which a command reads. An option's name means the same in every command.
  private static let inputOptions: [String] = [
    "scene", "frames", "plugin", "base", "baseline", "replay", "shrink", "expected", "actions",
  ]

  /// Refuses to write over a file that the command reads, or to write two outputs to one file.
  func refuseFileConflicts() throws {
    var taken: [(description: String, location: FileLocation)] = inputPaths.map {
      ("\($0), which this command reads", FileLocation($0))
    }.filter { $0.location.type == .typeRegular }
    for (option, path) in outputPaths {
      let location: FileLocation = FileLocation(path)
      guard !location.isStream else { continue }
      if let other = taken.first(where: { $0.location.isSameFile(as: location) }) {
        throw UserError("--\(option) would overwrite \(other.description). Give --\(option) another path.")
      }
      taken.append(("\(path), which --\(option) writes", location))
    }
  }

  /// Warns if the extension of an output file promises a format that the command does not write.
  func warnOfMisleadingName(of output: Option, writing written: ReportFormat) {
    guard let path = value(of: output), let named = ReportFormat(ofFile: path), named != written else {
      return
    }
    Console.warn("\(path.printable) gets the \(written) format, because this command cannot write \(named).")
  }

  private var inputPaths: [String] {
    (operands + Self.inputOptions.flatMap { values(ofOptionNamed: $0) }).flatMap { word in
      // A path may be part of a value, as in `--scene a.json,b.json` and `--plugin old=a.so`.
      [word] + word.split(whereSeparator: ",=".contains).map { $0.trimmingCharacters(in: .whitespaces) }
    }
  }

  private var outputPaths: [(option: String, path: String)] {
    let saved: [String] = values(ofOptionNamed: "save").suffix(1).flatMap {
      ["\($0)/base.json", "\($0)/head.json"]
    }
    return saved.map { ("save", $0) }
      + ["output", "page"].compactMap { name in values(ofOptionNamed: name).last.map { (name, $0) } }
  }
}
