/// A layout algorithm under test: a factory of single-threaded contexts.
public protocol Engine: Sendable {
  /// The engine's name and what it supports.
  var info: EngineInfo { get }

  /// Translates `cells` of the scene into the engine's own model. This is the `build` phase: no width is
  /// known yet, and no text may be measured. The cells become slots `0..<cells.count` of the context.
  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext
}

/// An engine's trees for some cells. One thread makes, uses and releases it; releasing it is `teardown`.
///
/// Contexts of one engine run on several threads at once, unless its `info` says that they must not.
public protocol EngineContext: AnyObject {
  /// Computes the frames of the cells in `slots`. All the work belongs here, none in `writeFrames`.
  func layout(_ slots: Range<Int>, in viewport: Viewport)

  /// Changes cells, in order. Each is laid out again before its frames are asked for.
  func apply(_ edits: [Edit])

  /// Copies the frames of the cells in `slots`, cell after cell in pre-order. `frames` has exactly one place
  /// for each of their nodes, and is valid during the call only.
  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>)
}

/// An engine that is written for one shape of cell, which features cannot describe.
package protocol ShapeBoundEngine: Engine {
  /// Whether every cell of the scene has that shape.
  func accepts(_ scene: Scene) -> Bool
}
