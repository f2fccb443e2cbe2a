import BenchResults
import BenchScenes
import LayoutEngine

extension CellDrawing {
  /// An input's views, side by side in one box that is as wide as they were laid out.
  init(frames: [Frame], width: Float) {
    let boxes: [Box] = frames.prefix(Self.boxesInCell - 1).map {
      Box(kind: "box", parent: 0, frame: $0.drawnNumbers)
    }
    let height: Double = boxes.map { $0.frame[1] + $0.frame[3] }.max() ?? 0
    let root: Frame = Frame(x: 0, y: 0, width: width, height: Float(max(0, height)))
    self.init(boxes: [Box(kind: "overlay", parent: nil, frame: root.drawnNumbers)] + boxes)
  }
}

extension SceneResult {
  private static let inputsInPreview: Int = 4

  /// Completes a benchmark's result from its checked cases. Its nodes are the views at the first width.
  mutating func describeViews(of cases: [Case]) {
    guard isBenchmark else { return }
    let isRecorded: Bool = cases.contains { $0.result.status == .ok || $0.result.status == .differs }
    referee = isRecorded ? .goldenFrames : .nobody
    let views: [[NamedFrame]] =
      (cases.filter { $0.result.status == .ok } + cases).lazy.compactMap { $0.frames?.views?.first }.first
      ?? []
    nodes = max(1, views.joined().count)
    drawings = views.prefix(Self.inputsInPreview).map {
      CellDrawing(frames: $0.map(\.frame), width: Float(width))
    }
  }
}

extension Mismatch {
  /// A view that one side lacks is drawn there as a point.
  init(_ changes: ViewChanges, phase: Phase, width: Float, differing: Int, of compared: Int) {
    func frame(_ index: Int?, in views: [NamedFrame]) -> Frame? { index.map { views[$0].frame } }
    func key(_ pair: ViewChanges.Pair) -> (Int, Int) { (pair.expected ?? .max, pair.actual ?? .max) }
    let pairs: [ViewChanges.Pair] = changes.pairs.sorted { key($0) < key($1) }
    let cause: ViewChanges.Pair = changes.changed[0]
    self.init(
      phase: phase, differingNodes: differing, comparedNodes: compared, place: changes.name(of: cause),
      node: 1 + (pairs.firstIndex { $0 == cause } ?? 0),
      expected: frame(cause.expected, in: changes.expected)?.text ?? "none",
      actual: frame(cause.actual, in: changes.actual)?.text ?? "none")
    drawing = CellDrawing(
      frames: pairs.map { frame($0.expected, in: changes.expected) ?? .zero }, width: width)
    actualFrames =
      [drawing.boxes[0].frame]
      + pairs.prefix(drawing.boxes.count - 1).map {
        (frame($0.actual, in: changes.actual) ?? .zero).drawnNumbers
      }
  }
}
