extension FlexStyle {
  /// The limits on values of variable size. A scene file past one is refused. A value that is made in code is
  /// cut to the limit instead, as each type describes.
  public enum Limits {
    /// The most tracks in a track list with its repeats expanded, the largest line number in either
    /// direction, and the largest span.
    @inlinable public static var gridTracks: Int { 100_000 }
    /// The most line names in a track list with its repeats expanded.
    @inlinable public static var gridLineNames: Int { 400_000 }
    /// The most lengths and percentages in one calculation, which also bounds how deeply it nests.
    @inlinable public static var calculationTerms: Int { 64 }
  }
}

extension Float {
  /// The number with NaN as 0 and an infinity as a very large number, as CSS treats them in a calculation.
  /// NaN never equals itself, so a value that held one would not either.
  var finite: Float { isNaN ? 0 : Swift.min(Swift.max(self, -1e18), 1e18) }
}
