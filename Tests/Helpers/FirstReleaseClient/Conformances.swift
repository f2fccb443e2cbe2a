import FlowEngine
import LayoutEngine
import SnapshotEngine

// Each public protocol, with only the members that the first release required.

struct OwnEngine: Engine {
  let info = EngineInfo(name: "own", summary: "", features: [])

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    OwnContext()
  }
}

final class OwnContext: EngineContext {
  func layout(_ slots: Range<Int>, in viewport: Viewport) {}
  func apply(_ edits: [Edit]) {}
  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {}
}

struct OwnLayout: Layout {
  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size { .zero }
}

/// Keeps subviews in its cache, which the first release's `Subview` allowed.
struct CachingLayout: Layout {
  func makeCache(subviews: Subviews) -> [Subview] { Array(subviews) }
  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout [Subview]) -> Size { .zero }
}

enum OwnKey: LayoutValueKey {
  static var defaultValue: Int { 0 }
}

struct OwnContent: ElementContent {
  var baseline: Float { 0 }

  func size(fitting width: Float) -> Size { .zero }
}
