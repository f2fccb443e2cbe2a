import BenchScenes
import BenchSupport
import FlexLibrary
import LayoutEngine

/// Resizes a random tree of wide containers among a few viewports, and changes its texts a little in between. Such a
/// change often keeps a text's size at the present width but not at another, which is when an old answer does harm.
struct RewrappingTrial {
  /// Text that can break anywhere past 20 points.
  private final class Texts: FlexMeasurer {
    var lengths: [Int32: Float] = [:]

    func size(ofContent id: Int32, width: Float) -> Size {
      let length = lengths[id, default: 300]
      return Size(width: length, height: 10 * max(1, (length / max(width, 20)).rounded(.up)))
    }
    func minContentWidth(ofContent id: Int32) -> Float { 20 }
    func baseline(ofContent id: Int32) -> Float? { 8 }
  }

  var variety: RandomFlexTrees.Variety
  var stepCount = 24

  /// The first step after which the frames differ from those of a new tree.
  func firstWrongStep(seed: UInt64) -> Int? {
    var random = SeededRandom(seed: seed)
    let scene = Scene(name: "trial", cells: [cell(using: &random)])
    let leaves = scene.nodes.indices.compactMap { index in
      scene.nodes[index].content.map { (index: index, id: $0.rawValue) }
    }
    let texts = Texts()
    for leaf in leaves { texts.lengths[leaf.id] = Float(random.int(in: 30...600)) }
    let built = BuiltTree(cell: 0, of: scene, measurer: texts, usesFastPaths: true)
    let widths = (0..<2).map { _ in Float(random.int(in: 100...900)) }
    let edited = (0..<2).map { _ in random.pick(leaves) }
    var viewport = Viewport(width: widths[0])
    return (0..<stepCount).first { _ in
      if random.chance(0.5) {
        viewport = Viewport(width: random.pick(widths), height: random.pick([nil, nil, 150, 2000]))
      } else {
        let leaf = random.pick(edited)
        texts.lengths[leaf.id] = max(30, texts.lengths[leaf.id]! + Float(random.int(in: -80...80)))
        for other in leaves where other.id == leaf.id { built.tree.markDirty(built.nodes[other.index]) }
      }
      let fresh = BuiltTree(cell: 0, of: scene, measurer: texts, usesFastPaths: true)
      return !built.frames(in: viewport).elementsEqual(fresh.frames(in: viewport)) { $0.agrees(with: $1) }
    }
  }

  /// A chain of random boxes, each with a text. Some get enough empty siblings for their parent to log its changes.
  private func cell(using random: inout SeededRandom) -> Element {
    var trees = RandomCSSTrees(variety)
    trees.maximumDepth = 2
    let isPlain = random.chance(0.5)
    var styles: [FlexStyle] = []
    while styles.count < 12 {
      var donor = trees.cell(using: &random)
      donor.updateEach { if let style = $0.style, style.display != .hidden { styles.append(style) } }
    }
    func box() -> Element {
      var element = Element(.flex, style: random.pick(styles))
      if random.chance(0.7) { (element.style!.width, element.style!.height) = (.auto, .auto) }
      if isPlain { (element.style!.aspectRatio, element.style!.flexWrap) = (0, .nowrap) }
      return element
    }
    func text() -> Element {
      var element = box()
      element.content = .fixed(Size(width: Float(random.int(in: 1...100_000)), height: 1))
      return element
    }
    var chain = text()
    for level in 0..<random.int(in: 1...5) {
      var parent = box()
      let fillers = Array(
        repeating: Element(.flex, style: FlexStyle()), count: level == 0 || random.chance(0.4) ? 15 : 0)
      parent.children = random.shuffled([chain, text()]) + fillers
      chain = parent
    }
    return chain
  }
}
