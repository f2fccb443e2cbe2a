import CSSStyle

/// Where a style stores one length.
package struct LengthField: Sendable {
  fileprivate let place: FlexStyle.LengthPlace

  /// Finds the place by setting the property to a value that no default has.
  init(_ path: WritableKeyPath<FlexStyle, FlexStyle.Length>) {
    var style: FlexStyle = FlexStyle()
    style[keyPath: path] = .fr(1)
    var place: FlexStyle.LengthPlace = FlexStyle.LengthPlace(0)
    while style[length: place] != .fr(1) { place = place.advanced(by: 1) }
    self.place = place
  }
}

extension FlexStyle {
  package subscript(field: LengthField) -> Length {
    get { self[length: field.place] }
    set { self[length: field.place] = newValue }
  }
}
