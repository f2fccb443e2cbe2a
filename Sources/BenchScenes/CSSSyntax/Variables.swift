/// The custom properties that a node has set or inherited, and the substitution of `var()` in its values.
struct Variables: Hashable {
  static let unknown: Fault = Fault(
    "this var() or env() has no value: neither this node nor an ancestor sets it. Set it, or give it a fallback, "
      + "as in var(--gap, 8px).")

  /// Values that refer to each other can double in length at each step.
  private static let byteLimit: Int = 1 << 16

  /// A node's own values, and its ancestors'. A chain, so that no node copies what it inherits.
  private final class Scope {
    let outer: Scope?
    /// `nil` hides an outer value, as `initial` does.
    var values: [String: String?] = [:]

    init(inside outer: Scope?) { self.outer = outer }
  }

  private var scope: Scope?

  init() {}

  private init(scope: Scope?) { self.scope = scope }

  static func == (first: Variables, second: Variables) -> Bool { first.scope === second.scope }

  func hash(into hasher: inout Hasher) { hasher.combine(scope.map(ObjectIdentifier.init)) }

  /// Whether both come from equal definitions. `==` asks for the very same ones, which is quicker.
  func hasSameValues(as other: Variables) -> Bool {
    self == other
      || scope?.values == other.scope?.values
        && Variables(scope: scope?.outer).hasSameValues(as: Variables(scope: other.scope?.outer))
  }

  private subscript(name: String) -> String? {
    scope.flatMap { sequence(first: $0, next: \.outer).lazy.compactMap { $0.values[name] }.first } ?? nil
  }

  /// Adds a node's own custom properties, which may refer to each other in any order.
  mutating func define(_ members: [JSONObject.Member]) throws {
    var written: [String: (text: String, isImportant: Bool)] = [:]
    for member in members {
      guard var text = try Self.text(of: member.value) else { continue }
      let mark: String.Index? = text.lastIndex(of: "!")
      let isImportant: Bool =
        mark.map { text[$0...].dropFirst().trimmed.lowercased() == "important" } ?? false
      if let mark, isImportant { text.removeSubrange(mark...) }
      if isImportant || written[member.name]?.isImportant != true {
        written[member.name] = (text, isImportant)
      }
    }
    let inherited: Variables = self
    let own: Scope = Scope(inside: scope)
    var (path, cyclic): ([String], Set<String>) = ([], [])
    func resolve(_ name: String) throws -> String? {
      if let start = path.firstIndex(of: name) {
        cyclic.formUnion(path[start...])
        return nil
      }
      if let known = own.values[name] { return known }
      guard let text = written[name]?.text.trimmed, !["inherit", "unset"].contains(text.lowercased()) else {
        return inherited[name]
      }
      guard path.count < TermScanner.depthLimit else { throw Self.tooDeep }
      path.append(name)
      defer { path.removeLast() }
      let (value, isComplete): (String, Bool) = try Self.substituting(in: text, with: resolve)
      let isValid: Bool = isComplete && !cyclic.contains(name) && text.lowercased() != "initial"
      own.values[name] = .some(isValid ? value : nil)
      return isValid ? value : nil
    }
    for member in members { _ = try resolve(member.name) }
    scope = own
  }

  /// The value with each `var()` and `env()` replaced. One without a value stays, since it may stand for a colour.
  func substituting(in value: JSONValue) throws -> JSONValue {
    guard case .string(let text) = try value.scalar(), text.utf8.contains(UInt8(ascii: "(")) else {
      return value
    }
    return value.replaced(by: try Self.substituting(in: text[...]) { self[$0] }.text)
  }

  private static let tooDeep: Fault = Fault(
    "custom properties nest deeper than the limit of \(TermScanner.depthLimit).")

  private static func text(of value: JSONValue) throws -> String? {
    switch try value.scalar() {
    case .string(let text): text
    case .number(let number): "\(number)"
    case nil: nil
    }
  }

  private static func substituting(
    in text: Substring, depth: Int = 0, with lookUp: (String) throws -> String?
  )
    throws -> (text: String, isComplete: Bool)
  {
    guard depth <= TermScanner.depthLimit else { throw tooDeep }
    var (result, rest, isComplete): (String, Substring, Bool) = ("", text, true)
    var added: Int = 0
    while let open = rest.firstIndex(of: "(") {
      let function: Substring = rest[..<open].suffix(3)
      guard ["var", "env"].contains(function.lowercased()) else {
        result += rest[...open]
        rest = rest[open...].dropFirst()
        continue
      }
      guard let close = closingParenthesis(in: rest[open...]) else { break }
      let parts: [Substring] = rest[open..<close].dropFirst()
        .split(separator: ",", maxSplits: 1, omittingEmptySubsequences: false)
      var value: String? = try lookUp(String(parts[0].trimmed))
      if value == nil, parts.count == 2 {
        let fallback: (text: String, isComplete: Bool) = try substituting(
          in: parts[1], depth: depth + 1, with: lookUp)
        if fallback.isComplete { value = fallback.text }
      }
      added += value?.utf8.count ?? 0
      guard added <= byteLimit else {
        throw Fault("var() adds more than the limit of \(byteLimit >> 10) kB to this value.")
      }
      // The spaces keep a value from joining the text beside it, as in CSS.
      result += value.map { rest[..<function.startIndex] + " \($0) " } ?? rest[...close]
      isComplete = isComplete && value != nil
      rest = rest[close...].dropFirst()
    }
    return (String((result + rest).trimmed), isComplete)
  }

  /// `text` starts with an opening parenthesis.
  private static func closingParenthesis(in text: Substring) -> Substring.Index? {
    var depth: Int = 0
    return text.firstIndex { character in
      depth += character == "(" ? 1 : character == ")" ? -1 : 0
      return depth == 0
    }
  }
}
