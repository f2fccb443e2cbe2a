import Foundation
import LayoutScene
import Verification

/// A file with the frames of every slot after each step of a script, as they lie in memory.
package struct FrameLog: Sendable {
  package let path: String
  /// Where each step starts, in frames, and where the last ends.
  private let stepStarts: [Int]

  package init(path: String, script: Script) {
    var starts: [Int] = [0]
    script.forEachState { step, slots in starts.append(starts[step] + script.scene.nodeCount(of: slots[...]))
    }
    self.path = path
    self.stepStarts = starts
  }

  package var stepCount: Int { stepStarts.count - 1 }

  /// All frames after a step, or those in `range`.
  package func frames(after step: Int, in range: Range<Int>? = nil) throws -> [Frame] {
    let range: Range<Int> = range ?? 0..<stepStarts[step + 1] - stepStarts[step]
    let file: FileHandle = try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
    try file.seek(toOffset: offset(of: range.lowerBound, after: step))
    let data: Data = try file.read(upToCount: range.count * MemoryLayout<Frame>.stride) ?? Data()
    var frames: [Frame] = Array(repeating: .unwritten, count: range.count)
    frames.withUnsafeMutableBytes { _ = data.copyBytes(to: $0) }
    return frames
  }

  /// Writes some of a step's frames. Threads may write their parts side by side.
  package func write(_ frames: UnsafeMutableBufferPointer<Frame>, after step: Int, from first: Int) throws {
    let file: FileHandle = try FileHandle(forWritingTo: URL(fileURLWithPath: path))
    try file.seek(toOffset: offset(of: first, after: step))
    try file.write(contentsOf: Data(buffer: frames))
  }

  /// A digest of the frames after all steps or some, coarse enough that a reordered sum seldom changes it.
  package func digest(ofSteps isChosen: (Int) -> Bool = { _ in true }) throws -> String {
    var digest: Digest = Digest()
    for step in 0..<stepCount where isChosen(step) {
      for frame in try frames(after: step) {
        // Sixteenths of a point, cut off at an odd place so that round numbers never lie on a cut.
        let sixteenths: SIMD4<Float> = (SIMD4(frame.x, frame.y, frame.width, frame.height) * 16 + 0.387)
          .rounded(.down)
        for index in sixteenths.indices { digest.add(UInt64(sixteenths[index].bitPattern)) }
      }
    }
    return digest.text
  }

  private func offset(of frame: Int, after step: Int) -> UInt64 {
    UInt64((stepStarts[step] + frame) * MemoryLayout<Frame>.stride)
  }
}

extension Scene {
  package func nodeCount(of slots: ArraySlice<Script.SlotState>) -> Int {
    slots.reduce(0) { $0 + nodeRange(ofCell: $1.cell).count }
  }
}
