import Foundation

/// One value of a parsed file, decoded only when a reader says what it expects.
package struct JSONValue {
  /// A number or a string, for keys that take either.
  package enum Scalar: Equatable {
    case number(Double)
    case string(String)
  }

  private let decoder: any Decoder
  private let keyLog: KeyLog?

  var isNull: Bool { (try? decoder.singleValueContainer().decodeNil()) ?? false }

  package func object(_ expected: @autoclosure () -> String) throws -> JSONObject {
    keyLog?.names.removeAll(keepingCapacity: true)
    guard let container = try matching({ try decoder.container(keyedBy: Key.self) }) else {
      throw mismatch(expected())
    }
    // Sorted, so that a file with several faults always gets the same message.
    let keys: [(name: String, key: Key)] =
      keyLog?.names.enumerated().map { ($1, Key(intValue: $0)) }
      ?? container.allKeys.map { ($0.stringValue, $0) }.sorted { $0.name < $1.name }
    return try JSONObject(
      keys.map { name, key in
        JSONObject.Member(
          name: name, value: JSONValue(decoder: try container.superDecoder(forKey: key), keyLog: keyLog))
      })
  }

  /// Reads the items of a list one at a time, or returns `false` for any other value.
  package func forEachItemIfList(_ body: (JSONValue) throws -> Void) throws -> Bool {
    guard var container = try matching({ try decoder.unkeyedContainer() }) else { return false }
    while !container.isAtEnd {
      let index: Int = container.currentIndex
      do {
        try body(JSONValue(decoder: container.superDecoder(), keyLog: keyLog))
      } catch let fault as Fault {
        throw fault.under(index: index)
      }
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
    guard let string = try decoded(String.self) else { throw mismatch(expected()) }
    return string
  }

  /// `nil` for any other value. A wrong guess costs a thrown error, so the likelier type goes first.
  package func scalar(likelyString: Bool = false) throws -> Scalar? {
    if likelyString {
      return try decoded(String.self).map(Scalar.string) ?? decoded(Double.self).map(Scalar.number)
    }
    return try decoded(Double.self).map(Scalar.number) ?? decoded(String.self).map(Scalar.string)
  }

  package func decoded<Value: Decodable>(_ type: Value.Type) throws -> Value? {
    try matching { try decoder.singleValueContainer().decode(type) }
  }

  /// Says what is here, and what would be right.
  package func mismatch(_ expected: String) -> Fault { Fault("found \(summary), but expected \(expected).") }

  private var summary: String {
    switch try? scalar() {
    case .number(let number):
      return abs(number) < 1e15 && number == number.rounded() ? "\(Int(number))" : "\(number)"
    case .string(let string): return String(string.prefix(80)).debugDescription
    case nil: break
    }
    if isNull { return "null" }
    if let flag = try? decoded(Bool.self) { return "\(flag)" }
    if let list = try? decoder.unkeyedContainer() { return "a list of \(list.count ?? 0)" }
    return "an object"
  }

  /// The result, or `nil` when the value is of another type.
  private func matching<Value>(_ decode: () throws -> Value) throws -> Value? {
    do {
      return try decode()
    } catch DecodingError.typeMismatch, DecodingError.valueNotFound {
      return nil
    } catch {
      // The decoder checks the inside of a number or a string only now, with an error type of its own.
      throw Fault(
        "this value is malformed. A number must be finite and have no leading zero; text takes JSON's escapes, except \\u0000."
      )
    }
  }
}

extension JSONValue {
  package init(parsing data: Data, mayRepeatKeys: Bool) throws {
    let keyLog: KeyLog? = mayRepeatKeys ? KeyLog() : nil
    let parser: JSONDecoder = JSONDecoder()
    parser.allowsJSON5 = true
    if let keyLog {
      parser.keyDecodingStrategy = .custom { path in
        keyLog.names.append(path[path.count - 1].stringValue)
        return Key(intValue: keyLog.names.count - 1)
      }
    }
    self.init(decoder: try parser.decode(Top.self, from: data).decoder, keyLog: keyLog)
  }

  private struct Top: Decodable {
    let decoder: any Decoder

    init(from decoder: any Decoder) { self.decoder = decoder }
  }
}

/// The keys of the object that is being opened. `JSONDecoder` silently drops a repeated key, so each key
/// is noted here and replaced by its position. That is slow in deep trees, so it is done only where
/// keys may repeat. A file is read on one thread.
private final class KeyLog: @unchecked Sendable {
  var names: [String] = []
}

private struct Key: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init(intValue: Int) { stringValue = String(intValue) }
}
