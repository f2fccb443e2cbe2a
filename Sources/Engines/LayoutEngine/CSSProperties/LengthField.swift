import CSSStyle

/// Where a style stores one length.
package struct LengthField: Sendable {
  fileprivate let place: Int

  /// Finds the place by setting the property to a value that no default has.
  init(_ path: WritableKeyPath<FlexStyle, FlexStyle.Length>) {
    var style: FlexStyle = FlexStyle()
    style[keyPath: path] = .fr(1)
    var place: Int = 0
    while style[lengthAt: place] != .fr(1) { place += 1 }
    self.place = place
  }
}

extension FlexStyle {
  package subscript(field: LengthField) -> Length {
    get { self[lengthAt: field.place] }
    set { self[lengthAt: field.place] = newValue }
  }
}
