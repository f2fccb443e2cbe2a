import LayoutEngine

/// One large tree without text, of the kind that other layout engines publish results for.
package struct TreeShape: Sendable {
  /// The name that selects all of them.
  package static let suiteName: String = "shapes"

  package static let all: [TreeShape] = published + gridsAndBlocks

  package let name: String
  package let summary: String
  private let width: Float
  private let makeCell: @Sendable () -> Element

  init(_ name: String, _ summary: String, width: Float, cell: @escaping @Sendable () -> Element) {
    self.name = name
    self.summary = summary
    self.width = width
    self.makeCell = cell
  }

  /// A scene of one cell, which prefers the width that the shape was designed for.
  package func makeScene() -> Scene {
    var scene: Scene = Scene(name: name, cells: [makeCell()])
    scene.preferredWidth = width
    return scene
  }

  /// LayoutBench's own shapes, for the layout modes that the published ones leave out.
  private static let gridsAndBlocks: [TreeShape] = [
    TreeShape("grid_wide", "a grid of 100 columns and 100 rows", width: 4000) {
      .css(.grid, [.square(20)]) {
        $0.gridTemplateColumns = [.repeating(25, [.auto, .fr(1), .points(40), .minmax(.points(0), .fr(1))])]
      }.repeatingChildren(10_000)
    },
    TreeShape("grid_deep", "four levels of grids with 3 × 3 items", width: 4000) {
      (0..<4).reduce(.square(20)) { item, _ in
        .css(.grid, [item]) {
          $0.gridTemplateColumns = [.auto, .fr(1), .auto]
          $0.setGap(2)
        }.repeatingChildren(9)
      }
    },
    TreeShape("block_nested", "four levels of blocks whose margins collapse", width: 1000) {
      let leaf: Element = .css(.block) { $0.height = .points(20) }.margins(top: 8, bottom: 8)
      let section: Element = (0..<3).reduce(leaf) { child, _ in
        .css(.block, [child]) { $0.padding = FlexStyle.Sides(vertical: 0, horizontal: 4) }
          .margins(top: 12, bottom: 12).repeatingChildren(10)
      }
      return .css(.block, [section]) { $0.padding = FlexStyle.Sides(all: .points(4)) }.repeatingChildren(10)
    },
  ]
}

extension Element {
  static func square(_ side: Float) -> Element {
    css(.flex) { ($0.width, $0.height) = (.points(side), .points(side)) }
  }

  func repeatingChildren(_ count: Int) -> Element {
    with { $0.children = Array(repeatElement(children, count: count).joined()) }
  }
}
