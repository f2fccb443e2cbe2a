/// One value of a parsed file. It is decoded only when a reader says what it expects.
@usableFromInline package struct JSONValue {
  /// A number or a string, for keys that take either.
  package enum Scalar: Equatable {
    case number(Double)
    case string(String)
  }

  private let document: JSONDocument
  private let token: Int
  /// A string that stands in for the value in the file. See `replaced(by:)`.
  private var replacement: String?

  init(_ document: JSONDocument, token: Int) {
    self.document = document
    self.token = token
  }

  package var isObject: Bool { firstCharacter == "{" }
  package var isList: Bool { firstCharacter == "[" }
  var isNull: Bool { firstCharacter == "n" }
  private var isString: Bool { firstCharacter == "\"" || firstCharacter == "'" }

  private var firstCharacter: Unicode.Scalar {
    replacement == nil ? document.firstCharacter(of: token) : "\""
  }

  /// A string at this value's place, so that one part of a longer text can be read like a value of its own.
  func replaced(by text: String) -> JSONValue {
    var value: JSONValue = self
    value.replacement = text
    return value
  }

  package func object(_ expected: @autoclosure () -> String) throws -> JSONObject {
    guard isObject else { throw mismatch(expected()) }
    let end: Int = document.token(after: token)
    var members: [JSONObject.Member] = []
    members.reserveCapacity(min((end - token) / 2, 8))
    var key: Int = token + 1
    while key < end, members.count <= JSONObject.keyLimit {
      let (name, lowercased): (String, String) = try document.key(of: key)
      members.append(
        JSONObject.Member(name: name, key: lowercased, value: JSONValue(document, token: key + 1)))
      key = document.token(after: key + 1)
    }
    return try JSONObject(members)
  }

  /// The number of items of a list, and 0 for any other value.
  package var itemCount: Int {
    guard isList else { return 0 }
    let end: Int = document.token(after: token)
    var (item, count): (Int, Int) = (token + 1, 0)
    while item < end { (item, count) = (document.token(after: item), count + 1) }
    return count
  }

  /// The share of this list's contents that lies in `item` and in the items before it.
  func share(through item: JSONValue) -> Double {
    Double(document.token(after: item.token) - token) / Double(document.token(after: token) - token)
  }

  /// Reads the items of a list one at a time, or returns `false` for any other value.
  package func forEachItemIfList(_ body: (JSONValue) throws -> Void) throws -> Bool {
    guard isList else { return false }
    let end: Int = document.token(after: token)
    var item: Int = token + 1
    var index: Int = 0
    while item < end {
      do { try body(JSONValue(document, token: item)) } catch let fault as Fault {
        throw fault.under(index: index)
      }
      item = document.token(after: item)
      index += 1
    }
    return true
  }

  package func list<Item>(_ expected: @autoclosure () -> String, of read: (JSONValue) throws -> Item) throws
    -> [Item]
  {
    var items: [Item] = []
    guard try forEachItemIfList({ items.append(try read($0)) }) else { throw mismatch(expected()) }
    return items
  }

  package func string(_ expected: @autoclosure () -> String) throws -> String {
    guard isString else { throw mismatch(expected()) }
    return try replacement ?? document.text(of: token)
  }

  /// Returns `nil` for a list, an object, `true`, `false` and `null`.
  package func scalar() throws -> Scalar? {
    switch firstCharacter {
    case "\"", "'": .string(try replacement ?? document.text(of: token))
    case "{", "[", "t", "f", "n": nil
    default: .number(try document.number(of: token))
    }
  }

  /// `true` or `false`, with or without quotes.
  package func flag() throws -> Bool {
    if firstCharacter == "t" || firstCharacter == "f" { return firstCharacter == "t" }
    return try quantity("true or false") {
      $0 == .keyword("true") ? true : $0 == .keyword("false") ? false : nil
    }
  }

  /// A fault that says what is here, and what would be right.
  package func mismatch(_ expected: String) -> Fault { Fault("found \(summary), but expected \(expected).") }

  /// Tells the user that this value may not mean what they intended. The message gets the file and the place.
  func warn(_ message: String) { document.warn(message, at: token) }

  /// Runs `body`, and returns `nil` if it throws a fault about this value. Reading can then go on and find the
  /// file's other mistakes. The file is refused at the end, with all of them.
  @discardableResult
  @inlinable package func attempt<Value>(_ body: () throws -> Value) throws -> Value? {
    do { return try body() } catch let fault as Fault {
      try record(fault)
      return nil
    }
  }

  @usableFromInline func record(_ fault: Fault) throws { try document.record(fault, at: token) }

  /// Whether any `attempt` on this file has failed. A check of the whole would then only repeat that mistake.
  var fileHasErrors: Bool { !document.errors.isEmpty }

  /// How many errors and warnings the file has had so far, repeats included.
  var fileMessageCount: Int { document.errors.count + document.warningCount }

  /// The value as the file writes it, perhaps with punctuation after it. Equal bytes mean equal values.
  var sourceBytes: ArraySlice<UInt8> {
    let next: Int = document.token(after: token)
    let end: Int = next < document.tokens.count ? Int(document.tokens[next].start) : document.bytes.count
    return document.bytes[Int(document.tokens[token].start)..<end]
  }

  private var summary: String {
    switch try? scalar() {
    case .number(let number):
      return abs(number) < 1e15 && number == number.rounded() ? "\(Int(number))" : "\(number)"
    case .string(let string): return String(string.prefix(80)).debugDescription
    case nil:
      if isList { return "a list of \(itemCount)" }
      return isObject ? "an object" : (try? document.text(of: token)) ?? "malformed text"
    }
  }
}
