/// The cell in plain arithmetic, with no library.
public func layOutWithArithmetic(_ post: Post, width: Float) -> PostFrames {
  var frames: PostFrames = PostFrames(for: post)
  let (left, inner): (Float, Float) = (Metrics.padding, width - 2 * Metrics.padding)
  func text(_ text: String, _ font: Float, x: Float, y: Float) -> Frame {
    Frame(x: x, y: y, width: left + inner - x, height: measureText(text, font, left + inner - x).height)
  }

  frames[Part.avatar] = Frame(x: left, y: Metrics.padding, width: Metrics.avatar, height: Metrics.avatar)
  let textLeft: Float = left + Metrics.avatar + Metrics.gap
  frames[Part.name] = text(post.name, Metrics.nameFont, x: textLeft, y: Metrics.padding)
  frames[Part.time] = text(
    post.time, Metrics.timeFont, x: textLeft, y: frames[Part.name].maxY + Metrics.nameGap)
  var y: Float = max(frames[Part.avatar].maxY, frames[Part.time].maxY) + Metrics.gap

  frames[Part.body] = text(post.body, Metrics.bodyFont, x: left, y: y)
  y = frames[Part.body].maxY + Metrics.gap
  if let ratio = post.imageRatio {
    frames[Part.image] = Frame(x: left, y: y, width: inner, height: inner / ratio)
    y += inner / ratio + Metrics.gap
  }

  var (x, bottom): (Float, Float) = (left, y)
  for (index, tag) in post.tags.enumerated() {
    let size: Size = sizeOfTag(tag)
    if index > 0, x + size.width > left + inner { (x, y) = (left, bottom + Metrics.tagGap) }
    frames[Part.firstTag + index] = Frame(x: x, y: y, width: size.width, height: size.height)
    (x, bottom) = (x + size.width + Metrics.tagGap, y + size.height)
  }
  y = bottom + Metrics.gap

  let step: Float = (inner - Metrics.button.width) / Float(Part.buttonCount - 1)
  for index in 0..<Part.buttonCount {
    frames[Part.firstButton + index] = Frame(size: Metrics.button).offsetBy(
      dx: left + Float(index) * step, dy: y)
  }
  frames[Part.cell] = Frame(x: 0, y: 0, width: width, height: y + Metrics.button.height + Metrics.padding)
  return frames
}

/// A tag on one line, with its padding.
func sizeOfTag(_ tag: String) -> Size {
  let text: Size = measureText(tag, Metrics.tagFont, .infinity)
  return Size(
    width: text.width + Metrics.tagPadding.horizontal, height: text.height + Metrics.tagPadding.vertical)
}
