/// First baselines (CSS Box Alignment 3, §9), as distances from the top of a box's border box.
extension Solver {
  /// The baseline by which a box is aligned. A box without one offers its bottom edge.
  func baseline(of box: LayoutBox, in space: Space) -> Float {
    contentBaseline(of: box, in: space).or(space.height)
  }

  /// Indefinite for a box without a baseline.
  func contentBaseline(of box: LayoutBox, in space: Space) -> Float {
    box.findings.insert(.hasUnrecordedAnswer)
    var baseline: Float = box.hasContent ? leafBaseline(of: box) : .indefinite
    if box.kind == .container {
      let inner: Space = space.inset(by: box.style.padding)
      baseline = answer(.baseline, about: box, in: inner) {
        switch box.style.mode {
        case .row, .column: flexBaseline(of: box, in: inner)
        case .block: blockBaseline(of: box, in: inner)
        case .grid: gridBaseline(of: box, in: inner)
        }
      }
    }
    baseline += box.style.padding.top
    return box.has(.isScrollContainer) ? max(min(baseline, space.height), 0) : baseline
  }
}
