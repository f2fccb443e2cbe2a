import BenchSupport
import LayoutEngine

/// A text system and where to find it.
package struct TextChoice: Sendable {
  package static let fixed: TextChoice = TextChoice(
    name: FixedAdvanceText().name, plugin: nil, summary: FixedAdvanceText().summary)

  package let name: String
  /// `nil` for the fixed measurer.
  package let plugin: String?
  /// The library's version and the font.
  package let summary: String

  package init(name: String, plugin: String?, summary: String = "") {
    self.summary = summary
    self.name = name
    self.plugin = plugin
  }

  /// Runs the plugin's code in this process, so only a worker calls it.
  func load() throws -> any TextSystem {
    guard let plugin else { return FixedAdvanceText() }
    guard let system = try Plugin.load(path: plugin).textSystems.first(where: { $0.name == name }) else {
      throw UserError("\(plugin) has no text measurer '\(name)'.")
    }
    return system
  }
}
