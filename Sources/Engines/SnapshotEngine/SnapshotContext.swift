import LayoutEngine

/// Holds a plan for each cell, and the snapshots that were computed from it.
final class SnapshotContext: EngineContext {
  private struct Cell {
    var plan: LayoutPlan?
    /// There is one for each node, so that an element's number is its index.
    var texts: [MeasuredText] = []
    var snapshots: SnapshotCache = SnapshotCache()
    /// The index in the scene of the root node that the plan was written from.
    var root: Int = 0

    mutating func layout(in size: Size, measurer: TextMeasurer, workspace: inout LayoutPlan.Workspace) {
      guard snapshots.snapshot(for: size) == nil, let plan else { return }
      var texts: MutableSpan<MeasuredText> = self.texts.mutableSpan
      let snapshot: Snapshot = plan.snapshot(in: size, workspace: &workspace) { node, width in
        texts[node].size(at: width, measurer: measurer)
      }
      snapshots.insert(snapshot)
    }

    /// Forgets all measurements, and takes the texts of `nodes`.
    mutating func resetTexts(to nodes: NodeBuffer) {
      guard self.texts.count == nodes.count else {
        self.texts = nodes.indices.map { MeasuredText(nodes[$0].content) }
        return
      }
      var texts: MutableSpan<MeasuredText> = self.texts.mutableSpan
      for node in texts.indices { texts[node] = MeasuredText(nodes[node].content) }
    }
  }

  private let scene: Scene
  private let measurer: TextMeasurer
  @exclusivity(unchecked) private var cells: [Cell]
  @exclusivity(unchecked) private var builder: PlanBuilder = PlanBuilder()
  @exclusivity(unchecked) private var workspace: LayoutPlan.Workspace = LayoutPlan.Workspace()

  init(scene: Scene, cells range: Range<Int>, measurer: TextMeasurer) {
    self.scene = scene
    self.measurer = measurer
    cells = Array(repeating: Cell(), count: range.count)
    scene.withNodes { all in
      for (slot, cell) in range.enumerated() {
        let range: Range<Int> = scene.nodeRange(ofCell: cell)
        cells[slot].resetTexts(to: all.cell(at: range))
        makePlan(for: all.cell(at: range), root: range.lowerBound, in: slot)
      }
    }
  }

  func layout(_ slots: Range<Int>, in viewport: Viewport) {
    let size: Size = Size(width: viewport.width, height: viewport.height ?? .infinity)
    for slot in slots { cells[slot].layout(in: size, measurer: measurer, workspace: &workspace) }
  }

  func apply(_ edits: [Edit]) {
    scene.withNodes { all in
      for edit in edits { apply(edit, all: all) }
    }
  }

  func writeFrames(of slots: Range<Int>, to buffer: UnsafeMutableBufferPointer<Frame>) {
    var next: Int = 0
    for slot in slots {
      guard let frames = cells[slot].snapshots.latest?.frames else { continue }
      next = buffer[next...].update(fromContentsOf: frames)
    }
  }

  private func apply(_ edit: Edit, all: NodeBuffer) {
    let range: Range<Int> = scene.nodeRange(ofCell: edit.cell)
    let nodes: NodeBuffer = all.cell(at: range)
    let slot: Int = edit.slot
    cells[slot].snapshots.removeAll()
    switch edit.change {
    case .update(let node):
      cells[slot].texts[node] = MeasuredText(nodes[node].content)
      let old: Node = all[cells[slot].root + node]
      if old.hasSameBlocks(as: nodes[node]), scene.tie(of: old) == nil, scene.tie(of: nodes[node]) == nil {
        return
      }
    case .insert(let node):
      let added: Range<Int> = node..<node + Int(nodes[node].subtreeSize)
      cells[slot].texts.insert(contentsOf: added.map { MeasuredText(nodes[$0].content) }, at: node)
    case .remove(let node):
      cells[slot].texts.removeSubrange(node..<node + cells[slot].texts.count - nodes.count)
    default:
      cells[slot].resetTexts(to: nodes)
    }
    makePlan(for: nodes, root: range.lowerBound, in: slot)
  }

  private func makePlan(for nodes: NodeBuffer, root: Int, in slot: Int) {
    let writer: CellWriter = CellWriter(nodes: nodes)
    writer.write(into: &builder)
    let ties: [Block] = writer.tieBlocks(in: scene, root: root, for: builder)
    let old: LayoutPlan? = cells[slot].plan.take()
    if ties.isEmpty {
      cells[slot].plan = builder.finish(direction: scene.direction, reusing: consume old)
    } else {
      // Scenes are checked when they are read, so their ties never form a cycle.
      cells[slot].plan = try! builder.finish(moving: ties, direction: scene.direction, reusing: consume old)
    }
    cells[slot].root = root
  }
}
