import BenchSupport
import LayoutEngine

extension ImportedPage {
  package var counts: ImportCounts {
    ImportCounts(
      boxes: boxes.count { $0.frame != nil || $0.approximation != nil },
      approximated: Dictionary(boxes.compactMap(\.approximation).map { ($0, 1) }, uniquingKeysWith: +),
      misplaced: misplaced.count, missingFiles: missingResources.count)
  }

  /// Says how many boxes were approximated, and how well `flex` reproduces the page from the scene.
  package var summary: [String] {
    var lines: [String] = [
      "\(Format.count(scene.cellCount, "cell")): \(counts.phrase).",
      "flex agrees with the page on \(counts.agreement).",
    ]
    // A wrong size passes up to every ancestor, so the innermost boxes are nearest to the cause.
    let innermost: [Int] = zip(misplaced, misplaced.dropFirst() + [.max])
      .filter { $1 >= $0 + Int(scene.nodes[$0].subtreeSize) }.map(\.0)
    if !innermost.isEmpty {
      lines.append(
        "The first that differ: \(innermost.prefix(3).compactMap(scene.label).joined(separator: ", ")).")
    }
    return lines
  }

  /// Names what the page could not load, since a missing style sheet or font changes the whole layout.
  package var warning: String? {
    guard !missingResources.isEmpty else {
      return scriptFailure.map {
        "a script failed, and the page is imported as it was then shown: \($0.prefix(300))"
      }
    }
    let shown: String = missingResources.prefix(3).map { $0.prefix(120) }.joined(separator: ", ")
    return
      "\(missingResources.count) of the page's files could not be loaded, so it may not look as it should: "
      + "\(shown)\(missingResources.count > 3 ? ", ..." : ""). There is no network: save the page with its files."
  }
}

extension ImportCounts {
  /// As in `99.1% of the boxes (119 of 120 within 1 px)`.
  var agreement: String {
    // Rounding down keeps 100% for a page on which every box agrees.
    let share: Double = Double(1000 * (boxes - misplaced) / max(1, boxes)) / 10
    return "\(share)% of the boxes (\(boxes - misplaced) of \(boxes) within 1 px)"
  }
}
