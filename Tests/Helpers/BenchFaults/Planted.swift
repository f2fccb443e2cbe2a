import LayoutEngine
import ManualEngine

/// `manual` with one of the faults that real engines have, for `hunt` to find.
struct Planted: Engine {
  enum Fault: String, CaseIterable {
    /// An updated text is not measured again.
    case staleCache = "stale-cache"
    /// A flow spaces its lines as it spaces its children.
    case wrongRule = "wrong-rule"
    /// A hugging row visits its children once to measure and once more to place.
    case exponential
    /// Each child of a column walks past the ones before it.
    case quadratic
    /// Removing a container traps.
    case fragile
  }

  let info: EngineInfo
  private let fault: Fault

  init(_ fault: Fault) {
    self.info = EngineInfo(
      name: fault.rawValue, summary: "A test engine", features: Feature.core.union(Feature.edits))
    self.fault = fault
  }

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    var seen = scene
    if fault == .wrongRule {
      let altered = (0..<scene.cellCount).map { index in
        var cell = scene.element(ofCell: index)
        cell.updateEach { $0.node.lineSpacing = $0.node.spacing }
        return cell
      }
      seen = Scene(name: scene.name, direction: scene.direction, cells: altered)
    }
    let inner = ManualEngine().makeContext(for: seen, cells: cells, measurer: measurer)
    return Context(fault: fault, scene: scene, cells: Array(cells), inner: inner)
  }

  private final class Context: EngineContext {
    let fault: Fault
    let scene: Scene
    let inner: any EngineContext
    var cells: [Int]

    init(fault: Fault, scene: Scene, cells: [Int], inner: any EngineContext) {
      self.fault = fault
      self.scene = scene
      self.cells = cells
      self.inner = inner
    }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      if fault == .exponential || fault == .quadratic {
        for slot in slots { precondition(visit(scene.nodeRange(ofCell: cells[slot]).lowerBound) > 0) }
      }
      inner.layout(slots, in: viewport)
    }

    func apply(_ edits: [Edit]) {
      for edit in edits {
        let old = scene.nodeRange(ofCell: cells[edit.slot]).lowerBound
        switch (fault, edit.change) {
        case (.staleCache, .update(let node)) where scene.nodes[old + node].kind == .text: continue
        case (.fragile, .remove(let node)): precondition(scene.nodes[old + node].kind.isLeaf)
        default: break
        }
        cells[edit.slot] = edit.cell
        inner.apply([edit])
      }
    }

    func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
      inner.writeFrames(of: slots, to: frames)
    }

    private func visit(_ index: Int) -> Int {
      let node = scene.nodes[index]
      let children = scene.children(of: index)
      let passes = fault == .exponential && node.kind == .row && node.width == .hug ? 2 : 1
      var visits = 1
      for _ in 0..<passes {
        for child in children {
          if fault == .quadratic, node.kind == .column { visits += children.prefix { $0 < child }.count }
          visits &+= visit(child)
        }
      }
      return visits
    }
  }
}
