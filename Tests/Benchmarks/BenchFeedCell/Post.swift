/// What one cell of a feed shows.
public struct Post: Sendable {
  /// The author's name.
  public var name: String
  /// When it was posted.
  public var time: String
  /// The text, which wraps.
  public var body: String
  /// The image's width ÷ height, if there is an image.
  public var imageRatio: Float?
  /// The tags, which wrap into lines.
  public var tags: [String]
}

/// The same posts for the same `seed`, on every machine.
public func samplePosts(count: Int = 100, seed: UInt64 = 1) -> [Post] {
  let words: [String] = [
    "layout", "frame", "a", "scroll", "of", "pixel", "typography", "the", "grid", "baseline", "and", "margin",
  ]
  var state: UInt64 = seed
  func number(in range: ClosedRange<Int>) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return range.lowerBound + Int(state >> 33) % range.count
  }
  func text(words count: Int) -> String {
    (0..<count).map { _ in words[number(in: 0...words.count - 1)] }.joined(separator: " ")
  }
  return (0..<count).map { _ in
    Post(
      name: "user \(number(in: 1...99_999))", time: "\(number(in: 1...59)) min ago",
      body: text(words: number(in: 3...60)), imageRatio: [nil, 1, 1.5, 2][number(in: 0...3)],
      tags: (0..<number(in: 1...8)).map { _ in "#" + text(words: 1) })
  }
}

/// Measures a text at a font size: its height when wrapped at `width`, and its width on one line, up to `width`.
///
/// It stands in for an app's own measurer. All characters are equally wide and lines break anywhere, so it costs
/// next to nothing and a time is that of layout.
public let measureText: @Sendable (_ text: String, _ fontSize: Float, _ width: Float) -> Size = {
  text, fontSize, width in
  let length: Float = Float(text.utf8.count) * fontSize / 2
  let lines: Float = length <= width ? 1 : Float(Int((length - 1) / max(width, 1)) + 1)
  return Size(width: min(length, width), height: lines * (fontSize + 4))
}

/// The design of the cell, in points.
enum Metrics {
  static let padding: Float = 12
  static let gap: Float = 8
  static let avatar: Float = 40
  static let nameGap: Float = 2
  static let nameFont: Float = 16
  static let timeFont: Float = 12
  static let bodyFont: Float = 14
  static let tagFont: Float = 12
  static let tagGap: Float = 6
  static var tagPadding: Insets { Insets(horizontal: 8, vertical: 4) }
  static var button: Size { Size(width: 56, height: 32) }
}
