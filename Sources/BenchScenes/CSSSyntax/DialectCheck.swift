/// Notices a file that has React Native's keys and does not say whose defaults it means.
final class DialectCheck {
  private var nativeKey: JSONValue?
  private var hasOpenDirection: Bool = false

  func noteReactNativeKey(at value: JSONValue) { nativeKey = nativeKey ?? value }

  func noteContainerWithoutDirection() { hasOpenDirection = true }

  /// For a file without `defaults`, once all its cells are read.
  func run() throws {
    let advice: String = "Add \"defaults\": \"react-native\" or \"defaults\": \"css\" at the top of the file."
    try nativeKey?.attempt {
      guard !hasOpenDirection else {
        throw Fault(
          "this key is React Native's, where a container without \"flexDirection\" is a column. In CSS it is a row, "
            + "and the file does not say which it means. \(advice)")
      }
      nativeKey?.warn(
        "this key is React Native's, but the file has CSS's defaults, where items shrink. \(advice)")
    }
  }
}
