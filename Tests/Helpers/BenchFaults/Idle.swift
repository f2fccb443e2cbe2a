import Foundation
import LayoutEngine

/// Does nothing, so that its time is the harness's own. Its frames differ: run it with `--allow-mismatch`.
struct IdleEngine: Engine {
  let info = EngineInfo(name: "idle", summary: "Does nothing", features: Feature.core.union(Feature.edits))

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Idle()
  }
}

/// Does nothing but make 7 allocations of 64 bytes for each cell that it is asked to lay out.
struct CountedEngine: Engine {
  let info = EngineInfo(
    name: "counted", summary: "Only allocates", features: Feature.core.union(Feature.edits))

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Counted()
  }
}

private class Idle: EngineContext {
  func layout(_ slots: Range<Int>, in viewport: Viewport) {}
  func apply(_ edits: [Edit]) {}
  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {}
}

private final class Counted: Idle {
  /// A `for` loop would allocate too, in a debug build.
  @_optimize(none) override func layout(_ slots: Range<Int>, in viewport: Viewport) {
    var left = 7 * (slots.upperBound - slots.lowerBound)
    while left > 0 {
      free(malloc(64))
      left -= 1
    }
  }
}
