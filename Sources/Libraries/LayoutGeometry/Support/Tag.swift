/// The number that an app has given to a node, if any, in 4 bytes.
@usableFromInline package struct Tag: Sendable, BitwiseCopyable {
  @usableFromInline var stored: Int32 = .min

  @inlinable package init() {}

  @inlinable package init(_ number: Int?) {
    guard let number else { return }
    require(number.magnitude <= Int32.max, "a tag must lie between -2,147,483,647 and 2,147,483,647")
    stored = Int32(truncatingIfNeeded: number)
  }

  @inlinable package var number: Int? { stored == .min ? nil : Int(stored) }
}
