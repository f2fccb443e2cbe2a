import BenchSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchScenes
@testable import FlexLibrary

/// Holds `FlexTree` to a fresh layout by the general algorithm after each step of random traces, and its list of
/// changed frames to the frames that changed.
@Suite struct ReplayTests {
  enum Shape: CaseIterable {
    case any, column, block, grid, canvas, gallery
  }

  private static let rounds =
    ProcessInfo.processInfo.environment["LAYOUTBENCH_FUZZ_ROUNDS"].flatMap { UInt64($0) } ?? 12

  @Test(arguments: Shape.allCases, RandomFlexTrees.Variety.allCases)
  func eachStepMatchesAFreshLayout(shape: Shape, variety: RandomFlexTrees.Variety) throws {
    for seed in 0..<Self.rounds {
      var random = SeededRandom(seed: seed)
      var traces = RandomTraces { cell(shape, variety, using: &$0) }
      (traces.stepCount, traces.direction) = (30, seed % 4 == 0 ? .rtl : .ltr)
      let scene = traces.scene(using: &random)
      var replay = try Replay(scene, height: seed % 3 == 0 ? 500 : nil)
      for (number, step) in try #require(scene.trace).steps.enumerated() {
        if let fault = try replay.fault(after: step) {
          Issue.record("seed \(seed), step \(number): \(fault)")
          break
        }
      }
    }
  }

  /// A wide container among ancestors of the kinds that apps have.
  private func cell(_ shape: Shape, _ variety: RandomFlexTrees.Variety, using random: inout SeededRandom)
    -> Element
  {
    var trees = RandomCSSTrees(variety)
    guard shape != .any else { return trees.cell(using: &random) }
    trees.maximumDepth = 2
    var style = FlexStyle().flexDirection(.column).gap(.points(random.pick([0, 0, 3.3])))
    style.display = shape == .block ? .block : shape == .grid ? .grid : .flex
    style.padding.top = random.pick([0, 0, 5])
    style.position = random.pick([.relative, .relative, .static])
    style.alignItems = random.pick([.normal, .normal, .center])
    style.overflow = random.pick([.visible, .visible, .scroll])
    style.height = random.pick([.auto, .auto, .auto, 300, 4000])
    style.gridTemplateColumns = random.pick([
      [.points(80), .fr(1), .auto], [.maxContent, .minmax(.points(0), .fr(1))], [.points(90), .points(120)],
    ])
    if shape == .gallery {
      (style.flexDirection, style.flexWrap) = (.row, .wrap)
      style.alignContent = random.pick([.normal, .flexStart, .center])
      style.justifyContent = random.pick([.normal, .normal, .spaceBetween])
    }
    let (isTame, shrink) = (random.chance(0.8), random.pick([0, 1] as [Float]))
    let rows = (0..<random.int(in: 15...18)).map { _ in
      var row = trees.cell(using: &random)
      if isTame { row.style = row.style.map { tame($0, shrink: shrink) } }
      if shape == .gallery, random.chance(0.8) { row.style?.width = .points(Float(random.int(in: 30...150))) }
      if shape == .gallery, random.chance(0.2) { row.style?.flexGrow = 1 }
      if shape == .canvas, random.chance(0.8) { row.style?.position = .absolute }
      return row
    }
    var cell = Element(.flex, style: style, children: rows)
    if shape == .grid, random.chance(0.3) {
      cell.children = [Element(.flex, style: FlexStyle().display(.contents), children: rows)]
    }
    for _ in 0..<random.int(in: 0...2) {
      var outer = FlexStyle().display(random.pick([.flex, .flex, .block, .grid]))
      (outer.flexDirection, outer.height) = (random.pick([.row, .column]), random.pick([.auto, 400]))
      cell = Element(.flex, style: outer, children: [trees.cell(using: &random), cell])
    }
    return cell
  }

  /// Without the values that would make nearly every container take the general algorithm.
  private func tame(_ wild: FlexStyle, shrink: Float) -> FlexStyle {
    var style = FlexStyle().display(wild.display == .contents ? .block : wild.display).shrink(shrink)
    (style.flexDirection, style.justifyContent) = (wild.flexDirection, wild.justifyContent)
    if case .points = wild.margin.top { style.margin.top = wild.margin.top }
    if case .points = wild.margin.bottom { style.margin.bottom = wild.margin.bottom }
    if case .points = wild.padding.left { style.padding.left = wild.padding.left }
    if case .points = wild.height { style.height = wild.height }
    return style
  }
}

