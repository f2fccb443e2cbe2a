import CLayoutPlugin
import Foundation
import LayoutEngine
import Synchronization

/// A scene as the flat arrays of the C interface. It never changes once it is made.
final class FlatScene: @unchecked Sendable {
  let pointer: UnsafePointer<LBScene>

  private let memory: CMemory = CMemory()
  /// Held so that no other nodes can come to have this address: changing a scene copies them first.
  private let source: [Node]

  private init(_ scene: Scene) {
    var styled: [Int] = []
    var ties: [Tie] = []
    let nodes: LBArray = memory.array(count: scene.nodes.count) { index in
      var node: LBNode = LBNode(scene.nodes[index])
      if scene.nodes[index].kind == .flex {
        node.style = Int32(styled.count)
        styled.append(index)
      }
      if let tie = scene.tie(of: scene.nodes[index]) {
        node.tie = Int32(ties.count)
        ties.append(tie)
      }
      return node
    }
    let flat: LBScene = LBScene(
      size: MemoryLayout<LBScene>.stride, direction: UInt32(scene.direction.rawValue),
      cells: memory.array(count: scene.cellCount) { LBCell(scene.nodeRange(ofCell: $0)) }, nodes: nodes,
      styles: memory.array(count: styled.count) { LBStyle(scene.style(of: scene.nodes[styled[$0]])) },
      ties: memory.array(count: ties.count) { LBTie(ties[$0]) })
    pointer = memory.copy(of: [flat])
    source = scene.nodes
  }

  private func stands(for scene: Scene) -> Bool {
    pointer.pointee.direction == scene.direction.rawValue
      && source.withUnsafeBufferPointer { own in
        scene.nodes.withUnsafeBufferPointer { $0.baseAddress == own.baseAddress }
      }
  }
}

// Contexts are made on the `build` clock, where a built-in engine finds its scene ready. So a scene is
// flattened once for all engines and threads, and a thread finds its last one again without a lock.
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
    if let flat = last?.takeUnretainedValue(), flat.stands(for: scene) { return flat }
    let flat: FlatScene = recent.withLock { recent in
      let known: FlatScene? = recent.firstIndex { $0.stands(for: scene) }.map { recent.remove(at: $0) }
      if recent.count == recentLimit { recent.removeFirst() }
      recent.append(known ?? FlatScene(scene))
      return recent[recent.count - 1]
    }
    pthread_setspecific(threadsLast, Unmanaged.passRetained(flat).toOpaque())
    last?.release()
    return flat
  }
}
