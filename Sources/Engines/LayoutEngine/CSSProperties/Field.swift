import CSSStyle

/// Where a style stores one value. It does the job of a key path in a few instructions, which matters because
/// a large scene has millions of styles and every property of each is visited.
///
/// Invariant: the bytes of any `FlexStyle` at `offset` hold a `Value`, and neither type holds a reference.
@usableFromInline package struct Field<Value: Equatable & Sendable>: Sendable {
  @usableFromInline let offset: Int

  init(_ path: WritableKeyPath<FlexStyle, Value>) { offset = Self.offset(of: path) }

  /// An enum without payloads, or an optional one, as the byte that holds it. That byte is the position of
  /// its case, and `nil` comes after the last case. Only the byte of one of its values may be written.
  init<Choice>(byteOf path: WritableKeyPath<FlexStyle, Choice>) where Value == UInt8 {
    precondition(MemoryLayout<Choice>.size == 1, "a keyword is stored in one byte")
    offset = Self.offset(of: path)
  }

  private static func offset(of path: PartialKeyPath<FlexStyle>) -> Int {
    guard let offset = MemoryLayout<FlexStyle>.offset(of: path) else {
      preconditionFailure("a row of the property table must name a stored property")
    }
    return offset
  }
}

extension FlexStyle {
  @inlinable package subscript<Value>(field: Field<Value>) -> Value {
    @inline(__always) get {
      withUnsafePointer(to: self) { UnsafeRawPointer($0).load(fromByteOffset: field.offset, as: Value.self) }
    }
    @inline(__always) set {
      withUnsafeMutablePointer(to: &self) {
        (UnsafeMutableRawPointer($0) + field.offset).assumingMemoryBound(to: Value.self).pointee = newValue
      }
    }
  }
}

/// A word that a property takes.
package struct Keyword<Value: Equatable & Sendable>: Sendable {
  package let name: String
  package let value: Value
  /// What an engine must support to be given this value, beyond the property itself.
  package let feature: CSSFeature?

  init(_ name: String, _ value: Value, _ feature: CSSFeature? = nil) {
    self.name = name
    self.value = value
    self.feature = feature
  }

  /// The same keyword for a field that was made with `init(byteOf:)`.
  var asByte: Keyword<UInt8> { Keyword<UInt8>(name, unsafeBitCast(value, to: UInt8.self), feature) }
}
