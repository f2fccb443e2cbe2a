import Foundation
import LayoutScene

/// What `JSONDecoder` does not tell, from one quick walk over the brackets and commas of UTF-8 JSON5.
/// It reads no values and never decides whether a file is valid.
struct JSONOutline {
  private enum Expecting {
    case value, key, colon, separator
  }

  /// How many objects are items of a list, up to one past the node limit. In a scene, these are the nodes.
  private(set) var listedObjects: Int = 0
  /// Where the syntax first goes wrong. It explains a refusal by the decoder, which names no place.
  private(set) var syntaxFault: Fault?
  /// `false` only if no object spells two of its keys alike.
  private(set) var mayRepeatKeys: Bool = false

  private var expecting: Expecting = .value
  /// For each open bracket: `nil` for a list, and for an object the index of its first key in `keyHashes`.
  private var open: [Int?] = []
  private var keyHashes: [UInt64] = []

  init(_ data: Data) {
    // The tokens borrow the bytes only within this call.
    data.withUnsafeBytes { bytes in
      var tokens: JSONTokens = JSONTokens(bytes)
      syntaxFault = walk(&tokens)
    }
    if syntaxFault != nil { mayRepeatKeys = true }
  }

  private mutating func walk(_ tokens: inout JSONTokens) -> Fault? {
    while let token = tokens.next() {
      guard accept(token) else {
        return Fault("this is not valid JSON. At \(tokens.place), expected \(expectation(instead: token)).")
      }
      // A level of a tree is an object and a list, and a few more lie around the tree.
      if open.count > 2 * Limits.levels + 8 { return .tooDeep }
      if listedObjects > Limits.nodes { return .tooManyNodes }
    }
    if open.isEmpty, expecting == .separator { return nil }
    return Fault(
      "the JSON ends too early, at \(tokens.place). The file is truncated, or a bracket or quote is not closed."
    )
  }

  private var isInList: Bool { open.last == .some(nil) }

  private mutating func accept(_ token: JSONTokens.Token) -> Bool {
    switch (expecting, token) {
    case (.value, .string), (.value, .word(_, isValue: true)):
      expecting = .separator
    case (.value, .openObject):
      if isInList { listedObjects += 1 }
      open.append(keyHashes.count)
      expecting = .key
    case (.value, .openList):
      open.append(nil)
    case (.key, .string(let hash)), (.key, .word(let hash, _)):
      note(key: hash)
      expecting = .colon
    case (.colon, .colon):
      expecting = .value
    case (.separator, .comma) where !open.isEmpty:
      expecting = isInList ? .value : .key
    case (.value, .closeList) where isInList, (.separator, .closeList) where isInList,
      (.key, .closeObject) where !isInList, (.separator, .closeObject) where !open.isEmpty && !isInList:
      if let firstKey = open.removeLast() { keyHashes.removeSubrange(firstKey...) }
      expecting = .separator
    default:
      return false
    }
    return true
  }

  private mutating func note(key hash: UInt64) {
    guard !mayRepeatKeys, case let firstKey?? = open.last else { return }
    mayRepeatKeys = keyHashes.count - firstKey > JSONObject.keyLimit || keyHashes[firstKey...].contains(hash)
    keyHashes.append(hash)
  }

  private func expectation(instead token: JSONTokens.Token) -> String {
    if case .brokenString = token { return "this quote to be closed on its line; write a line break as \\n" }
    return switch expecting {
    case .value: "a value, with words and units in straight quotes"
    case .key: "a key in straight quotes, or '}'"
    case .colon: "':'"
    case .separator where open.isEmpty: "the end of the file"
    case .separator: isInList ? "',' or ']'" : "',' or '}'"
    }
  }
}
