import LayoutEngine

extension Plugin {
  /// Makes the C form of a scene ahead of a plugin's first context, so that its memory and time are not taken for
  /// the engine's. It runs none of the plugin's code, and does nothing for an engine that is built in.
  static func prepare(_ scene: Scene, for engine: any Engine) {
    if engine is PluginEngine { _ = FlatScene.shared(for: scene) }
  }

  /// Frees the C form of every other scene that no context uses. A replay goes through many large ones.
  static func keepOnly(_ scene: Scene, for engine: any Engine) {
    if engine is PluginEngine { FlatScene.keepOnly(scene) }
  }
}
