import BenchPlatform
import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// The views that an implementation gave in a check pass. The file lies beside the `FrameLog` of their digests.
package enum ViewLog {
  /// By step, and then by slot.
  package typealias Views = [[[NamedFrame]]]

  private struct Contents: Codable {
    var names: [String] = []
    /// The number of views, by step and slot.
    var counts: [[Int]] = []
    /// Five words for each view: its place in `names`, and the bits of its frame, which need not be finite.
    var words: Data = Data()
  }

  static func write(_ views: Views, beside framesPath: String) throws {
    var contents: Contents = Contents(counts: views.map { $0.map(\.count) })
    var places: [String: UInt32] = [:]
    var words: [UInt32] = []
    for view in views.joined().joined() {
      if places[view.name] == nil {
        places[view.name] = UInt32(contents.names.count)
        contents.names.append(view.name)
      }
      words += [places[view.name] ?? 0] + view.frame.numbers.map(\.bitPattern)
    }
    contents.words = words.withUnsafeBytes { Data($0) }
    try ScratchFile(creating: path(beside: framesPath)).write(Array(JSONEncoder().encode(contents)), at: 0)
  }

  /// Reads the file and removes it.
  package static func take(beside framesPath: String) throws -> Views {
    let path: String = path(beside: framesPath)
    defer { ScratchFile.remove(path) }
    let contents: Contents = try JSONDecoder().decode(Contents.self, from: ScratchFile.contents(of: path))
    return contents.words.withUnsafeBytes { bytes in
      var offset: Int = 0
      func word() -> UInt32 {
        defer { offset += MemoryLayout<UInt32>.size }
        return bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self)
      }
      func number() -> Float { Float(bitPattern: word()) }
      return contents.counts.map { step in
        step.map { count in
          (0..<count).map { _ in
            NamedFrame(
              contents.names[Int(word())], Frame(x: number(), y: number(), width: number(), height: number()))
          }
        }
      }
    }
  }

  private static func path(beside framesPath: String) -> String { framesPath + ".views" }
}
