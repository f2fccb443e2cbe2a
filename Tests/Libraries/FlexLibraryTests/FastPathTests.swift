import Basics
import FlexEngine
import Foundation
import LayoutScene
import TestSupport
import Testing
import Verification
import Workloads

@Suite struct FastPathTests {
  /// A random tree in which most nodes have lost what would keep their parent off a fast path.
  private func mostlyPlainCell(using random: inout SeededRandom) -> Element {
    var cell = RandomFlexTrees(.everyProperty).cell(using: &random)
    cell.updateEach { element in
      guard let full = element.style, random.chance(0.95) else { return }
      var style = FlexStyle()
      (style.display, style.position, style.direction) = (full.display, full.position, full.direction)
      (style.width, style.border) = (full.width, full.border)
      if case .points = full.height { style.height = full.height }
      (style.alignItems, style.alignSelf) = (full.alignItems, full.alignSelf)
      (style.justifyContent, style.alignContent) = (full.justifyContent, full.alignContent)
      (style.flexGrow, style.flexShrink) = (full.flexGrow, random.chance(0.15) ? 1 : 0)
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
    let general = FreshLayout(of: FlexEngine(usesFastPaths: false))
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
    #expect(FlexEngine().fastPathShare(of: scene, in: Viewport(width: 390)) > 0.3)
    #expect(FlexEngine(usesFastPaths: false).fastPathShare(of: scene, in: Viewport(width: 390)) == 0)
  }

  @Test(arguments: ["social", "chat", "gallery", "tags", "nested", "squeeze"])
  func theDocsStateTheShareOfEachScene(name: String) throws {
    let share = FlexEngine().fastPathShare(of: try generated(name, cells: 200), in: Viewport(width: 390))
    let page = try String(
      contentsOf: packageRoot.appendingPathComponent("docs/engines/flex.md"), encoding: .utf8)
    let row = page.split(separator: "\n").first { $0.hasPrefix("|") && $0.contains("`\(name)`") }
    #expect(row?.hasSuffix("| \(Int((share * 100).rounded()))% |") == true, "the share is \(share)")
  }

  @Test(arguments: ["social", "chat", "gallery", "tags", "nested"])
  func eachTextIsMeasuredOnceAndNoneBeforeLayout(name: String) throws {
    let scene = try generated(name, cells: 30)
    let measurer = TextMeasurer(scene: scene)
    let context = FlexEngine().makeContext(for: scene, cells: 0..<30, measurer: measurer)
    #expect(measurer.callCount == 0)
    context.layout(0..<30, in: Viewport(width: 390))
    context.layout(0..<30, in: Viewport(width: 390))
    #expect(measurer.callCount == scene.nodes.count { $0.kind == .text })
  }
}
