import FlexEngine
import LayoutEngine

extension ImportedPage {
  /// Says how many boxes were kept and approximated, and how well `flex` reproduces the page from the scene.
  package var summary: [String] {
    let measured: Int = boxes.count { $0.frame != nil }
    let kept: Int = boxes.count { $0.frame != nil && $0.approximation == nil }
    let reasons: [String] = boxes.compactMap(\.approximation)
    let counts: [String] = Dictionary(reasons.map { ($0, 1) }, uniquingKeysWith: +)
      .sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { "\($0.key): \($0.value)" }
    let wrong: [Int] = disagreements(with: flexFrames)
    // Rounding down keeps 100% for a page on which every box agrees.
    let share: Double = Double(1000 * (measured - wrong.count) / max(1, measured)) / 10
    var lines: [String] = [
      "\(scene.cellCount) \(scene.cellCount == 1 ? "cell" : "cells"): \(kept) boxes kept, "
        + "\(reasons.count) approximated\(counts.isEmpty ? "" : " (\(counts.joined(separator: ", ")))").",
      "flex agrees with the page on \(share)% of the boxes (\(measured - wrong.count) of \(measured) within 1 px).",
    ]
    // A wrong size passes up to every ancestor, so the innermost boxes are nearest to the cause.
    let innermost: [Int] = zip(wrong, wrong.dropFirst() + [.max])
      .filter { $1 >= $0 + Int(scene.nodes[$0].subtreeSize) }.map(\.0)
    if !innermost.isEmpty {
      lines.append(
        "The first that differ: \(innermost.prefix(3).compactMap(scene.label).joined(separator: ", ")).")
    }
    return lines
  }

  /// Names what the page could not load, since a missing style sheet or font changes the whole layout.
  package var warning: String? {
    guard !missingResources.isEmpty else { return nil }
    let shown: String = missingResources.prefix(3).map { $0.prefix(120) }.joined(separator: ", ")
    return
      "\(missingResources.count) of the page's files could not be loaded, so it may not look as it should: "
      + "\(shown)\(missingResources.count > 3 ? ", ..." : ""). There is no network: save the page with its files."
  }

  /// The nodes that `frames`, which are relative to their parents, put over 1 px from where the page has them.
  func disagreements(with frames: [Frame]) -> [Int] {
    var placed: [Frame] = frames
    for parent in scene.nodes.indices {
      for child in scene.children(of: parent) {
        placed[child].x += placed[parent].x
        placed[child].y += placed[parent].y
      }
    }
    return boxes.indices.filter { index in
      guard let own = boxes[index].frame else { return false }
      let other: Frame = placed[index]
      let errors: [Float] = [
        own.x - other.x, own.y - other.y, own.width - other.width, own.height - other.height,
      ]
      return !errors.allSatisfy { abs($0) <= 1 }
    }
  }

  var flexFrames: [Frame] {
    let cells: Range<Int> = 0..<scene.cellCount
    let context: any EngineContext = FlexEngine().makeContext(
      for: scene, cells: cells, measurer: TextMeasurer(scene: scene))
    context.layout(cells, in: Viewport(width: scene.preferredWidth ?? 0))
    var frames: [Frame] = Array(repeating: .zero, count: scene.nodes.count)
    frames.withUnsafeMutableBufferPointer { context.writeFrames(of: cells, to: $0) }
    return frames
  }
}
