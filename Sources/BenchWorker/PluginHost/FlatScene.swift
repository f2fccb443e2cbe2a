import CLayoutPlugin
import Foundation
import LayoutEngine
import Synchronization

/// A scene as the flat arrays of the C interface. It never changes once it is made.
final class FlatScene: @unchecked Sendable {
  let pointer: UnsafePointer<LBScene>

  private let memory: CMemory = CMemory()
  /// The addresses of these arrays identify the scene. While they are held here, no other array can get either
  /// address, and a scene that changes copies the array first.
  private let source: (nodes: [Node], styles: [FlexStyle])

  private init(_ scene: Scene) {
    var ties: [Tie] = []
    let nodes: LBArray = memory.array(count: scene.nodes.count) { index in
      var node: LBNode = LBNode(scene.nodes[index])
      node.style = scene.styleIndex(of: scene.nodes[index])
      if let tie = scene.tie(of: scene.nodes[index]) {
        node.tie = Int32(ties.count)
        ties.append(tie)
      }
      return node
    }
    var styles: FlatStyles = FlatStyles()
    let flat: LBScene = LBScene(
      size: MemoryLayout<LBScene>.stride, direction: UInt32(scene.direction.rawValue),
      cells: memory.array(count: scene.cellCount) { LBCell(scene.nodeRange(ofCell: $0)) }, nodes: nodes,
      styles: memory.array(count: scene.styles.count) { styles.flatten(scene.styles[$0]) },
      ties: memory.array(count: ties.count) { LBTie(ties[$0]) },
      calculations: memory.array(of: styles.calculations), calc_steps: memory.array(of: styles.calcSteps),
      track_items: memory.array(of: styles.trackItems), grid_areas: memory.array(of: styles.gridAreas),
      grid_names: memory.array(of: styles.gridNames.map { [memory] in memory.copy(of: $0.utf8CString) }))
    pointer = memory.copy(of: [flat])
    source = (scene.nodes, scene.styles)
  }

  private func isCopy(of scene: Scene) -> Bool {
    pointer.pointee.direction == scene.direction.rawValue
      && source.nodes.sharesStorage(with: scene.nodes) && source.styles.sharesStorage(with: scene.styles)
  }
}

extension Array {
  fileprivate func sharesStorage(with other: [Element]) -> Bool {
    withUnsafeBufferPointer { own in other.withUnsafeBufferPointer { $0.baseAddress == own.baseAddress } }
  }
}

// Making a context is timed as the `build` phase, and a built-in engine gets its scene ready to use. To be as
// fair to plugins, a scene is flattened only once for all engines and threads, and a thread finds the one that
// it used last without taking a lock.
extension FlatScene {
  private static let recentLimit: Int = 8
  private static let recent: Mutex<[FlatScene]> = Mutex([])
  private static let threadsLast: pthread_key_t = {
    var key: pthread_key_t = pthread_key_t()
    pthread_key_create(&key) { Unmanaged<FlatScene>.fromOpaque($0!).release() }
    return key
  }()

  static func shared(for scene: Scene) -> FlatScene {
    let last: Unmanaged<FlatScene>? = pthread_getspecific(threadsLast).map { .fromOpaque($0) }
    if let flat = last?.takeUnretainedValue(), flat.isCopy(of: scene) { return flat }
    let flat: FlatScene = recent.withLock { recent in
      let known: FlatScene? = recent.firstIndex { $0.isCopy(of: scene) }.map { recent.remove(at: $0) }
      if recent.count == recentLimit { recent.removeFirst() }
      recent.append(known ?? FlatScene(scene))
      return recent[recent.count - 1]
    }
    pthread_setspecific(threadsLast, Unmanaged.passRetained(flat).toOpaque())
    last?.release()
    return flat
  }

  static func keepOnly(_ scene: Scene) {
    let kept: FlatScene = shared(for: scene)
    recent.withLock { $0.removeAll { $0 !== kept } }
  }
}
