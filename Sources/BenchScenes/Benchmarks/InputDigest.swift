import BenchSupport
import Foundation

/// Fingerprints a value of any type by reflection, so that an app's model needs no conformance.
///
/// Dates and UUIDs are left out, since sample data often makes new ones at every launch. So are the names of types
/// and fields, so that renaming one changes nothing.
struct InputDigest {
  /// A longer chain of values is cut off, which keeps a linked list from overflowing the stack.
  private static let deepestLevel: Int = 32

  /// The objects on the path to the current value. Meeting one of them again is a cycle.
  private var ancestors: Set<ObjectIdentifier> = []
  /// The objects that are done, so that one which many others share is read once. Each is held, or a later object
  /// could get its address.
  private var known: [ObjectIdentifier: (object: Any, digest: UInt64)] = [:]

  static func text(of input: some Any) -> String {
    var reader: InputDigest = InputDigest()
    var digest: Digest = Digest()
    digest.add(reader.digest(of: input, level: 0))
    return digest.text
  }

  private mutating func digest(of value: Any, level: Int) -> UInt64 {
    guard level < Self.deepestLevel, !(value is Date), !(value is UUID) else { return 0 }
    let mirror: Mirror = Mirror(reflecting: value)
    if let bytes = Self.bytes(ofLeaf: value, mirror) {
      var digest: Digest = Digest()
      digest.add(bytes: bytes)
      return digest.value
    }
    guard mirror.displayStyle == .class else { return digest(ofChildren: mirror, level: level) }
    let object: ObjectIdentifier = ObjectIdentifier(value as AnyObject)
    if let earlier = known[object] { return earlier.digest }
    guard ancestors.insert(object).inserted else { return 0 }
    defer { ancestors.remove(object) }
    let result: UInt64 = digest(ofChildren: mirror, level: level)
    known[object] = (value, result)
    return result
  }

  private mutating func digest(ofChildren mirror: Mirror, level: Int) -> UInt64 {
    var digest: Digest = Digest()
    if let inherited = mirror.superclassMirror {
      digest.add(self.digest(ofChildren: inherited, level: level))
    }
    // The label of an enum's payload is its case.
    if mirror.displayStyle == .enum { digest.add(bytes: Array((mirror.children.first?.label ?? "").utf8)) }
    var parts: [UInt64] = mirror.children.map { self.digest(of: $0.value, level: level + 1) }
    if mirror.displayStyle == .set || mirror.displayStyle == .dictionary { parts.sort() }
    for part in parts { digest.add(part) }
    return digest.value
  }

  /// `nil` for a value that is told by its children.
  private static func bytes(ofLeaf value: Any, _ mirror: Mirror) -> [UInt8]? {
    guard mirror.displayStyle != .optional else { return nil }
    if type(of: value) == Data.self, let data = value as? Data { return Array(data) }
    if let url = value as? URL { return Array(url.absoluteString.utf8) }
    let isPrinted: Bool =
      mirror.displayStyle == .enum || mirror.displayStyle != .class && value is any CustomStringConvertible
    return isPrinted && mirror.children.isEmpty ? Array("\(value)".utf8) : nil
  }
}