/// A trace's tree in a `FlexTree`, changed through the public calls.
private struct Replay {
  private let texts = Texts()
  private let tree: FlexTree
  private let direction: Direction
  private var model: TraceTree
  private var viewport: Viewport
  private var nodes: [FlexTree.NodeID] = []
  private var listed: [FlexTree.NodeID: Frame] = [:]

  init(_ scene: Scene, height: Float?) throws {
    tree = FlexTree(measurer: texts)
    model = try TraceTree(scene.element(ofCell: 0))
    (direction, viewport) = (scene.direction, Viewport(width: scene.preferredWidth ?? 390, height: height))
    make(0)
    tree.layout(nodes[0], in: viewport, direction: direction)
    for node in nodes { listed[node] = tree.frame(of: node) }
    tree.trackChangedFrames()
  }

  mutating func fault(after step: [Trace.Change]) throws -> String? {
    for change in step {
      if let made = try model.apply(change) { apply(made) }
    }
    viewport.width = model.width ?? viewport.width
    tree.layout(nodes[0], in: viewport, direction: direction)
    var isExact = true
    tree.forEachChangedFrame { node, _, frame in
      if listed.updateValue(frame, forKey: node) == frame { isExact = false }
    }
    guard isExact else { return "a frame was listed that did not change" }
    let scene = Scene(name: "fresh", direction: direction, cells: [model.root])
    let fresh = FreshTrees(usesFastPaths: false).frames(ofCells: [0], in: scene, viewport: viewport)[0]
    for (number, expected) in zip(model.preorder, fresh) {
      let frame = tree.frame(of: nodes[number])
      guard frame.agrees(with: expected) else { return "node \(number) is at \(frame), not \(expected)" }
      guard listed[nodes[number]] == frame else { return "node \(number) changed and was not listed" }
    }
    return nil
  }

  private mutating func apply(_ change: NodeChange) {
    let (number, index) = (Int(change.node), Int(change.index))
    switch change.kind {
    case .style: tree.setStyle(model.boxes[number].element.style ?? FlexStyle(), of: nodes[number])
    case .content: tree.setContentID(texts.id(for: model.boxes[number].element.content), of: nodes[number])
    case .insert:
      make(number)
      tree.insert(nodes[number], into: nodes[Int(change.parent)], at: index)
    case .move where change.parent == change.oldParent && index.isMultiple(of: 2):
      tree.move(nodes[number], by: index - Int(change.oldIndex))
    case .move: tree.move(nodes[number], into: nodes[Int(change.parent)], at: index)
    case .remove: tree.remove(nodes[number])
    }
  }

  private mutating func make(_ root: Int) {
    for number in model.subtree(root) {
      let box = model.boxes[number]
      let style = box.element.style ?? FlexStyle()
      nodes.append(
        texts.id(for: box.element.content).map { tree.makeLeaf(style, contentID: $0) } ?? tree.makeNode(style)
      )
      if number != root, let parent = box.parent { tree.insert(nodes[number], into: nodes[parent]) }
    }
  }
}

/// Measures contents that are added one by one.
private final class Texts: FlexMeasurer {
  private var measurers: [TextMeasurer] = []
  private let only = ContentID(rawValue: 0)

  func id(for content: Content?) -> Int32? {
    guard let content else { return nil }
    measurers.append(TextMeasurer(scene: Scene(name: "text", cells: [Element(.flex, content: content)])))
    return Int32(measurers.count - 1)
  }

  func size(ofContent id: Int32, width: Float) -> Size { measurers[Int(id)].size(of: only, width: width) }
  func minContentWidth(ofContent id: Int32) -> Float { measurers[Int(id)].minContentWidth(of: only) }
  func baseline(ofContent id: Int32) -> Float? { measurers[Int(id)].baseline(of: only) }
}
