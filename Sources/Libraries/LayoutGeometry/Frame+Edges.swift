extension Frame {
  /// A frame of this size at the origin.
  @inlinable public init(size: Size) { self.init(x: 0, y: 0, width: size.width, height: size.height) }

  /// The width and the height.
  @inlinable public var size: Size { Size(width: width, height: height) }
  /// The left edge.
  @inlinable public var minX: Float { x }
  /// The horizontal centre.
  @inlinable public var midX: Float { x + width / 2 }
  /// The right edge.
  @inlinable public var maxX: Float { x + width }
  /// The top edge.
  @inlinable public var minY: Float { y }
  /// The vertical centre.
  @inlinable public var midY: Float { y + height / 2 }
  /// The bottom edge.
  @inlinable public var maxY: Float { y + height }

  /// The frame moved to the right and down.
  @inlinable public func offsetBy(dx: Float, dy: Float) -> Frame {
    Frame(x: x + dx, y: y + dy, width: width, height: height)
  }

  /// The frame with its edges moved inwards. Its size does not fall below 0.
  @inlinable public func inset(by insets: Insets, direction: Direction = .ltr) -> Frame {
    Frame(
      x: x + (direction == .ltr ? insets.leading : insets.trailing), y: y + insets.top,
      width: max(0, width - insets.horizontal), height: max(0, height - insets.vertical))
  }

  /// The frame with each edge on the nearest pixel of a screen that has `scale` pixels to a point.
  ///
  /// Edges are rounded, not sizes, so frames that touch still touch. Frames of different parents do so if both are
  /// measured from the root's corner.
  public func rounded(toScale scale: Float) -> Frame {
    require(scale > 0 && scale.isFinite, "a screen's scale must be a number above 0")
    // Two frames can give one edge as numbers that differ in the last digits. Halves are common, so the point at
    // which rounding turns lies a little below them, where such an edge is unlikely to fall.
    func pixel(_ points: Double) -> Double { (points * Double(scale) + 0.5 + 1.0 / 97).rounded(.down) }
    func points(_ pixels: Double) -> Float { Float(pixels / Double(scale)) }
    let (left, top): (Double, Double) = (pixel(Double(x)), pixel(Double(y)))
    return Frame(
      x: points(left), y: points(top), width: points(pixel(Double(x) + Double(width)) - left),
      height: points(pixel(Double(y) + Double(height)) - top))
  }
}

extension Insets {
  /// One distance at the sides, and another at the top and the bottom.
  @inlinable public init(horizontal: Float, vertical: Float) {
    self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
  }
}
