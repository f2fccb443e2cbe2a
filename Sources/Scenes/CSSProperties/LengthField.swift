import CSSStyle

/// Where a style stores one length.
package struct LengthField: Sendable {
  fileprivate let field: Field<FlexStyle.Length>

  init(_ path: WritableKeyPath<FlexStyle, FlexStyle.Length>) { field = Field(path) }
}

extension FlexStyle {
  package subscript(field: LengthField) -> Length {
    get { self[field.field] }
    set { self[field.field] = newValue }
  }
}
