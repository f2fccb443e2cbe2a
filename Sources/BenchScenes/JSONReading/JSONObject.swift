/// The members of an object, in the order of the file. Keys match in any letter case, and a `null` member counts as left out.
@usableFromInline package struct JSONObject {
  @usableFromInline package struct Member {
    /// The key as the file spells it.
    @usableFromInline package let name: String
    /// The key in lower case.
    package let key: String
    @usableFromInline package let value: JSONValue

    package init(name: String, key: String? = nil, value: JSONValue) {
      self.name = name
      self.key = key ?? name.lowercased()
      self.value = value
    }

    /// Reads the value, adding this key to the place of any fault.
    @inlinable package func read<Value>(_ body: (JSONValue) throws -> Value) throws -> Value {
      do { return try body(value) } catch let fault as Fault { throw fault.under(key: name) }
    }

    /// Reads the value. After a fault it returns `nil` and lets reading go on, as `JSONValue.attempt` does.
    @discardableResult
    @inlinable package func attempt<Value>(_ body: (JSONValue) throws -> Value) throws -> Value? {
      try value.attempt { try body(value) }
    }
  }

  /// No object of any format has nearly this many keys; the bound keeps the search for repeats short.
  static let keyLimit: Int = 200

  package let members: [Member]
  /// The `bit(of:)` of every key. Most searches are for a key that is absent, and this ends them early.
  private var keyBits: UInt64 = 0

  package init(_ all: [Member]) throws {
    guard all.count <= Self.keyLimit else {
      throw Fault("this object has more keys than the limit of \(Self.keyLimit).")
    }
    var needsCleaning: Bool = false
    for index in all.indices {
      let bit: UInt64 = Self.bit(of: all[index].key)
      let isRepeat: Bool = keyBits & bit != 0 && (0..<index).contains { all[$0].key == all[index].key }
      needsCleaning = needsCleaning || isRepeat || all[index].value.isNull
      keyBits |= bit
    }
    members = needsCleaning ? try Self.withoutRepeats(all.filter { !$0.value.isNull }) : all
  }

  /// One of 64 bits, chosen by the key's length and first letter.
  private static func bit(of key: String) -> UInt64 {
    1 &<< (UInt64(truncatingIfNeeded: key.utf8.count) &* 11 &+ UInt64(key.utf8.first ?? 0))
  }

  /// A key may be repeated with the same number or string. Any other repeat is ambiguous.
  private static func withoutRepeats(_ all: [Member]) throws -> [Member] {
    var members: [Member] = []
    for member in all {
      guard let earlier = members.first(where: { $0.key == member.key }) else {
        members.append(member)
        continue
      }
      guard let scalar = try earlier.read({ try $0.scalar() }), try scalar == member.read({ try $0.scalar() })
      else {
        throw Fault("this key is given twice. Keep one.").under(key: member.name)
      }
    }
    return members
  }

  /// The member with a key, which is given in lower case.
  package subscript(key: String) -> Member? {
    guard keyBits & Self.bit(of: key) != 0 else { return nil }
    return members.indices.first { members[$0].key.hasSameBytes(as: key) }.map { members[$0] }
  }

  func refuseKeys(otherThan known: [String]) throws {
    for member in members where !known.contains(where: { $0.lowercased() == member.key }) {
      throw Fault.unknown("key", member.name, known: known).under(key: member.name)
    }
  }

  /// Refuses a file of a later format, whose keys could mean something else.
  func checkVersion(upTo newest: Int) throws {
    try self["version"]?.read { value in
      let version: Int = try value.wholeNumber()
      guard version <= newest else {
        throw Fault(
          "the file has version \(version), but this LayoutBench reads version \(newest). Update it.")
      }
    }
  }
}

extension String {
  /// Comparing the lengths first spares most of the cost of comparing unequal strings.
  func hasSameBytes(as other: String) -> Bool { utf8.count == other.utf8.count && self == other }
}
