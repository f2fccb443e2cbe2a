/// The members of an object. Keys match in any letter case, and a `null` member counts as left out.
package struct JSONObject {
  package struct Member {
    /// As the file spells it.
    package let name: String
    /// In lower case.
    package let key: String
    package let value: JSONValue

    package init(name: String, value: JSONValue) {
      self.name = name
      self.key = name.lowercased()
      self.value = value
    }

    /// Reads the value, adding this key to the place of any fault.
    package func read<Value>(_ body: (JSONValue) throws -> Value) throws -> Value {
      do { return try body(value) } catch let fault as Fault { throw fault.under(key: name) }
    }
  }

  /// No object of any format has nearly this many keys; the bound keeps the search for repeats short.
  static let keyLimit: Int = 200

  package private(set) var members: [Member] = []

  package init(_ all: [Member]) throws {
    guard all.count <= Self.keyLimit else {
      throw Fault("this object has \(all.count) keys, more than the limit of \(Self.keyLimit).")
    }
    members.reserveCapacity(all.count)
    for member in all where !member.value.isNull {
      guard let earlier = self[member.key] else {
        members.append(member)
        continue
      }
      guard let scalar = try earlier.read({ try $0.scalar() }), try scalar == member.read({ try $0.scalar() })
      else {
        throw Fault("this key is given twice. Keep one.").under(key: member.name)
      }
    }
  }

  /// The member with a key, which is given in lower case.
  package subscript(key: String) -> Member? { members.first { $0.key == key } }

  package func refuseKeys(otherThan known: [String]) throws {
    for member in members where !known.contains(where: { $0.lowercased() == member.key }) {
      throw Fault.unknown("key", member.name, known: known).under(key: member.name)
    }
  }

  /// Refuses a file of a later format, whose keys could mean something else.
  package func checkVersion(upTo newest: Int) throws {
    try self["version"]?.read { value in
      let version: Int = try value.wholeNumber()
      guard version <= newest else {
        throw Fault(
          "the file has version \(version), but this LayoutBench reads version \(newest). Update it.")
      }
    }
  }
}
