@_exported import LayoutGeometry

/// The views of a cell, as numbers. The tags come last, and count up from `firstTag`.
enum Part {
  static let cell: Int = 0
  static let avatar: Int = 1
  static let name: Int = 2
  static let time: Int = 3
  static let body: Int = 4
  static let image: Int = 5
  static let firstButton: Int = 6
  static let buttonCount: Int = 4
  static let firstTag: Int = firstButton + buttonCount

  static let names: [String] = [
    "cell", "avatar", "name", "time", "body", "image", "likeButton", "commentButton", "shareButton",
    "saveButton",
  ]
}

/// Where the views of one cell lie, from the cell's top left corner.
public struct PostFrames: Sendable {
  /// The cell, the avatar, the name, the time, the body, the image, four buttons and the tags. Without an image, its
  /// frame is zero.
  public private(set) var frames: [Frame]

  init(for post: Post) { frames = Array(repeating: .zero, count: Part.firstTag + post.tags.count) }

  subscript(part: Int) -> Frame {
    get { frames[part] }
    set { frames[part] = newValue }
  }

  /// The frames with the names of their views.
  public var named: [(name: String, frame: Frame)] {
    frames.enumerated().map { ($0 < Part.firstTag ? Part.names[$0] : "tag \($0 - Part.firstTag + 1)", $1) }
  }
}

/// Every way in which the cell is written, by name.
public let postLayouts: [(name: String, layOut: @Sendable (Post, _ width: Float) -> PostFrames)] = [
  ("arithmetic", layOutWithArithmetic), ("manual", layOutWithManual), ("flow", layOutWithFlow),
  ("snapshot", layOutWithSnapshot), ("flex", layOutWithFlex), ("flex-calls", layOutWithFlexCalls),
]
