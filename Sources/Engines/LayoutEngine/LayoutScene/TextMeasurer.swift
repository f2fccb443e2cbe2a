/// Measures the leaves of one scene. Every engine uses it, so text costs all of them the same.
///
/// A measurer belongs to one thread. Each query counts as one measurement.
public final class TextMeasurer {
  /// The number of queries so far.
  @exclusivity(unchecked) package internal(set) var callCount: Int = 0

  let table: WordTable
  private let shaper: (any TextShaper)?

  /// Without a `shaper`, every character advances half the font size.
  package init(scene: Scene, shaper: (any TextShaper)? = nil) {
    self.table = scene.wordTable
    self.shaper = shaper
  }

  /// The content's natural width capped at `width`, and its height when wrapped at `width`.
  /// Pass `.infinity` for the natural size.
  public func size(of content: ContentID, width: Float) -> Size {
    callCount &+= 1
    if let shaper { return shaper.size(of: content, width: width) }
    let entry: WordTable.Entry = table.entries[Int(content.rawValue)]
    guard entry.unwrapped.width > width + fitTolerance, !entry.words.isEmpty else {
      return Size(width: min(entry.unwrapped.width, max(width, 0)), height: entry.unwrapped.height)
    }
    return Size(width: max(width, 0), height: table.height(of: entry, wrappedAt: width))
  }

  /// The width of the content's longest word.
  public func minContentWidth(of content: ContentID) -> Float {
    callCount &+= 1
    if let shaper { return shaper.minContentWidth(of: content) }
    return table.entries[Int(content.rawValue)].minContentWidth
  }

  /// How far the first baseline lies below the content's top, or `nil` for content without lines.
  public func baseline(of content: ContentID) -> Float? {
    callCount &+= 1
    if let shaper { return shaper.baseline(of: content) }
    return table.entries[Int(content.rawValue)].baseline
  }
}

/// Answers a `TextMeasurer`'s queries instead of the default rule, as a real font does. It belongs to one scene and one thread.
package protocol TextShaper: AnyObject {
  func size(of content: ContentID, width: Float) -> Size
  func minContentWidth(of content: ContentID) -> Float
  func baseline(of content: ContentID) -> Float?
}

/// Makes the measurers of a run, one for each thread.
package protocol TextSystem: Sendable {
  /// The name that `--text` selects.
  var name: String { get }
  /// The library's version and the font, for the results.
  var summary: String { get }
  func makeMeasurer(for scene: Scene) -> TextMeasurer
}

/// The default text system, which needs no font and gives the same sizes everywhere.
package struct FixedAdvanceText: TextSystem {
  package let name: String = "fixed"
  package let summary: String = "every character advances half the font size"

  package init() {}

  package func makeMeasurer(for scene: Scene) -> TextMeasurer { TextMeasurer(scene: scene) }
}
