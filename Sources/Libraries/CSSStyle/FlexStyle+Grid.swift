extension FlexStyle {
  /// `grid-template-rows`.
  public var gridTemplateRows: TrackList {
    get { references?.values.gridTemplateRows ?? TrackList() }
    set { if newValue != gridTemplateRows { changeReferences { $0.gridTemplateRows = newValue } } }
  }

  /// `grid-template-columns`.
  public var gridTemplateColumns: TrackList {
    get { references?.values.gridTemplateColumns ?? TrackList() }
    set { if newValue != gridTemplateColumns { changeReferences { $0.gridTemplateColumns = newValue } } }
  }

  /// `grid-template-areas`.
  public var gridTemplateAreas: GridAreas {
    get { references?.values.gridTemplateAreas ?? GridAreas() }
    set { if newValue != gridTemplateAreas { changeReferences { $0.gridTemplateAreas = newValue } } }
  }

  /// `grid-auto-rows`. An empty list is `auto`. Only the tracks count: names and repeats are ignored.
  public var gridAutoRows: TrackList {
    get { references?.values.gridAutoRows ?? TrackList() }
    set { if newValue != gridAutoRows { changeReferences { $0.gridAutoRows = newValue } } }
  }

  /// `grid-auto-columns`. An empty list is `auto`. Only the tracks count: names and repeats are ignored.
  public var gridAutoColumns: TrackList {
    get { references?.values.gridAutoColumns ?? TrackList() }
    set { if newValue != gridAutoColumns { changeReferences { $0.gridAutoColumns = newValue } } }
  }

  /// `grid-row-start` and `grid-row-end`.
  public var gridRow: GridPlacement {
    get { placement(numbers.gridRow, references?.values.rowNames) }
    set {
      let names: EdgeNames = EdgeNames(start: newValue.start.names, end: newValue.end.names)
      if names != references?.values.rowNames ?? EdgeNames() { changeReferences { $0.rowNames = names } }
      numbers.gridRow = (newValue.start.bits, newValue.end.bits)
    }
  }

  /// `grid-column-start` and `grid-column-end`.
  public var gridColumn: GridPlacement {
    get { placement(numbers.gridColumn, references?.values.columnNames) }
    set {
      let names: EdgeNames = EdgeNames(start: newValue.start.names, end: newValue.end.names)
      if names != references?.values.columnNames ?? EdgeNames() {
        changeReferences { $0.columnNames = names }
      }
      numbers.gridColumn = (newValue.start.bits, newValue.end.bits)
    }
  }

  /// `grid-area` with one name: places the node in that area of its container's `gridTemplateAreas`.
  public mutating func setGridArea(_ name: GridName) {
    let edge: GridLine = .named(name)
    gridRow = GridPlacement(start: edge, end: edge)
    gridColumn = gridRow
  }

  private func placement(_ bits: (start: Int32, end: Int32), _ names: EdgeNames?) -> GridPlacement {
    GridPlacement(
      start: GridLine(bits: bits.start, names: names?.start), end: GridLine(bits: bits.end, names: names?.end)
    )
  }
}
