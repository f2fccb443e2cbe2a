import BenchResults
import BenchSupport

/// An engine's wrong frames over the right ones, in the first cell that differs.
struct MismatchChart: ChartContent {
  private static let greatestHeight: Double = 420
  /// Frames that differ by no more than this count as equal, as they do in the check.
  private static let tolerance: Double = 0.1

  private let subject: String
  private let mismatch: Mismatch
  /// False if the expected frames are only those of another engine.
  private let isRefereed: Bool

  init?(of engine: String, in scene: SceneResult) {
    let found: Mismatch? = scene.cases.filter { $0.engine == engine }.compactMap(\.mismatch).first {
      !$0.drawing.boxes.isEmpty
    }
    guard var found else { return nil }
    subject = "\(scene.title.brief): \(engine.brief)"
    found.place = TextMetrics.terminal.shorten(found.place, to: 80)
    mismatch = found
    isRefereed = scene.referee != .agreement
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(
      width: width, title: "\(subject) differs on \(Format.count(mismatch.differingNodes, "node"))",
      subtitle: mismatch.summary)
    canvas.legend([
      (isRefereed ? "expected" : "expected by another engine", nil, Stroke(color: .blue, width: 1.5)),
      ("got", nil, Stroke(color: .bad, width: 1.5, pattern: .dotted)),
    ])
    let sketch: CellSketch = CellSketch(mismatch.drawing)
    let actual: [Rect] = CellSketch.absolute(mismatch.actualFrames, in: mismatch.drawing)
    let wrong: [Int] = actual.indices.filter { index in
      zip(mismatch.drawing.boxes[index].frame, mismatch.actualFrames[index]).contains {
        abs($0 - $1) > Self.tolerance
      }
        || index == mismatch.node
    }
    let window: Rect = window(on: sketch, actual: actual, width: canvas.innerWidth)
    let zoom: Double = min(1, canvas.innerWidth / window.width)
    let outlines: [Shape] = wrong.flatMap { index -> [Shape] in
      let weight: Double = (index == mismatch.node ? 2.2 : 1) / zoom
      return [
        .rect(sketch.frames[index].visible, fill: nil, stroke: Stroke(color: .blue, width: weight)),
        .rect(actual[index].visible, fill: nil, stroke: Stroke(color: .bad, width: weight, pattern: .dashed)),
      ]
    }
    let cell: Shape = .rect(sketch.frames[0], fill: nil, stroke: Stroke(color: .grid))
    let frame: Rect = Rect(
      x: (width - window.width * zoom) / 2, y: canvas.y, width: window.width * zoom,
      height: window.height * zoom)
    canvas.shapes.append(
      .viewport([cell] + sketch.shapes(in: window, zoom: zoom) + outlines, window: window, frame: frame))
    canvas.y = frame.maxY
    return canvas
  }

  /// The part to show: the cell with a margin or, if the cell is tall, the part around the first wrong node.
  private func window(on sketch: CellSketch, actual: [Rect], width: Double) -> Rect {
    let cell: Rect = sketch.frames[0]
    let limit: Double = Self.greatestHeight * max(1, (cell.width + 12) / width)
    let whole: Double = max(cell.height, min(actual.first?.height ?? 0, limit)) + 12
    let focus: Double = sketch.frames.indices.contains(mismatch.node) ? sketch.frames[mismatch.node].y : 0
    let top: Double = max(0, min(focus - limit / 3, whole - limit))
    return Rect(x: cell.x - 6, y: cell.y + top - 6, width: cell.width + 12, height: min(whole, limit))
  }
}

extension Rect {
  /// At least half a point wide and high. A frame of size 0 is a common fault, and SVG would not draw its outline.
  fileprivate var visible: Rect { Rect(x: x, y: y, width: max(width, 0.5), height: max(height, 0.5)) }
}
