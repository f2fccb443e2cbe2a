import BenchHarness
import BenchSupport

/// A hunt's findings, grouped by cause. Only the first of each group is saved.
struct FindingGroups {
  private struct Group {
    let cause: FaultSignature
    let stem: String
    var count: Int = 1
  }

  private let files: FindingFiles
  private var groups: [Group] = []

  init(files: FindingFiles) { self.files = files }

  var isEmpty: Bool { groups.isEmpty }

  mutating func add(_ finding: Finding) throws {
    if let index = groups.firstIndex(where: { $0.cause.isLike(finding.cause) }) {
      groups[index].count += 1
      return
    }
    groups.append(Group(cause: finding.cause, stem: try files.save(finding)))
  }

  /// One line for each group, the largest first, or `nil` without findings. `extent` says what was searched.
  func summary(of extent: String) -> String? {
    guard !isEmpty else { return nil }
    let findings: Int = groups.reduce(0) { $0 + $1.count }
    let lines: [String] = groups.sorted { $0.count > $1.count }.map {
      "  \($0.count) × \($0.cause): \($0.stem).html".printable
    }
    return
      (["", "\(Format.count(findings, "finding")) in \(Format.count(groups.count, "group")), on \(extent):"]
      + lines)
      .joined(separator: "\n")
  }
}
