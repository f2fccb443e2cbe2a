import BenchPlatform
import BenchResults
import BenchSupport
import Foundation

/// The runs that a report is made from. Files keep the order given, and a folder's files are sorted by commit.
struct ReportInputs {
  /// Never empty.
  private(set) var runs: [RunResults] = []
  private var paths: [String] = []

  init(_ operands: [String]) throws {
    guard !operands.isEmpty else {
      throw UserError("name a results file, as 'run --output' writes it, or a folder of them.")
    }
    for operand in operands {
      if let names = try? FileManager.default.contentsOfDirectory(atPath: operand) {
        try read(names, in: operand)
      } else {
        runs.append(try ResultsFile.read(path: operand))
        paths.append(operand)
      }
    }
  }

  func refuseOverwriting(_ path: String) throws {
    func resolved(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
    guard paths.map(resolved).contains(resolved(path)) else {
      return
    }
    throw UserError(
      "'\(path)' holds the results being read, and a report would replace them. Give --output another path.")
  }

  /// JSON files of another kind are skipped with a warning, because baselines and exports often lie beside
  /// results. A damaged results file is an error.
  private mutating func read(_ names: [String], in folder: String) throws {
    var found: [RunResults] = []
    for name in names.sorted() where name.lowercased().hasSuffix(".json") && !name.hasPrefix(".") {
      let path: String = (folder as NSString).appendingPathComponent(name)
      guard let run = try ResultsFile.readUnlessForeign(path: path) else {
        Console.warn("'\(path)' is not a results file, and is left out.")
        continue
      }
      found.append(run)
      paths.append(path)
    }
    guard !found.isEmpty else {
      throw UserError(
        "the folder '\(folder)' holds no results file, as 'run --output \(folder)/NAME.json' writes it.")
    }
    runs += found.inOrderOfCommits
  }
}
