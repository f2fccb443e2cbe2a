/// What a script threw.
struct ScriptException {
  /// One line.
  let message: String
  /// Text that names places as `address:line`, the innermost first.
  private let stack: String

  init(message: String, stack: String) {
    (self.message, self.stack) = (String(message.prefix { !$0.isNewline }), stack)
  }

  /// Reads an event or a reply of the browser. `script` stands in for an address that it does not give.
  init?(in fields: DevTools.Fields, script: String = "") {
    guard let details = fields["exceptionDetails"] as? DevTools.Fields else { return nil }
    let thrown: DevTools.Fields? = details["exception"] as? DevTools.Fields
    let text: String =
      (thrown?["description"] ?? thrown?["value"] ?? details["text"]) as? String ?? "an exception"
    let line: Int = (details["lineNumber"] as? Int ?? 0) + 1
    self.init(message: text, stack: "\(text) \(details["url"] as? String ?? script):\(line)")
  }

  /// The line of the script with this address that threw it, or that called what did.
  func line(inScript address: String) -> Int? {
    stack.firstRange(of: address + ":").flatMap { Int(stack[$0.upperBound...].prefix(while: \.isNumber)) }
  }
}
