import Foundation

/// An engine's colour and marker. The marker alone tells engines apart in greyscale.
struct SeriesStyle: Hashable {
  enum Marker: CaseIterable { case circle, square, triangle, diamond, wedge, star, cross }

  static let floor: SeriesStyle = SeriesStyle(color: .muted, marker: .circle, isHollow: true)
  static let control: SeriesStyle = SeriesStyle(color: .muted, marker: .square, isHollow: true)

  let color: ThemeColor
  let marker: Marker
  let isHollow: Bool

  func shape(at centre: Point) -> Shape {
    let fill: ThemeColor = isHollow ? .paper : color
    let stroke: Stroke = isHollow ? Stroke(color: color, width: 1.6) : Stroke(color: .paper, width: 0.8)
    let size: Double = isHollow ? 0.85 : 1
    /// A polygon whose corners lie at equal angles, at distances from the centre that cycle through `radii`.
    func polygon(_ corners: Int, radii: [Double], turn: Double = 0) -> Shape {
      let points: [Point] = (0..<corners).map { corner in
        let angle: Double = (Double(corner) / Double(corners) + turn) * 2 * .pi
        let radius: Double = radii[corner % radii.count] * size
        return Point(centre.x + radius * sin(angle), centre.y - radius * cos(angle))
      }
      return .polygon(points, fill: fill, stroke: stroke)
    }
    switch marker {
    case .circle:
      let radius: Double = 5 * size
      let box: Rect = Rect(x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius)
      return .rect(box, fill: fill, stroke: stroke, radius: radius)
    case .square: return polygon(4, radii: [6.4], turn: 1 / 8)
    case .triangle: return polygon(3, radii: [6.6])
    case .diamond: return polygon(4, radii: [6.6, 5.4])
    case .wedge: return polygon(3, radii: [6.6], turn: 1 / 2)
    case .star: return polygon(10, radii: [7.2, 3.3])
    case .cross: return polygon(12, radii: [2.9, 6.3, 6.3])
    }
  }
}
