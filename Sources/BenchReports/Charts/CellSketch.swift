import BenchResults
import BenchSupport

/// Draws a laid-out cell so that it looks like a part of an app.
///
/// Every position and size is the engine's. A scene has no colours or images, so the appearance is guessed: a
/// small square becomes an avatar, a large box a picture, and a padded container a speech bubble.
struct CellSketch {
  private let drawing: CellDrawing
  /// Relative to the cell.
  let frames: [Rect]
  /// The smallest rectangle around each box's children.
  private var contents: [Rect?]

  init(_ drawing: CellDrawing) {
    self.drawing = drawing
    frames = Self.absolute(drawing.boxes.map(\.frame), in: drawing)
    contents = Array(repeating: nil, count: frames.count)
    for (box, frame) in zip(drawing.boxes, frames) {
      if let parent = box.parent { contents[parent] = contents[parent]?.union(frame) ?? frame }
    }
  }

  /// Turns frames that are relative to their parents into frames relative to the cell.
  static func absolute(_ frames: [[Double]], in drawing: CellDrawing) -> [Rect] {
    var result: [Rect] = []
    for (box, frame) in zip(drawing.boxes, frames) {
      let origin: Point = box.parent.map { Point(result[$0].x, result[$0].y) } ?? Point(0, 0)
      result.append(
        Rect(
          x: origin.x + frame[0], y: origin.y + frame[1], width: max(0, frame[2]), height: max(0, frame[3])))
    }
    return result
  }

  /// The shapes that lie in `window`, which will be scaled by `zoom`.
  func shapes(in window: Rect, zoom: Double) -> [Shape] {
    let visible: [Int] = frames.indices.filter {
      frames[$0].width > 0 && frames[$0].height > 0 && frames[$0].intersects(window)
    }
    let shapes: [Shape] = visible.flatMap { index in
      if let text = drawing.boxes[index].text { return lines(of: text, drawing.boxes[index], frames[index]) }
      if let content = contents[index] {
        return drawing.boxes[index].parent == nil ? [] : Self.container(frames[index], around: content)
      }
      return Self.leaf(frames[index], over: base(ofLayer: index))
    }
    return Self.replacingUnreadableText(in: shapes, window: window, zoom: zoom)
  }

  /// Draws a grey bar in place of each line that is hidden, is too small to read, is cut off, or lies over another line.
  private static func replacingUnreadableText(in shapes: [Shape], window: Rect, zoom: Double) -> [Shape] {
    var taken: [Rect] = []
    return shapes.map { shape in
      guard case .text(let text, let point, let font, _, let anchor, let length) = shape else { return shape }
      let width: Double = length ?? font.width(of: text)
      let x: Double = point.x - (anchor == .start ? 0 : anchor == .end ? width : width / 2)
      let box: Rect = Rect(x: x + 1, y: point.y - font.size * 0.9, width: width - 2, height: font.size * 1.1)
      let isInside: Bool =
        box.x >= window.x && box.maxX <= window.maxX && box.y >= window.y && box.maxY <= window.maxY
      guard font.size * zoom >= Font.smallestSize, isInside, !text.contains(.hiddenLetter),
        !taken.contains(where: box.intersects)
      else {
        let bar: Rect = Rect(x: x, y: point.y - font.size * 0.55, width: width, height: font.size * 0.5)
        return .rect(bar, fill: .grid, radius: font.size / 4)
      }
      taken.append(box)
      return shape
    }
  }

  /// The plain box that an overlay's layer lies on, if it does.
  private func base(ofLayer index: Int) -> Rect? {
    guard let parent = drawing.boxes[index].parent, drawing.boxes[parent].kind == "overlay",
      index > parent + 1,
      drawing.boxes[parent + 1].kind == "box"
    else { return nil }
    return frames[parent + 1]
  }

  private static func isIcon(_ frame: Rect) -> Bool {
    abs(frame.width - frame.height) < 0.5 && frame.width <= 64
  }

  private static func container(_ frame: Rect, around content: Rect) -> [Shape] {
    let inset: Double = min(
      content.x - frame.x, content.y - frame.y, frame.maxX - content.maxX, frame.maxY - content.maxY)
    return inset >= 1 ? [bubble(frame)] : []
  }

  private static func bubble(_ frame: Rect) -> Shape {
    .rect(frame, fill: .bubble, stroke: Stroke(color: .image, width: 0.5), radius: min(12, frame.height / 2))
  }

  /// A layer of an overlay gets another colour than the box below it, so that a slider's fill and thumb can be seen.
  private static func leaf(_ frame: Rect, over base: Rect?) -> [Shape] {
    let side: Double = min(frame.width, frame.height)
    if side <= 2 { return [.rect(frame, fill: .grid)] }
    if isIcon(frame) {
      return [
        .rect(
          frame, fill: base.map(isIcon) == true ? .paper : .icon, radius: side >= 28 ? side / 2 : side / 3)
      ]
    }
    let plate: Shape = .rect(frame, fill: base == nil ? .image : .shade1, radius: min(8, side / 2))
    guard side > 48 else { return [plate] }
    let unit: Double = min(side / 6, 20)
    let hills: [Point] = [(-2, 1.2), (-0.7, -0.7), (0.3, 0.6), (1, -0.1), (2, 1.2)].map {
      Point(frame.centre.x + $0 * unit, frame.centre.y + $1 * unit)
    }
    let sun: Rect = Rect(
      x: frame.centre.x + 0.7 * unit, y: frame.centre.y - 1.4 * unit, width: 0.7 * unit, height: 0.7 * unit)
    return [plate, .polygon(hills, fill: .icon), .rect(sun, fill: .icon, radius: sun.width / 2)]
  }

  /// Breaks lines where the default text measurer does, and squeezes a line that the real font makes too long.
  private func lines(of text: String, _ box: CellDrawing.Box, _ frame: Rect) -> [Shape] {
    let font: Font = Font(size: box.fontSize ?? 16)
    let pitch: Double = max(1, box.lineHeight ?? font.size * 1.25)
    let metrics: TextMetrics = TextMetrics { _ in font.size / 2 }
    let all: [String] = text.prefix(2000).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .flatMap {
        $0.isEmpty ? [""] : metrics.wrap(String($0), to: frame.width + 0.02)
      }
    let room: Int = Int(min(max(1, (frame.height / pitch).rounded()), 200))
    // One line in a frame with a little room to spare is a padded label, such as a chip.
    let isPadded: Bool = frame.width - metrics.width(of: text) >= 8 && (4...24).contains(frame.height - pitch)
    if box.kind == "flex", all.count == 1, isPadded {
      let centre: Point = Point(frame.centre.x, frame.centre.y + font.drop)
      return [Self.bubble(frame), .text(text, at: centre, font, anchor: .middle)]
    }
    return all.prefix(room).enumerated().map { index, line in
      let shown: String = index == room - 1 && all.count > room ? "\(line)…" : line
      let baseline: Double = frame.y + pitch * (Double(index) + 0.5) + font.drop
      return .text(
        shown, at: Point(drawing.isRightToLeft ? frame.maxX : frame.x, baseline), font,
        font.size < 14 ? .muted : .text,
        anchor: drawing.isRightToLeft ? .end : .start,
        length: font.width(of: shown) > frame.width * 1.06 ? frame.width : nil)
    }
  }
}
