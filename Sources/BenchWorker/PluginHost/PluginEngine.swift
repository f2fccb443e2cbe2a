import BenchSupport
import CLayoutPlugin
import LayoutEngine

/// An engine behind the C interface. Its `LBEngine` never changes and lasts as long as the process.
struct PluginEngine: Engine, @unchecked Sendable {
  let info: EngineInfo
  private let table: UnsafePointer<LBEngine>

  init(_ pointer: UnsafePointer<LBEngine>?) throws(UserError) {
    let engine: LBEngine = try Plugin.read(pointer, as: "LBEngine", firstAdded: \.begin_replay)
    let features: [Substring] = String(nullable: engine.features).split { $0.isWhitespace || $0 == "," }
    var info: EngineInfo = EngineInfo(
      name: try Plugin.name(engine.name, in: "LBEngine"), summary: String(nullable: engine.summary),
      features: Set(features.map { Feature(rawValue: String($0)) }))
    info.version = String(nullable: engine.version)
    info.origin = String(nullable: engine.origin)
    info.note = String(nullable: engine.note)
    info.isThreadSafe = engine.flags & UInt32(LB_ENGINE_NOT_THREAD_SAFE) == 0
    try Plugin.require(
      [
        "create": engine.create != nil, "layout": engine.layout != nil, "apply": engine.apply != nil,
        "write_frames": engine.write_frames != nil, "destroy": engine.destroy != nil,
      ], of: info.name)
    if info.features.contains(.replay) {
      try Plugin.require(
        [
          "begin_replay": engine.begin_replay != nil, "apply_changes": engine.apply_changes != nil,
          "write_changed_frames": engine.write_changed_frames != nil,
        ], of: info.name, because: "Set it, or take '\(Feature.replay.rawValue)' out of its features.")
    }
    self.info = info
    self.table = pointer!
  }

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    PluginContext.make(engine: table, scene: FlatScene.shared(for: scene), cells: cells, measurer: measurer)
  }
}

/// A plugin's context, together with everything that the plugin may point to.
///
/// Invariant: the scene and the measurer outlive the plugin's `destroy` call. The `LBMeasurer` is the buffer's
/// one element, which gives it a fixed address without a second allocation. It replays only for an engine that
/// names `Feature.replay`, since any other may have no such functions.
private final class PluginContext: ManagedBuffer<PluginContext.State, LBMeasurer>, ReplayContext {
  struct State {
    let engine: UnsafePointer<LBEngine>
    let scene: FlatScene
    let measurer: TextMeasurer
    var context: UnsafeMutableRawPointer?
  }

  static func make(
    engine: UnsafePointer<LBEngine>, scene: FlatScene, cells: Range<Int>, measurer: TextMeasurer
  ) -> PluginContext {
    let buffer: ManagedBuffer<State, LBMeasurer> = create(minimumCapacity: 1) { _ in
      State(engine: engine, scene: scene, measurer: measurer)
    }
    buffer.withUnsafeMutablePointers { state, callbacks in
      callbacks.initialize(to: LBMeasurer(measurer))
      state.pointee.context = engine.pointee.create(
        engine, scene.pointer, UInt32(cells.lowerBound), UInt32(cells.count), callbacks)
    }
    return unsafeDowncast(buffer, to: PluginContext.self)
  }

  deinit { header.engine.pointee.destroy(header.context) }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    var viewport: LBViewport = LBViewport(
      size: MemoryLayout<LBViewport>.stride, width: viewport.width, height: viewport.height ?? .nan)
    header.engine.pointee.layout(header.context, UInt32(slots.lowerBound), UInt32(slots.count), &viewport)
  }

  func apply(_ edits: [Edit]) {
    for edit in edits {
      var edit: LBEdit = LBEdit(edit)
      header.engine.pointee.apply(header.context, &edit)
    }
  }

  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    frames.withMemoryRebound(to: LBFrame.self) { frames in
      header.engine.pointee.write_frames(
        header.context, UInt32(slots.lowerBound), UInt32(slots.count), frames.baseAddress)
    }
  }

  func beginReplay(nodeCount: Int) { header.engine.pointee.begin_replay(header.context, UInt32(nodeCount)) }

  // `NodeChange` and `NodeFrame` have the layout of their C twins, so both cross as they are.

  func apply(_ changes: UnsafeBufferPointer<NodeChange>) {
    var array: LBArray = LBArray(
      items: changes.baseAddress, count: changes.count, stride: MemoryLayout<NodeChange>.stride)
    header.engine.pointee.apply_changes(header.context, &array)
  }

  func writeChangedFrames(to frames: UnsafeMutableBufferPointer<NodeFrame>) -> Int {
    frames.withMemoryRebound(to: LBNodeFrame.self) { frames in
      Int(header.engine.pointee.write_changed_frames(header.context, frames.baseAddress))
    }
  }
}

extension LBMeasurer {
  /// Callbacks into a measurer that the caller keeps alive.
  fileprivate init(_ measurer: TextMeasurer) {
    self.init(
      size: MemoryLayout<LBMeasurer>.stride, state: Unmanaged.passUnretained(measurer).toOpaque(),
      measure: { state, content, width in
        let size: Size = borrowed(state).size(of: ContentID(rawValue: content), width: width)
        return LBSize(width: size.width, height: size.height)
      },
      min_content_width: { state, content in
        borrowed(state).minContentWidth(of: ContentID(rawValue: content))
      },
      baseline: { state, content in borrowed(state).baseline(of: ContentID(rawValue: content)) ?? .nan },
      words: { state, content, words, capacity in
        var count: UInt32 = 0
        let maxLines: Int? = borrowed(state).forEachWord(of: ContentID(rawValue: content)) { word in
          if count < capacity { words?[Int(count)] = LBWord(word) }
          count += 1
        }
        return LBWords(count: count, max_lines: UInt32(maxLines ?? 0))
      })
  }
}

extension LBWord {
  fileprivate init(_ word: TextWord) {
    self.init(
      width: word.width, space_before: word.spaceBefore, above: word.above, below: word.below,
      starts_line: word.startsLine ? 1 : 0)
  }
}

private func borrowed(_ state: UnsafeMutableRawPointer?) -> TextMeasurer {
  Unmanaged<TextMeasurer>.fromOpaque(state!).takeUnretainedValue()
}
