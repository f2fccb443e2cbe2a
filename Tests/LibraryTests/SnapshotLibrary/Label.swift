import SnapshotLibrary

/// Content that wraps anywhere, in lines of one height.
struct Label: ElementContent {
  var length: Float
  var lineHeight: Float = 20
  var baseline: Float { lineHeight * 0.75 }

  func size(fitting width: Float) -> Size {
    Size(width: min(length, width), height: (length / max(width, 1)).rounded(.up) * lineHeight)
  }
}

func frame(_ x: Float, _ y: Float, _ width: Float, _ height: Float) -> Frame {
  Frame(x: x, y: y, width: width, height: height)
}
