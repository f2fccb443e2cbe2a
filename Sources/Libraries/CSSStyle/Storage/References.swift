extension FlexStyle {
  /// The names in `grid-row` or in `grid-column`.
  package struct EdgeNames: Hashable, Sendable {
    package var start: GridName.WithEdges?
    package var end: GridName.WithEdges?
  }

  /// All values of variable size that a style has. Most styles have none, and then count no references.
  @usableFromInline package final class References: Hashable, Sendable {
    package struct Values: Hashable, Sendable {
      /// By `LengthPlace`, or empty if there are none.
      package var calculations: [Calculation?] = []
      package var gridTemplateRows: TrackList = TrackList()
      package var gridTemplateColumns: TrackList = TrackList()
      package var gridTemplateAreas: GridAreas = GridAreas()
      package var gridAutoRows: TrackList = TrackList()
      package var gridAutoColumns: TrackList = TrackList()
      package var rowNames: EdgeNames = EdgeNames()
      package var columnNames: EdgeNames = EdgeNames()
    }

    package let values: Values
    /// The hash of the values, so that each node with a long template does not hash it again.
    package let digest: Int

    /// `nil` if all values are the defaults, so that equal styles are stored alike.
    fileprivate init?(changing old: References?, by change: (inout Values) -> Void) {
      var values: Values = old?.values ?? Values()
      change(&values)
      guard values != Values() else { return nil }
      (self.values, digest) = (values, values.hashValue)
    }

    @usableFromInline package static func == (first: References, second: References) -> Bool {
      first === second || first.digest == second.digest && first.values == second.values
    }

    @usableFromInline package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
  }

  mutating func changeReferences(_ change: (inout References.Values) -> Void) {
    references = References(changing: references, by: change)
  }

  /// It takes no style, so that a style which is being made can stay in registers.
  @usableFromInline @inline(never)
  static func replacingCalculation(at place: LengthPlace, in old: References?, with new: Calculation?)
    -> References?
  {
    References(changing: old) { values in
      if values.calculations.isEmpty { values.calculations = Array(repeating: nil, count: LengthPlace.count) }
      values.calculations[place.index] = new
      if values.calculations.allSatisfy({ $0 == nil }) { values.calculations = [] }
    }
  }
}
