/// How faithful a scene is to the page or capture that it came from. The counts travel with it into results and reports.
package struct ImportCounts: Codable, Equatable, Sendable {
  package var boxes: Int
  /// For each reason, the number of boxes that hold a measured size or place instead of the page's styles.
  package var approximated: [String: Int]
  /// The boxes that still lie elsewhere than in the page.
  package var misplaced: Int
  /// The files, such as style sheets, that the page asked for and did not get.
  package var missingFiles: Int

  package init(boxes: Int, approximated: [String: Int], misplaced: Int, missingFiles: Int) {
    self.boxes = boxes
    self.approximated = approximated
    self.misplaced = misplaced
    self.missingFiles = missingFiles
  }

  package init(sumOf all: [ImportCounts]) {
    func sum(_ count: (ImportCounts) -> Int) -> Int { all.map(count).reduce(0, &+) }
    self.init(
      boxes: sum(\.boxes),
      approximated: all.reduce([:]) { $0.merging($1.approximated, uniquingKeysWith: &+) },
      misplaced: sum(\.misplaced), missingFiles: sum(\.missingFiles))
  }

  /// As in `4 of 120 boxes approximated (table: 3, float: 1)`.
  package var phrase: String {
    let reasons: [String] = approximated.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
      .map { "\($0.key.prefix(60)): \($0.value)" }
    let parts: [String?] = [
      "\(approximated.values.reduce(0, &+)) of \(boxes) boxes approximated"
        + (reasons.isEmpty ? "" : " (\(reasons.prefix(20).joined(separator: ", ")))"),
      misplaced > 0 ? "\(misplaced) misplaced" : nil,
      missingFiles > 0 ? "\(Format.count(missingFiles, "file")) missing" : nil,
    ]
    return parts.compactMap(\.self).joined(separator: ", ")
  }
}
