import FlowLibrary

private struct Label: Layout {
  let text: String
  let font: Float

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    measureText(text, font, proposal.width ?? .infinity)
  }
}

private func paragraph(_ text: String, _ font: Float) -> some ViewNode {
  LayoutView(Label(text: text, font: font)).frame(width: .fill, height: .ideal)
}

/// The cell with `flow`, in a tree of its own.
public func layOutWithFlow(_ post: Post, width: Float) -> PostFrames {
  var tree: ViewTree = ViewTree()
  let cell: ViewID = tree.build {
    VerticalStack(alignment: .leading, spacing: Metrics.gap) {
      HorizontalStack(alignment: .leading, spacing: Metrics.gap) {
        BlankView().frame(width: .fixed(Metrics.avatar)).aspectRatio(1).tag(Part.avatar)
        VerticalStack(spacing: Metrics.nameGap) {
          paragraph(post.name, Metrics.nameFont).tag(Part.name)
          paragraph(post.time, Metrics.timeFont).tag(Part.time)
        }.frame(width: .fill)
      }.frame(height: .ideal)
      paragraph(post.body, Metrics.bodyFont).tag(Part.body)
      if let ratio = post.imageRatio { BlankView().frame(width: .fill).aspectRatio(ratio).tag(Part.image) }
      FlowLayout(spacing: Metrics.tagGap) {
        for (index, tag) in post.tags.enumerated() {
          LayoutView(Label(text: tag, font: Metrics.tagFont))
            .fixedSize().padding(Metrics.tagPadding).tag(Part.firstTag + index)
        }
      }.frame(height: .ideal)
      HorizontalStack(spacing: 0) {
        for index in 0..<Part.buttonCount {
          if index > 0 { BlankView().frame(width: .fill) }
          BlankView().frame(width: .fixed(Metrics.button.width), height: .fixed(Metrics.button.height))
            .tag(Part.firstButton + index)
        }
      }.frame(height: .ideal)
    }.padding(Metrics.padding).tag(Part.cell)
  }
  tree.layOut(cell, width: width)
  var frames: PostFrames = PostFrames(for: post)
  tree.forEachTaggedFrame(from: cell) { frames[$0] = $1 }
  return frames
}
