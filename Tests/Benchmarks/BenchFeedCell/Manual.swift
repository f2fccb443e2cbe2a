import ManualLibrary

/// The cell with `manual`: pins for single views, and stacks for the rows.
public func layOutWithManual(_ post: Post, width: Float) -> PostFrames {
  var frames: PostFrames = PostFrames(for: post)
  let bounds: Frame = Frame(x: 0, y: 0, width: width, height: 0).inset(by: Insets(all: Metrics.padding))

  let avatar: Frame = bounds.pin.width(Metrics.avatar).height(Metrics.avatar).frame
  let beside: Pin = bounds.pin.after(avatar, gap: Metrics.gap)
  let name: Frame = beside.heightToFit { measureText(post.name, Metrics.nameFont, $0) }.frame
  let time: Frame = beside.below(name, gap: Metrics.nameGap)
    .heightToFit { measureText(post.time, Metrics.timeFont, $0) }.frame
  var last: Frame = bounds.pin.below(time.maxY > avatar.maxY ? time : avatar, gap: Metrics.gap)
    .heightToFit { measureText(post.body, Metrics.bodyFont, $0) }.frame
  (frames[Part.avatar], frames[Part.name], frames[Part.time], frames[Part.body]) = (avatar, name, time, last)
  if let ratio = post.imageRatio {
    last = bounds.pin.below(last, gap: Metrics.gap).aspectRatio(ratio).frame
    frames[Part.image] = last
  }

  var line: Stack = Stack(.row, in: bounds.pin.below(last, gap: Metrics.gap).frame, spacing: Metrics.tagGap)
  for (index, tag) in post.tags.enumerated() {
    let size: Size = sizeOfTag(tag)
    if index > 0, !line.hasRoom(forLength: size.width) {
      line = Stack(.row, in: bounds.pin.below(last, gap: Metrics.tagGap).frame, spacing: Metrics.tagGap)
    }
    last = line.place(.fixedSize(width: size.width, height: size.height))
    frames[Part.firstTag + index] = last
  }

  let bar: Frame = bounds.pin.below(last, gap: Metrics.gap).height(Metrics.button.height).frame
  var actions: Stack = Stack(.row, in: bar, distribution: .spaceBetween)
  let (button, first): (Item, Int) = (.fixedWidth(Metrics.button.width), Part.firstButton)
  (frames[first], frames[first + 1], frames[first + 2], frames[first + 3]) = actions.place(
    button, button, button, button)
  frames[Part.cell] = Frame(x: 0, y: 0, width: width, height: bar.maxY + Metrics.padding)
  return frames
}
