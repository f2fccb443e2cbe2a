import BenchResults
import BenchSupport

/// What was laid out: a scene's first cells, one below the other.
struct DrawingChart: ChartContent {
  private static let greatestHeight: Double = 560

  private let scene: SceneResult

  init?(_ scene: SceneResult) {
    guard scene.drawings.contains(where: { !$0.boxes.isEmpty }) else { return nil }
    self.scene = scene
  }

  func draw(width: Double, palette: Palette) -> Canvas {
    var canvas: Canvas = Canvas(
      width: width, title: "\(scene.title.brief): what was laid out",
      subtitle:
        "The start of \(Format.count(scene.cells, "cell")) at width \(Format.plain(scene.width)); frames \(scene.check)."
    )
    let sketches: [CellSketch] = scene.drawings.filter { !$0.boxes.isEmpty }.map(CellSketch.init)
    let cellWidth: Double = max(1, sketches.map { $0.frames[0].width }.max() ?? 1)
    let zoom: Double = min(1, canvas.innerWidth / cellWidth)
    var screen: Rect = Rect(
      x: (width - cellWidth * zoom) / 2, y: canvas.y, width: cellWidth * zoom, height: 0)
    for sketch in sketches where Self.greatestHeight - screen.height > 40 {
      let height: Double = min(sketch.frames[0].height * zoom, Self.greatestHeight - screen.height)
      let window: Rect = Rect(x: 0, y: 0, width: cellWidth, height: height / zoom)
      if screen.height > 0 {
        canvas.shapes.append(
          .line(Point(screen.x, screen.maxY), Point(screen.maxX, screen.maxY), Stroke(color: .grid)))
      }
      canvas.shapes.append(
        .viewport(
          sketch.shapes(in: window, zoom: zoom), window: window,
          frame: Rect(x: screen.x, y: screen.maxY, width: screen.width, height: height)))
      screen.height += height
    }
    canvas.shapes.append(.rect(screen, fill: nil, stroke: Stroke(color: .grid, width: 1.5), radius: 4))
    canvas.y = screen.maxY + 2
    return canvas
  }
}
