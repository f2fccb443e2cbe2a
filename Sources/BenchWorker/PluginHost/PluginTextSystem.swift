import BenchSupport
import CLayoutPlugin
import LayoutEngine

/// A text system behind the C interface. Its table is immutable and lasts as long as the process.
struct PluginTextSystem: TextSystem, @unchecked Sendable {
  let name: String
  let summary: String
  private let table: UnsafePointer<LBTextSystem>

  init(_ pointer: UnsafePointer<LBTextSystem>?) throws(UserError) {
    let system: LBTextSystem = try Plugin.read(pointer, as: "LBTextSystem")
    name = try Plugin.name(system.name, in: "LBTextSystem")
    summary = String(nullable: system.summary)
    try Plugin.require(
      [
        "create": system.create != nil, "measure": system.measure != nil,
        "min_content_width": system.min_content_width != nil, "baseline": system.baseline != nil,
        "destroy": system.destroy != nil,
      ], of: name)
    table = pointer!
  }

  func makeMeasurer(for scene: Scene) -> TextMeasurer {
    TextMeasurer(scene: scene, shaper: PluginShaper(system: table, scene: scene))
  }
}

/// One thread's context of a text system. The plugin is asked only about strings, since fixed sizes and
/// measured words need no font.
private final class PluginShaper: TextShaper {
  private let system: UnsafePointer<LBTextSystem>
  private let context: UnsafeMutableRawPointer?
  private let isString: [Bool]
  private let defaultMeasurer: TextMeasurer
  private let memory: CMemory = CMemory()

  init(system: UnsafePointer<LBTextSystem>, scene: Scene) {
    let strings: [Text?] = scene.contents.map {
      if case .text(let text) = $0, text.measured == nil { text } else { nil }
    }
    let texts: LBArray = memory.array(count: strings.count) { [memory] in
      LBText(strings[$0] ?? Text(""), in: memory)
    }
    let table: LBTexts = LBTexts(
      size: MemoryLayout<LBTexts>.stride, direction: UInt32(scene.direction.rawValue), texts: texts)
    self.system = system
    self.isString = strings.map { $0 != nil }
    self.defaultMeasurer = TextMeasurer(scene: scene)
    self.context = system.pointee.create(system, memory.copy(of: [table]))
  }

  deinit { system.pointee.destroy(context) }

  func size(of content: ContentID, width: Float) -> Size {
    guard isString[Int(content.rawValue)] else { return defaultMeasurer.size(of: content, width: width) }
    let size: LBSize = system.pointee.measure(context, content.rawValue, width)
    return Size(width: size.width, height: size.height)
  }

  func minContentWidth(of content: ContentID) -> Float {
    guard isString[Int(content.rawValue)] else { return defaultMeasurer.minContentWidth(of: content) }
    return system.pointee.min_content_width(context, content.rawValue)
  }

  func baseline(of content: ContentID) -> Float? {
    guard isString[Int(content.rawValue)] else { return defaultMeasurer.baseline(of: content) }
    let baseline: Float = system.pointee.baseline(context, content.rawValue)
    return baseline.isNaN ? nil : baseline
  }
}

extension LBText {
  fileprivate init(_ text: Text, in memory: CMemory) {
    self.init(
      string: memory.copy(of: text.string.utf8CString), length: text.string.utf8.count,
      font_size: text.fontSize, line_height: text.lineHeight, max_lines: UInt32(clamping: text.maxLines ?? 0))
  }
}
