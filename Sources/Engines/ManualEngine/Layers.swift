import Foundation

// The containers whose children do not follow one another: `overlay`, `radial` and `fits`.
extension Pass {
  /// Sizes an overlay's layers and returns the height of the first.
  func sizeOverlay(_ overlay: Int, in inner: Frame) -> Float {
    for layer in children(of: overlay) {
      let waitsForHeight: Bool = layer > overlay + 1 && nodes[layer].fillsHeight
      layOut(layer, in: inner.width, cap: inner.width, height: waitsForHeight ? 0 : nil)
    }
    return nodes[overlay].childCount > 0 ? frames[overlay + 1].height : 0
  }

  func arrangeOverlay(_ overlay: Int) {
    let inner: Frame = innerFrame(of: overlay)
    for layer in children(of: overlay) {
      if nodes[layer].fillsHeight { stretch(layer, to: inner.height) }
      let isLayer: Bool = layer > overlay + 1
      let x: Float = isLayer ? nodes[layer].x * (inner.width - frames[layer].width) : 0
      let y: Float = isLayer ? nodes[layer].y * (inner.height - frames[layer].height) : 0
      move(layer, x: inner.x + x, y: inner.y + y, in: overlay)
    }
  }

  /// Sizes the children of a circle and returns the height that holds it.
  func sizeRadial(_ radial: Int, in inner: Frame) -> Float {
    var tallest: Float = 0
    for child in children(of: radial) {
      layOut(child, in: inner.width, cap: .infinity)
      tallest = max(tallest, frames[child].height)
    }
    return 2 * nodes[radial].radius + tallest
  }

  func arrangeRadial(_ radial: Int) {
    let inner: Frame = innerFrame(of: radial)
    let radius: Double = Double(nodes[radial].radius)
    let step: Double = 360 / Double(nodes[radial].childCount)
    for (turn, child) in children(of: radial).enumerated() {
      let angle: Double = (Double(nodes[radial].startAngle) + step * Double(turn)) * .pi / 180
      let x: Float = inner.x + (inner.width - frames[child].width) / 2 + Float(radius * cos(angle))
      let y: Float = inner.y + (inner.height - frames[child].height) / 2 + Float(radius * sin(angle))
      move(child, x: x, y: y, in: radial)
    }
  }

  /// Shows one child, hides the others, and returns the height of the one that is shown.
  func layOutFirstThatFits(_ fits: Int, in inner: Frame) -> Float {
    let end: Int = fits + Int(nodes[fits].subtreeSize)
    var height: Float?
    for child in children(of: fits) {
      let next: Int = child + Int(nodes[child].subtreeSize)
      if height == nil, next == end || naturalWidth(of: child) <= inner.width + fitTolerance {
        layOut(child, in: inner.width, cap: inner.width)
        move(child, x: inner.x, y: inner.y, in: fits)
        height = frames[child].height
      } else {
        frames.part(child..<next).setAll(to: .zero)
      }
    }
    return height ?? 0
  }
}
