import FlexLibrary

/// The cell with the plainest calls of `flex`, in a tree of its own.
public func layOutWithFlexCalls(_ post: Post, width: Float) -> PostFrames {
  FlexCallsCell(post).layOut(width: width)
}

/// A cell's tree, made with `makeNode(_:children:)` and a closure for each text.
public struct FlexCallsCell {
  private let post: Post
  private let tree: FlexTree
  private let root: FlexTree.NodeID
  /// By part.
  private let nodes: [FlexTree.NodeID]

  /// Builds the tree.
  public init(_ post: Post) {
    let tree: FlexTree = FlexTree()
    func text(_ text: String, _ font: Float, _ style: FlexStyle = FlexStyle()) -> FlexTree.NodeID {
      tree.makeLeaf(style, content: FlexContent { measureText(text, font, $0) })
    }

    var avatarStyle: FlexStyle = FlexStyle()
    (avatarStyle.width, avatarStyle.height) = (.points(Metrics.avatar), .points(Metrics.avatar))
    avatarStyle.flexShrink = 0
    let avatar: FlexTree.NodeID = tree.makeNode(avatarStyle)
    let name: FlexTree.NodeID = text(post.name, Metrics.nameFont)
    let time: FlexTree.NodeID = text(post.time, Metrics.timeFont)
    var namesStyle: FlexStyle = FlexStyle()
    (namesStyle.flexDirection, namesStyle.rowGap) = (.column, .points(Metrics.nameGap))
    (namesStyle.flexGrow, namesStyle.flexBasis, namesStyle.minWidth) = (1, .points(0), .points(0))
    var headerStyle: FlexStyle = FlexStyle()
    (headerStyle.columnGap, headerStyle.alignItems) = (.points(Metrics.gap), .start)
    let header: FlexTree.NodeID = tree.makeNode(
      headerStyle, children: [avatar, tree.makeNode(namesStyle, children: [name, time])])

    let body: FlexTree.NodeID = text(post.body, Metrics.bodyFont)
    var imageStyle: FlexStyle = FlexStyle()
    if let ratio = post.imageRatio { imageStyle.aspectRatio = ratio } else { imageStyle.display = .hidden }
    let image: FlexTree.NodeID = tree.makeNode(imageStyle)

    var tagStyle: FlexStyle = FlexStyle()
    tagStyle.padding = FlexStyle.Sides(
      horizontal: .points(Metrics.tagPadding.leading), vertical: .points(Metrics.tagPadding.top))
    let tags: [FlexTree.NodeID] = post.tags.map { text($0, Metrics.tagFont, tagStyle) }
    var cloudStyle: FlexStyle = FlexStyle()
    cloudStyle.flexWrap = .wrap
    (cloudStyle.rowGap, cloudStyle.columnGap) = (.points(Metrics.tagGap), .points(Metrics.tagGap))
    let cloud: FlexTree.NodeID = tree.makeNode(cloudStyle, children: tags)

    var buttonStyle: FlexStyle = FlexStyle()
    (buttonStyle.width, buttonStyle.height) = (.points(Metrics.button.width), .points(Metrics.button.height))
    let buttons: [FlexTree.NodeID] = (0..<Part.buttonCount).map { _ in tree.makeNode(buttonStyle) }
    var barStyle: FlexStyle = FlexStyle()
    barStyle.justifyContent = .spaceBetween
    let bar: FlexTree.NodeID = tree.makeNode(barStyle, children: buttons)

    var cellStyle: FlexStyle = FlexStyle()
    (cellStyle.flexDirection, cellStyle.rowGap) = (.column, .points(Metrics.gap))
    cellStyle.padding = FlexStyle.Sides(all: .points(Metrics.padding))
    root = tree.makeNode(cellStyle, children: [header, body, image, cloud, bar])

    var nodes: [FlexTree.NodeID] = []
    nodes.reserveCapacity(Part.firstTag + tags.count)
    nodes += [root, avatar, name, time, body, image]
    nodes += buttons
    nodes += tags
    (self.post, self.tree, self.nodes) = (post, tree, nodes)
  }

  /// Lays the cell out, and reads its frames.
  public func layOut(width: Float) -> PostFrames {
    tree.layout(root, in: Viewport(width: width))
    var frames: PostFrames = PostFrames(for: post)
    for (part, node) in nodes.enumerated() { frames[part] = tree.frameInRoot(of: node) }
    return frames
  }
}
