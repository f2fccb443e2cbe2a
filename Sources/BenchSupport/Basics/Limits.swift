/// The largest inputs that are accepted. Past one, a command stops with a message that names it.
package enum Limits {
  package static let sceneFileBytes: Int = 256 << 20
  package static let nodes: Int = 5_000_000
  package static let levels: Int = 200
  package static let threads: Int = 256
  /// The largest length or other number in a scene; single precision holds whole points only a little further.
  package static let magnitude: Float = 10_000_000
}

/// The ranges that the numbers of a scene may have.
extension ClosedRange<Float> {
  package static let signed: ClosedRange<Float> = -Limits.magnitude...Limits.magnitude
  package static let unsigned: ClosedRange<Float> = 0...Limits.magnitude
  /// For numbers that are divided by.
  package static let positive: ClosedRange<Float> = 1 / Limits.magnitude...Limits.magnitude
  package static let share: ClosedRange<Float> = 0...1
}
