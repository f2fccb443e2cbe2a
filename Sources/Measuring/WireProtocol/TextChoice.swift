import Basics
import LayoutScene
import PluginHost

/// A text system and where to find it.
package struct TextChoice: Sendable {
  package static let fixed: TextChoice = TextChoice(name: FixedAdvanceText().name, plugin: nil)

  package let name: String
  package let plugin: String?

  package init(name: String, plugin: String?) {
    self.name = name
    self.plugin = plugin
  }

  package func load() throws -> any TextSystem {
    guard let plugin else { return FixedAdvanceText() }
    guard let system = try Plugin.load(path: plugin).textSystems.first(where: { $0.name == name }) else {
      throw UserError("\(plugin) has no text measurer '\(name)'.")
    }
    return system
  }
}
