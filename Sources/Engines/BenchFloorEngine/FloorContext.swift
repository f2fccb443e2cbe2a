import LayoutEngine

/// Caches each post's frames for its last two viewports, and the last measurement of each text. Without these
/// caches an engine that has its own could be faster than the floor.
///
/// Invariant: each slot owns `PostShape.mostNodes` places in `answers` and in each half of `frames`. A half
/// is initialized once its viewport is set, and the answers once `hasAnswers` is true.
final class FloorContext: EngineContext {
  private struct Post {
    var nodes: Range<Int>
    var shown: Viewport?
    var spare: Viewport?
    var showsSecondHalf: Bool = false
    var hasAnswers: Bool = false
  }

  private let scene: Scene
  private let measurer: TextMeasurer
  private let posts: UnsafeMutableBufferPointer<Post>
  private let frames: UnsafeMutablePointer<Frame>
  private let answers: UnsafeMutablePointer<Answer>

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    posts = .allocate(capacity: cells.count)
    frames = .allocate(capacity: 2 * cells.count * PostShape.mostNodes)
    answers = .allocate(capacity: cells.count * PostShape.mostNodes)
    for slot in posts.indices {
      posts.initializeElement(at: slot, to: Post(nodes: scene.nodeRange(ofCell: cells.lowerBound &+ slot)))
    }
  }

  deinit {
    posts.deallocate()
    frames.deallocate()
    answers.deallocate()
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    scene.nodes.withUnsafeBufferPointer { nodes in
      for slot in slots where !show(viewport, in: slot) {
        PostLayout(
          nodes: UnsafeBufferPointer(rebasing: nodes[posts[slot].nodes]), frames: shownFrames(of: slot),
          answers: answers + slot &* PostShape.mostNodes, hasAnswers: posts[slot].hasAnswers,
          isMirrored: scene.direction == .rtl, measurer: measurer
        ).run(in: viewport)
        posts[slot].hasAnswers = true
      }
    }
  }

  func apply(_ edits: [Edit]) {
    for edit in edits {
      var post: Post = Post(nodes: scene.nodeRange(ofCell: edit.cell))
      post.showsSecondHalf = posts[edit.slot].showsSecondHalf
      if case .update(let node) = edit.change {
        post.hasAnswers = posts[edit.slot].hasAnswers
        answers[edit.slot * PostShape.mostNodes + node] = .none
      }
      posts[edit.slot] = post
    }
  }

  func writeFrames(of slots: Range<Int>, to buffer: UnsafeMutableBufferPointer<Frame>) {
    guard var next = buffer.baseAddress else { return }
    for slot in slots {
      next.update(from: shownFrames(of: slot), count: posts[slot].nodes.count)
      next += posts[slot].nodes.count
    }
  }

  /// Switches a post to the half of `frames` for this viewport. Returns true if that half already holds its
  /// frames.
  @inline(__always) private func show(_ viewport: Viewport, in slot: Int) -> Bool {
    guard let shown = posts[slot].shown else {
      posts[slot].shown = viewport
      return false
    }
    if shown.isSame(as: viewport) { return true }
    let isKnown: Bool = posts[slot].spare?.isSame(as: viewport) == true
    (posts[slot].shown, posts[slot].spare) = (viewport, shown)
    posts[slot].showsSecondHalf.toggle()
    return isKnown
  }

  @inline(__always) private func shownFrames(of slot: Int) -> UnsafeMutablePointer<Frame> {
    frames + (posts[slot].showsSecondHalf ? posts.count &+ slot : slot) &* PostShape.mostNodes
  }
}

extension Viewport {
  /// The same as `==`, which cannot be inlined from another module.
  fileprivate func isSame(as other: Viewport) -> Bool { width == other.width && height == other.height }
}
