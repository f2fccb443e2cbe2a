import BenchSupport
import LayoutEngine

/// The frames that an app would show during a replay: for each node, the last that the engine gave.
package struct ShownFrames {
  /// A digest of all frames now. It is a sum, so keeping it costs only the frames that change.
  package private(set) var digest: UInt64 = 0
  /// A digest of the frames after every step so far. Neither the order of a list nor its unchanged frames count.
  package private(set) var history: Digest = Digest()
  /// By number.
  private var frames: [Frame]

  init(nodeCount: Int) { frames = Array(repeating: .unwritten, count: nodeCount) }

  subscript(number: Int32) -> Frame { frames[Int(number)] }

  /// Takes the frames of a step. It leaves out numbers that no node has.
  mutating func take(_ listed: some Sequence<NodeFrame>) {
    for item in listed where frames.indices.contains(Int(item.node)) && frames[Int(item.node)] != item.frame {
      digest &+= Self.digest(item.frame, of: item.node) &- Self.digest(self[item.node], of: item.node)
      frames[Int(item.node)] = item.frame
    }
    history.add(digest)
  }

  private static func digest(_ frame: Frame, of number: Int32) -> UInt64 {
    let numbers: SIMD4<Float> = frame.coarseNumbers
    var digest: Digest = Digest()
    digest.add(UInt64(number))
    digest.add(UInt64(numbers.x.bitPattern) << 32 | UInt64(numbers.y.bitPattern))
    digest.add(UInt64(numbers.z.bitPattern) << 32 | UInt64(numbers.w.bitPattern))
    // Two more rounds spread the last bits, so that changes to two frames do not cancel in the sum.
    digest.add(0)
    digest.add(0)
    return digest.value
  }
}
