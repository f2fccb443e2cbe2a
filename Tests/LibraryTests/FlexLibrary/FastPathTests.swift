import BenchSupport
import BenchTestSupport
import FlexEngine
import Testing

@testable import BenchScenes
@testable import FlexLibrary
@testable import LayoutEngine

@Suite struct FastPathTests {
  /// A random tree in which most nodes have lost what would keep their parent off a fast path.
  private func mostlyPlainCell(using random: inout SeededRandom) -> Element {
    var cell = RandomFlexTrees(.everyProperty).cell(using: &random)
    cell.updateEach { element in
      guard let full = element.style, random.chance(0.95) else { return }
      var style = FlexStyle()
      (style.display, style.position, style.direction) = (full.display, full.position, full.direction)
      (style.width, style.border) = (full.width, full.border)
      (style.height, style.flexBasis, style.overflow) = (full.height, full.flexBasis, full.overflow)
      (style.minWidth, style.maxWidth) = (full.minWidth, random.chance(0.2) ? .fraction(1) : full.maxWidth)
      (style.minHeight, style.maxHeight) = (full.minHeight, full.maxHeight)
      (style.aspectRatio, style.boxSizing) = (full.aspectRatio, full.boxSizing)
      (style.alignItems, style.alignSelf) = (full.alignItems, full.alignSelf)
      (style.justifyContent, style.alignContent) = (full.justifyContent, full.alignContent)
      (style.flexGrow, style.flexShrink) = (full.flexGrow, random.chance(0.4) ? 1 : 0)
      (style.rowGap, style.columnGap) = (full.rowGap, full.columnGap)
      (style.flexDirection, style.flexWrap) = random.pick([
        (.row, .nowrap), (.row, .wrap), (.column, .nowrap),
      ])
      style.padding.left = .points(random.pick([0, 6]))
      style.padding.bottom = .points(random.pick([0, 3]))
      for side in [\FlexStyle.margin.left, \.margin.top, \.margin.right, \.margin.bottom]
      where random.chance(0.2) {
        style[keyPath: side] = .points(random.pick([-8, 4, 12]))
      }
      element.style = style
    }
    return cell
  }

  @Test(arguments: [true, false]) func theyEqualTheGeneralAlgorithmThroughEditsAndResizes(isMostlyPlain: Bool)
  {
    let general = FreshTrees(usesFastPaths: false)
    for seed: UInt64 in 0..<120 {
      var random = SeededRandom(seed: seed)
      var scripts = RandomScripts {
        isMostlyPlain ? mostlyPlainCell(using: &$0) : RandomFlexTrees(.everyProperty).cell(using: &$0)
      }
      scripts.direction = seed % 3 == 0 ? .rtl : .ltr
      #expect(
        Conformance.fault(of: FlexEngine(), on: scripts.script(using: &random), referee: general) == nil,
        "seed \(seed)")
    }
  }

  @Test func thatComparisonRunsBothWays() {
    var random = SeededRandom(seed: 1)
    let scene = Scene(name: "plain", cells: (0..<100).map { _ in mostlyPlainCell(using: &random) })
    func share(usesFastPaths: Bool) -> Double {
      let placed = (0..<scene.cellCount).map { cell in
        let built = BuiltTree(cell: cell, of: scene, usesFastPaths: usesFastPaths)
        _ = built.frames(in: Viewport(width: 390))
        return built.nodes.count(where: built.tree.tookFastPath)
      }
      return Double(placed.reduce(0, +)) / Double(scene.nodes.count)
    }
    #expect(share(usesFastPaths: true) > 0.3)
    #expect(share(usesFastPaths: false) == 0)
  }

  @Test(arguments: ["social", "chat", "gallery", "tags", "nested"])
  func eachTextIsMeasuredOnceAndNoneBeforeLayout(name: String) throws {
    let original = try generated(name, cells: 30)
    let scene = TranslatedScene(original, hasViewportHeights: false) { _ in }.scene
    let measurer = TextMeasurer(scene: scene)
    let context = FlexEngine().makeContext(for: scene, cells: 0..<30, measurer: measurer)
    #expect(measurer.callCount == 0)
    context.layout(0..<30, in: Viewport(width: 390))
    context.layout(0..<30, in: Viewport(width: 390))
    #expect(measurer.callCount == original.nodes.count { $0.kind == .text })
  }
}
