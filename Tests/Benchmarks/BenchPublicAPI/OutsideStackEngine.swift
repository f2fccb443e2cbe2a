import FlowEngine

/// `flow` with a stack layout that is written outside the library, to compare with the built-in one:
///
///     BenchPublicAPI run --engine flow,outside-stack --scene nested
struct OutsideStackEngine: Engine {
  let info: EngineInfo = EngineInfo(
    name: "outside-stack", summary: "The flow library, with a stack Layout that an app wrote",
    features: [.kind(.row), .kind(.column), .kind(.box), .kind(.text), .rightToLeft, .viewportHeight])

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    OutsideStackContext(scene: scene, cells: cells, measurer: measurer)
  }
}

private struct Label: Layout {
  let content: ContentID
  let measurer: TextMeasurer

  func sizeThatFits(_ proposal: Proposal, subviews: Subviews, cache: inout Void) -> Size {
    measurer.size(of: content, width: proposal.width ?? .infinity)
  }
}

private final class OutsideStackContext: EngineContext {
  private let scene: Scene
  private let measurer: TextMeasurer
  private var tree: ViewTree
  private var roots: [ViewID] = []

  init(scene: Scene, cells: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    tree = ViewTree(direction: scene.direction)
    roots = cells.map(addCell)
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    for root in roots[slots] { tree.layOut(root, width: viewport.width, height: viewport.height) }
  }

  /// The engine names no edit as a feature, so each one replaces a cell.
  func apply(_ edits: [Edit]) {
    for edit in edits {
      tree.remove(roots[edit.slot])
      roots[edit.slot] = addCell(edit.cell)
    }
  }

  func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
    var next: Int = 0
    for root in roots[slots] {
      tree.forEachFrame(from: root) { _, frame in
        frames[next] = frame
        next += 1
      }
    }
  }

  private func addCell(_ cell: Int) -> ViewID {
    add(scene.nodeRange(ofCell: cell).lowerBound, to: nil, isInRow: false, in: &tree)
  }

  @discardableResult
  private func add(_ index: Int, to parent: ViewID?, isInRow: Bool, in tree: inout ViewTree) -> ViewID {
    let node: Node = scene.nodes[index]
    let view: ViewID = tree.add(sizing: sizing(of: node, isInRow: isInRow), to: parent)
    tree.setValue(Float(node.weight), for: StackWeight.self, of: view)
    if let content = node.content { tree.setLayout(Label(content: content, measurer: measurer), of: view) }
    guard !node.kind.isLeaf else { return view }
    let stack: OutsideStack = OutsideStack(
      axis: node.kind == .row ? .horizontal : .vertical, spacing: node.spacing,
      alignment: node.align == .center ? .center : node.align == .end ? .trailing : .leading,
      justify: node.justify)
    tree.setLayout(stack, of: view)
    var child: Int = index + 1
    for _ in 0..<node.childCount {
      add(child, to: view, isInRow: node.kind == .row, in: &tree)
      child += Int(scene.nodes[child].subtreeSize)
    }
    return view
  }

  private func sizing(of node: Node, isInRow: Bool) -> Sizing {
    let width: Sizing.Extent =
      switch node.width {
      case .points(let points): .fixed(points)
      case .fraction(let fraction): .fraction(fraction)
      case .fill: .fill
      default: isInRow ? .ideal : node.kind == .text ? .automatic : .hug
      }
    let height: Sizing.Extent =
      switch node.height {
      case .points(let points): .fixed(points)
      case .fill: .fill
      default: .ideal
      }
    return Sizing(width: width, height: height, padding: node.padding)
  }
}
