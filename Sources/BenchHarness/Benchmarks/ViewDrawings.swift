import BenchResults
import BenchScenes
import LayoutEngine

extension CellDrawing {
  private static let inputsInPreview: Int = 4

  /// An input's views, side by side in one box that is as wide as they were laid out.
  init(frames: [Frame], width: Float) {
    let boxes: [Box] = frames.prefix(Self.boxesInCell - 1).map {
      Box(kind: "box", parent: 0, frame: $0.drawnNumbers)
    }
    let height: Double = boxes.map { $0.frame[1] + $0.frame[3] }.max() ?? 0
    let root: Frame = Frame(x: 0, y: 0, width: width, height: Float(max(0, height)))
    self.init(boxes: [Box(kind: "overlay", parent: nil, frame: root.drawnNumbers)] + boxes)
  }

  /// The first inputs at the first width.
  static func firstInputs(of views: [[NamedFrame]], width: Float) -> [CellDrawing] {
    views.prefix(inputsInPreview).map { CellDrawing(frames: $0.map(\.frame), width: width) }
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
