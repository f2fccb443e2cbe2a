/// Stops the program unless `condition` holds. A release build drops the message of a `precondition`, and keeps this.
@inlinable @inline(__always) package func require(_ condition: Bool, _ message: StaticString) {
  if _slowPath(!condition) { stop(message) }
}

/// Stops the program for a mistake in how a library is used.
@usableFromInline @inline(never) package func stop(_ message: StaticString) -> Never {
  fatalError("\(message)")
}
