import SnapshotLibrary

private struct Label: ElementContent {
  let text: String
  let font: Float
  var baseline: Float { font }

  func size(fitting width: Float) -> Size { measureText(text, font, width) }
}

/// The cell with `snapshot`, as a `Scheme` that is made anew.
public func layOutWithSnapshot(_ post: Post, width: Float) -> PostFrames {
  var views: Hierarchy = Hierarchy()
  let cell: Hierarchy.Element = views.add("cell")
  let inside: Hierarchy.Element = views.addGuide("inside")
  let header: Hierarchy.Element = views.add("header")
  let avatar: Hierarchy.Element = views.add("avatar", in: header)
  let name: Hierarchy.Element = views.add(
    "name", in: header, content: Label(text: post.name, font: Metrics.nameFont))
  let time: Hierarchy.Element = views.add(
    "time", in: header, content: Label(text: post.time, font: Metrics.timeFont))
  let body: Hierarchy.Element = views.add("body", content: Label(text: post.body, font: Metrics.bodyFont))
  let image: Hierarchy.Element? = post.imageRatio == nil ? nil : views.add("image")
  let cloud: Hierarchy.Element = views.add("tags")
  let tags: [Hierarchy.Element] = post.tags.map {
    views.add("tag", in: cloud, content: Label(text: $0, font: Metrics.tagFont))
  }
  let buttons: [Hierarchy.Element] = (0..<Part.buttonCount).map { _ in views.add("button") }

  func below(_ element: Hierarchy.Element, gap: Float = Metrics.gap) -> Constraint {
    .align(.outer, .bottom, of: element, gap: gap)
  }
  let besideAvatar: Constraint = .limit(.outer, .trailing, of: avatar, gap: Metrics.gap)
  let scheme: Scheme = Scheme {
    Block(inside, constraints: [.inset(Insets(all: Metrics.padding))])
    Block(avatar, width: .fixed(Metrics.avatar), height: .fixed(Metrics.avatar))
    Block(name, constraints: [besideAvatar, .content(.vertical)])
    Block(time, constraints: [besideAvatar, below(name, gap: Metrics.nameGap), .content(.vertical)])
    Scheme(in: inside) {
      Block(header, constraints: [.encloseChildren(.vertical)])
      Block(body, constraints: [below(header), .content(.vertical)])
      if let image, let ratio = post.imageRatio { Block(image, constraints: [below(body), .aspect(ratio)]) }
      Block(cloud, constraints: [below(image ?? body), .encloseChildren(.vertical)])
      for (index, button) in buttons.enumerated() {
        Block(
          button, width: .fixed(Metrics.button.width), height: .fixed(Metrics.button.height),
          x: Block.Alignment(share: Float(index) / Float(buttons.count - 1)), constraints: [below(cloud)])
      }
    }
    Scheme(wrappingIn: cloud, spacing: Metrics.tagGap) {
      for tag in tags {
        Block(
          tag, width: .inset(by: -Metrics.tagPadding.horizontal),
          height: .inset(by: -Metrics.tagPadding.vertical),
          constraints: [.content(.horizontal), .content(.vertical)])
      }
    }
    Block(cell, constraints: [.enclose(.vertical, buttons[0], gap: Metrics.padding)])
  }

  guard let plan = try? LayoutPlan(scheme, in: views) else { fatalError("the cell's scheme has a mistake") }
  let snapshot: Snapshot = plan.snapshot(in: Size(width: width, height: .infinity))
  var frames: PostFrames = PostFrames(for: post)
  func read(_ element: Hierarchy.Element?, as part: Int) {
    frames[part] = element.flatMap { views.frameInRoot(of: $0, in: snapshot) } ?? .zero
  }
  read(cell, as: Part.cell)
  read(avatar, as: Part.avatar)
  read(name, as: Part.name)
  read(time, as: Part.time)
  read(body, as: Part.body)
  read(image, as: Part.image)
  for (index, button) in buttons.enumerated() { read(button, as: Part.firstButton + index) }
  for (index, tag) in tags.enumerated() { read(tag, as: Part.firstTag + index) }
  return frames
}
