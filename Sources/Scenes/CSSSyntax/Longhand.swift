import JSONReading
import LayoutScene

/// A CSS property that sets one field of a style. Reading and writing share this one table.
package struct Longhand: Sendable {
  typealias Field<Value> = WritableKeyPath<FlexStyle, Value> & Sendable

  package let name: String
  package let read: @Sendable (JSONValue, inout FlexStyle) throws -> Void
  /// The value in CSS, or `nil` where the style has the default.
  let write: @Sendable (FlexStyle) -> String?

  static let all: [Longhand] =
    [
      Longhand("display", \.display, Keywords(["flex": .flex, "none": .hidden])),
      Longhand("direction", \.direction, Keywords(["ltr": .ltr, "rtl": .rtl, "inherit": nil])),
      Longhand("box-sizing", \.boxSizing, Keywords(["border-box": .borderBox, "content-box": .contentBox])),
      Longhand("position", \.position, Keywords(casesOf: "value")),
      Longhand(
        "overflow", \.overflow,
        Keywords(["visible": .visible, "hidden": .hidden, "scroll": .scroll, "auto": .scroll])),
      Longhand(
        "flex-direction", \.flexDirection,
        Keywords([
          "row": .row, "row-reverse": .rowReverse, "column": .column, "column-reverse": .columnReverse,
        ])),
      Longhand(
        "flex-wrap", \.flexWrap, Keywords(["nowrap": .nowrap, "wrap": .wrap, "wrap-reverse": .wrapReverse])),
      Longhand("justify-content", \.justifyContent, contentAlignments),
      Longhand("align-content", \.alignContent, contentAlignments),
      Longhand("align-items", \.alignItems, itemAlignments(auto: "normal")),
      Longhand("align-self", \.alignSelf, itemAlignments(auto: "auto")),
      Longhand("flex-grow", \.flexGrow, read: factor, write: { $0.written }),
      Longhand("flex-shrink", \.flexShrink, read: factor, write: { $0.written }),
      Longhand("aspect-ratio", \.aspectRatio, read: aspectRatio, write: { $0.written }),
      Longhand("flex-basis", \.flexBasis, LengthSyntax.basis),
      Longhand("width", \.width, LengthSyntax.width),
      Longhand("height", \.height, LengthSyntax.size),
      Longhand("min-width", \.minWidth, LengthSyntax.size),
      Longhand("min-height", \.minHeight, LengthSyntax.size),
      Longhand("max-width", \.maxWidth, LengthSyntax.maximum),
      Longhand("max-height", \.maxHeight, LengthSyntax.maximum),
      Longhand("row-gap", \.rowGap, LengthSyntax.gap),
      Longhand("column-gap", \.columnGap, LengthSyntax.gap),
    ] + sides

  package static let byName: [String: Longhand] = Dictionary(uniqueKeysWithValues: all.map { ($0.name, $0) })

  private static let sides: [Longhand] = [
    Longhand("top", \.inset.top, LengthSyntax.offset),
    Longhand("right", \.inset.right, LengthSyntax.offset),
    Longhand("bottom", \.inset.bottom, LengthSyntax.offset),
    Longhand("left", \.inset.left, LengthSyntax.offset),
    Longhand("margin-top", \.margin.top, LengthSyntax.offset),
    Longhand("margin-right", \.margin.right, LengthSyntax.offset),
    Longhand("margin-bottom", \.margin.bottom, LengthSyntax.offset),
    Longhand("margin-left", \.margin.left, LengthSyntax.offset),
    Longhand("padding-top", \.padding.top, LengthSyntax.padding),
    Longhand("padding-right", \.padding.right, LengthSyntax.padding),
    Longhand("padding-bottom", \.padding.bottom, LengthSyntax.padding),
    Longhand("padding-left", \.padding.left, LengthSyntax.padding),
    Longhand("border-top-width", border: \.border.top),
    Longhand("border-right-width", border: \.border.right),
    Longhand("border-bottom-width", border: \.border.bottom),
    Longhand("border-left-width", border: \.border.left),
  ]

  private static let contentAlignments: Keywords<FlexStyle.ContentAlignment> = Keywords([
    "normal": .normal, "stretch": .stretch, "flex-start": .flexStart, "flex-end": .flexEnd, "start": .start,
    "end": .end, "center": .center, "space-between": .spaceBetween, "space-around": .spaceAround,
    "space-evenly": .spaceEvenly,
  ])

  private static func itemAlignments(auto: String) -> Keywords<FlexStyle.ItemAlignment> {
    Keywords([
      auto: .auto, "stretch": .stretch, "flex-start": .flexStart, "flex-end": .flexEnd, "start": .start,
      "end": .end, "center": .center, "baseline": .baseline,
    ])
  }

  @Sendable private static func factor(_ value: JSONValue) throws -> Float { try value.number(in: .unsigned) }

  @Sendable private static func aspectRatio(_ value: JSONValue) throws -> Float {
    try value.scalar(likelyString: true).map(Quantity.init) == .keyword("auto") ? 0 : value.ratio()
  }

  private init<Value: Equatable & Sendable>(
    _ name: String, _ field: any Field<Value>, read: @escaping @Sendable (JSONValue) throws -> Value,
    write: @escaping @Sendable (Value) -> String
  ) {
    let standard: Value = FlexStyle()[keyPath: field]
    self.name = name
    self.read = { value, style in style[keyPath: field] = try read(value) }
    self.write = { $0[keyPath: field] == standard ? nil : write($0[keyPath: field]) }
  }

  private init<Value>(_ name: String, _ field: any Field<Value>, _ keywords: Keywords<Value>) {
    self.init(name, field, read: { try $0.keyword(keywords) }, write: { keywords.name(of: $0) })
  }

  private init(_ name: String, _ field: any Field<FlexStyle.Length>, _ syntax: LengthSyntax) {
    self.init(
      name, field, read: { try $0.quantity(syntax.phrase, likelyString: true, syntax.length) },
      write: { syntax.text(of: $0) })
  }

  private init(_ name: String, border field: any Field<Float>) {
    self.init(name, field, read: { try $0.points() }, write: { "\($0.written)px" })
  }
}

extension FlexStyle {
  /// The properties that differ from the defaults, as CSS writes them.
  package var declarations: [(property: String, value: String)] {
    Longhand.all.compactMap { longhand in longhand.write(self).map { (longhand.name, $0) } }
  }
}
