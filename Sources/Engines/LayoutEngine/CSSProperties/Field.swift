import CSSStyle

/// Where a style stores one value. For plain values it does the job of a key path in a few instructions, which matters
/// because a large scene has millions of styles and every property of each is visited.
///
/// Invariant: without a `path`, the bytes of any `FlexStyle` at `offset` hold a `Value`, which holds no reference.
@usableFromInline package struct Field<Value: Equatable & Sendable>: @unchecked Sendable {
  @usableFromInline let offset: Int
  /// For a value of variable size, which has no place in the style's own bytes.
  @usableFromInline let path: WritableKeyPath<FlexStyle, Value>?

  init(_ path: WritableKeyPath<FlexStyle, Value>) where Value: Numeric {
    (offset, self.path) = (Self.offset(of: path, settingItTo: 7), nil)
  }

  init(_ path: WritableKeyPath<FlexStyle, Value>) { (offset, self.path) = (0, path) }

  /// An enum without payloads, or an optional one, as the byte that holds it. That byte is the position of
  /// its case, and `nil` comes after the last case. Only the byte of one of its values may be written.
  init<Choice>(byteOf path: WritableKeyPath<FlexStyle, Choice>) where Value == UInt8 {
    precondition(MemoryLayout<Choice>.size == 1, "a keyword is stored in one byte")
    let other: UInt8 = unsafeBitCast(FlexStyle()[keyPath: path], to: UInt8.self) == 0 ? 1 : 0
    (offset, self.path) = (Self.offset(of: path, settingItTo: unsafeBitCast(other, to: Choice.self)), nil)
  }

  /// Finds the bytes that change when a property is set to a value other than its default.
  private static func offset<Stored>(of path: WritableKeyPath<FlexStyle, Stored>, settingItTo other: Stored)
    -> Int
  {
    var style: FlexStyle = FlexStyle()
    let before: [UInt8] = withUnsafeBytes(of: style) { Array($0) }
    style[keyPath: path] = other
    let changed: Int = withUnsafeBytes(of: style) { zip($0, before).prefix(while: ==).count }
    return changed - changed % MemoryLayout<Stored>.alignment
  }
}

extension FlexStyle {
  @inlinable package subscript<Value>(field: Field<Value>) -> Value {
    @inline(__always) get {
      if let path = field.path { return self[keyPath: path] }
      return withUnsafePointer(to: self) {
        UnsafeRawPointer($0).load(fromByteOffset: field.offset, as: Value.self)
      }
    }
    @inline(__always) set {
      if let path = field.path {
        self[keyPath: path] = newValue
        return
      }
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
