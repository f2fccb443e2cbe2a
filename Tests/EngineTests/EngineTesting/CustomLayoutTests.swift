import EngineTesting
import FlowEngine
import Testing

/// Wraps subviews into lines, as the `flow` kind does.
private struct Wrap: Layout {
  let spacing: Float
  let lineSpacing: Float

  private func frames(of subviews: Subviews, in width: Float) -> [Frame] {
    var (x, y, lineHeight): (Float, Float, Float) = (0, 0, 0)
    return subviews.map { subview in
      let size = subview.sizeThatFits(Proposal(width: width, height: nil))
      if x > 0, x + size.width > width + 0.01 { (x, y, lineHeight) = (0, y + lineHeight + lineSpacing, 0) }
      defer { (x, lineHeight) = (x + size.width + spacing, max(lineHeight, size.height)) }
      return Frame(x: x, y: y, width: size.width, height: size.height)
    }
  }

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout ()) -> Size {
    let all = frames(of: subviews, in: proposal.width ?? .infinity)
    return Size(
      width: all.map { $0.x + $0.width }.max() ?? 0, height: all.map { $0.y + $0.height }.max() ?? 0)
  }

  func placeSubviews(in bounds: Frame, proposal: Proposal, subviews: Subviews, cache: inout ()) {
    for (subview, frame) in zip(subviews, frames(of: subviews, in: bounds.width)) {
      subview.place(
        x: bounds.x + frame.x, y: bounds.y + frame.y, proposal: Proposal(width: bounds.width, height: nil))
    }
  }
}

@Suite struct CustomLayoutTests {
  @Test func aLoneLayoutCompetesAsAnEngine() throws {
    let right = FlowEngine(name: "wrap", replacing: .flow) {
      Wrap(spacing: $0.spacing, lineSpacing: $0.lineSpacing)
    }
    let wrong = FlowEngine(name: "tight", replacing: .flow) { _ in Wrap(spacing: 0, lineSpacing: 0) }
    #expect(right.info.name == "wrap")
    try expectReferenceFrames(from: right, on: .generated("tags", cells: 5))
    #expect(throws: FrameMismatch.self) {
      try expectReferenceFrames(from: wrong, on: .generated("tags", cells: 5))
    }
  }
}
