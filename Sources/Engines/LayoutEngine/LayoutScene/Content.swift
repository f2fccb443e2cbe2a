/// Names the content of a leaf to the `TextMeasurer` of the same scene.
public struct ContentID: Hashable, Sendable, BitwiseCopyable {
  /// Its number in the scene, from 0, for an engine that stores plain integers.
  public let rawValue: Int32

  /// Takes back a stored `rawValue`.
  @inlinable public init(rawValue: Int32) { self.rawValue = rawValue }
}

/// A run of text: a string in one font, or words that a browser measured.
package struct Text: Hashable, Sendable {
  package static let defaultFontSize: Float = 16

  package var string: String
  package var fontSize: Float
  package var lineHeight: Float
  package var maxLines: Int?
  /// The words of an imported page. They replace `string` and `fontSize`, and no text system measures them.
  package var measured: MeasuredWords?

  package init(
    _ string: String, fontSize: Float = defaultFontSize, lineHeight: Float? = nil, maxLines: Int? = nil
  ) {
    self.string = string
    self.fontSize = fontSize
    self.lineHeight = lineHeight ?? fontSize * 1.25
    self.maxLines = maxLines
  }
}

/// What a measured leaf holds.
package enum Content: Hashable, Sendable {
  case text(Text)
  /// Content that has the same size at every width, as the leaves of a capture have.
  case fixed(Size)

  /// The most text that a scene may hold once `repeat` and `--cells` have copied it: as much as one file can.
  package static let byteLimit: Int = 256 << 20

  /// What this content counts towards `byteLimit`.
  package var byteCount: Int {
    guard case .text(let text) = self else { return 0 }
    return text.string.utf8.count + (text.measured?.words.count ?? 0)
      * MemoryLayout<MeasuredWords.Word>.stride
  }
}

extension Scene {
  /// What the texts and ids of some cells count towards `Content.byteLimit`.
  package func textBytes(ofCells cells: Range<Int>) -> Int {
    nodeRange(ofCells: cells).reduce(0) { sum, index in
      let content: Int = nodes[index].content.map { contents[Int($0.rawValue)].byteCount } ?? 0
      return sum + content + (label(of: index)?.utf8.count ?? 0)
    }
  }
}
