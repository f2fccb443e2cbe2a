import FlexLibrary

/// The cell with `flex` and its builder, in a tree of its own.
public func layOutWithFlex(_ post: Post, width: Float) -> PostFrames { FlexCell(post).layOut(width: width) }

/// A cell's tree, which an app can keep and lay out again.
public struct FlexCell {
  /// Measures the texts of a post, which have the numbers of their parts.
  private final class Texts: FlexMeasurer {
    let post: Post

    init(of post: Post) { self.post = post }

    func size(ofContent part: Int32, width: Float) -> Size {
      switch Int(part) {
      case Part.name: measureText(post.name, Metrics.nameFont, width)
      case Part.time: measureText(post.time, Metrics.timeFont, width)
      case Part.body: measureText(post.body, Metrics.bodyFont, width)
      default: measureText(post.tags[Int(part) - Part.firstTag], Metrics.tagFont, width)
      }
    }
  }

  private let post: Post
  private let tree: FlexTree
  private let root: FlexTree.NodeID

  /// Builds the tree.
  public init(_ post: Post) {
    func text(_ part: Int) -> Leaf { Leaf(contentID: Int32(part)).tag(part) }
    self.post = post
    tree = FlexTree(measurer: Texts(of: post))
    root = tree.build {
      Column(gap: .points(Metrics.gap)) {
        Row(gap: .points(Metrics.gap), align: .start) {
          Box(width: .points(Metrics.avatar), height: .points(Metrics.avatar)).shrink(0).tag(Part.avatar)
          Column(gap: .points(Metrics.nameGap)) {
            text(Part.name)
            text(Part.time)
          }.grow(1).basis(0).minWidth(0)
        }
        text(Part.body)
        if let ratio = post.imageRatio { Box().aspectRatio(ratio).tag(Part.image) }
        Row(gap: .points(Metrics.tagGap)) {
          for index in post.tags.indices {
            text(Part.firstTag + index)
              .padding(
                horizontal: .points(Metrics.tagPadding.leading), vertical: .points(Metrics.tagPadding.top))
          }
        }.wrap()
        Row(justify: .spaceBetween) {
          for index in 0..<Part.buttonCount {
            Box(width: .points(Metrics.button.width), height: .points(Metrics.button.height))
              .tag(Part.firstButton + index)
          }
        }
      }.padding(.points(Metrics.padding)).tag(Part.cell)
    }
  }

  /// Lays the cell out, and reads its frames.
  public func layOut(width: Float) -> PostFrames {
    tree.layout(root, in: Viewport(width: width))
    var frames: PostFrames = PostFrames(for: post)
    tree.forEachTaggedFrame(from: root) { frames[$0] = $1 }
    return frames
  }
}
