/// A captured node's place in its file, and why its frame may differ from the app's.
final class CaptureSource {
  private let value: JSONValue
  private(set) var approximation: String?

  init(_ value: JSONValue) { self.value = value }

  /// Warns, and keeps the first `reason` for the counts that travel with the scene.
  func approximate(_ reason: String, _ warning: String) {
    approximation = approximation ?? reason
    value.warn(warning)
  }
}
