import LayoutEngine

extension TreeShape {
  /// The 14 tree shapes of PanGUI's layout benchmark, written in flexbox as Taffy's benchmarks run them.
  static let published: [TreeShape] = [
    TreeShape("expand_with_max_constraint", "1,000 pairs that grow, one of each to a maximum", width: 100) {
      row(1000, [pair(growing(height: 10), growing(height: 10).styled { $0.maxWidth = .points(40) })])
    },
    TreeShape("expand_with_min_constraint", "1,000 pairs that grow, one of each from a minimum", width: 100) {
      row(1000, [pair(growing(height: 10), growing(height: 10).styled { $0.minWidth = .points(60) })])
    },
    TreeShape("fit_nesting", "100,000 growing boxes under four levels of columns and rows", width: 1000) {
      nesting(minimumWidth: 0).padded(5)
    },
    TreeShape(
      "fit_nesting_indefinite", "the same inside a column that takes its content's width", width: 1000
    ) {
      row(1, [nesting(minimumWidth: 2).rigid]).padded(5)
    },
    TreeShape("flex_expand_equal_weights", "a row of 15,000 boxes that grow equally", width: 10_000) {
      row(15_000, [growing()]).tall(100)
    },
    TreeShape("flex_expand_weights", "5,000 pairs that grow by 1 and by 2", width: 10_000) {
      row(5000, [pair(growing(), growing().styled { $0.flexGrow = 2 }).tall(100)]).tall(100)
    },
    TreeShape("nested_vertical_stack", "a column of 10,000 boxes with gaps", width: 200) {
      column(10_000, [.css(.flex).rigid.tall(1)]).padded(10).styled { $0.setGap(5) }
    },
    TreeShape("padding_and_margin", "a padded column of 100 boxes with margins", width: 1000) {
      let item: Element = .css(.flex) { $0.margin = FlexStyle.Sides(all: .points(2)) }.rigid.tall(20)
      return column(100, [item]).padded(20).styled { $0.setGap(10) }
    },
    TreeShape("percentage_and_ratio", "a column of 10,000 boxes of 50% width and a ratio", width: 1000) {
      column(10_000, [.css(.flex) { ($0.width, $0.aspectRatio) = (.fraction(0.5), 2) }.rigid]).tall(1000)
    },
    TreeShape("perpendicular_expand_with_wrap", "12,000 wrapping boxes, half of them stretched", width: 100) {
      let divider: Element = .css(.flex) { $0.width = .points(1) }.rigid
      return row(1000, (1...6).flatMap { [.square(Float(10 * $0)).rigid, divider] }).wrapping
    },
    TreeShape("pixels_with_min_expand_constraint", "10,000 pairs that grow from a fixed size", width: 100) {
      let item: Element = .square(10).rigid.styled { $0.flexGrow = 1 }
      return row(10_000, [pair(item, item)])
    },
    TreeShape("wide_no_wrap_simple_few", "a row of 1,000 fixed boxes", width: 100) {
      row(1000, [.square(10).rigid]).tall(100)
    },
    TreeShape("wide_no_wrap_simple_many", "a row of 100,000 fixed boxes", width: 100) {
      row(100_000, [.square(10).rigid]).tall(100)
    },
    TreeShape("wide_wrapping", "10,000 fixed boxes that wrap", width: 100) {
      row(10_000, [.square(10).rigid]).wrapping
    },
  ]

  private static func row(_ repeats: Int, _ children: [Element]) -> Element {
    Element(.flex, children: children).repeatingChildren(repeats)
  }

  private static func column(_ repeats: Int, _ children: [Element]) -> Element {
    row(repeats, children).styled { $0.flexDirection = .column }
  }

  private static func pair(_ first: Element, _ second: Element) -> Element {
    row(1, [first, second]).rigid.styled { $0.width = .points(100) }
  }

  /// A box that grows from nothing.
  private static func growing(height: Float? = nil) -> Element {
    .css(.flex) {
      ($0.flexGrow, $0.flexBasis, $0.minWidth) = (1, .points(0), .points(0))
      $0.height = height.map(FlexStyle.Length.points) ?? .auto
    }
  }

  private static func nesting(minimumWidth: Float) -> Element {
    let leaf: Element = growing(height: 10).styled { $0.minWidth = .points(minimumWidth) }
    let inner: Element = growing().styled { $0.flexDirection = .column }
      .with { $0.children = [row(100, [leaf]).rigid] }.repeatingChildren(10)
    return column(10, [row(10, [inner]).rigid])
  }
}

extension Element {
  fileprivate var rigid: Element { styled { $0.flexShrink = 0 } }

  fileprivate var wrapping: Element { styled { ($0.flexWrap, $0.alignContent) = (.wrap, .flexStart) } }

  fileprivate func tall(_ height: Float) -> Element { styled { $0.height = .points(height) } }

  fileprivate func padded(_ points: Float) -> Element {
    styled { $0.padding = FlexStyle.Sides(all: .points(points)) }
  }
}
