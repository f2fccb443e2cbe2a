/// The version of the rules by which times and counts were taken. Figures of different versions do not compare.
package struct MeasuringMethod: RawRepresentable, Codable, Hashable, Sendable {
  /// Only the `read` phase has the reading of frames on its clock. Stored results may be of this method.
  package static let first: MeasuringMethod = MeasuringMethod(rawValue: 1)
  /// Every step after the first layout reads the frames that it laid out, on its own clock. Memory that an
  /// engine keeps between contexts counts as held.
  package static let current: MeasuringMethod = MeasuringMethod(rawValue: 2)

  package let rawValue: Int

  package init(rawValue: Int) { self.rawValue = rawValue }

  /// Whether a phase's clock covers the same work under this method and another. `total` and its parts mean the
  /// same in every method.
  func times(_ phase: Phase, asDoes other: MeasuringMethod) -> Bool {
    self == other || phase == .total || Phase.partsOfTotal.contains(phase)
  }
}
