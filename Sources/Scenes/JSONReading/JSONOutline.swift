import Basics
import Foundation

/// One quick walk over the tokens of UTF-8 JSON5 before `JSONDecoder` gets it, which reads no values.
///
/// The decoder names no place for a syntax error, traps on some malformed numbers, hides repeated keys,
/// and takes far longer to reach the node limit than a refusal should.
struct JSONOutline {
  private enum Expecting {
    case value, key, colon, separator
  }

  /// `false` only if no object spells two of its keys alike.
  private(set) var mayRepeatKeys: Bool = false

  /// The objects that are items of a list. In a scene, these are the nodes.
  private var listedObjects: Int = 0
  private var expecting: Expecting = .value
  /// For each open bracket: `nil` for a list, and for an object the index of its first key in `keyHashes`.
  private var open: [Int?] = []
  private var keyHashes: [UInt64] = []

  init(_ data: Data) throws {
    try data.withUnsafeBytes { try walk($0) }
  }

  private mutating func walk(_ bytes: UnsafeRawBufferPointer) throws {
    var tokens: JSONTokens = JSONTokens(bytes)
    while let token = tokens.next() {
      guard accept(token) else {
        throw Fault(
          "this is not valid JSON. At \(tokens.place), expected \(expectation(instead: token)), but found \(tokens.excerpt)."
        )
      }
      // A level of a tree is an object and a list, and a few more lie around the tree.
      guard open.count <= 2 * Limits.levels + 8 else { throw Fault.tooDeep }
      guard listedObjects <= Limits.nodes else { throw Fault.tooManyNodes }
    }
    guard open.isEmpty, expecting == .separator else {
      throw Fault(
        "the JSON ends too early, at \(tokens.place). The file is truncated, or a bracket or quote is not closed."
      )
    }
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
    if case .brokenString = token { return "this quote to be closed on its line (write a line break as \\n)" }
    return switch expecting {
    case .value: "a value: a plain number, or words and units in straight quotes"
    case .key: "a key in straight quotes, or '}'"
    case .colon: "':'"
    case .separator where open.isEmpty: "the end of the file"
    case .separator: isInList ? "',' or ']'" : "',' or '}'"
    }
  }
}
