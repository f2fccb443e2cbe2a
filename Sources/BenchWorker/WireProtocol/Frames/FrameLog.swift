import BenchPlatform
import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// A file with the frames of every slot after each step of a script, as they lie in memory.
///
/// Most steps repeat frames that an earlier step gave. The file therefore starts with an index, which says for each
/// step and slot where its frames are, and holds equal frames once.
package struct FrameLog: Sendable {
  /// The arithmetic of the file's form, which the reader and the writer share. Positions count frames.
  struct Format: Sendable {
    let offsets: FrameOffsets
    /// For each step, where its index entries start. One more marks the end.
    private(set) var stepStarts: [Int] = [0]

    init(offsets: FrameOffsets) {
      self.offsets = offsets
      for step in 0..<offsets.stepCount {
        stepStarts.append(stepStarts[step] + offsets.slots(after: step).count)
      }
    }

    /// The position after the index. Four of its `UInt32` entries take the room of one frame.
    var firstPosition: Int { (stepStarts[offsets.stepCount] + 3) / 4 }
  }

  private let format: Format
  private let bytes: Data

  /// Opens a file that a worker has finished writing.
  package init(path: String, offsets: FrameOffsets) throws {
    format = Format(offsets: offsets)
    bytes = try ScratchFile.contents(of: path)
    let frameCount: Int = bytes.count / MemoryLayout<Frame>.stride
    let isWhole: Bool =
      frameCount >= format.firstPosition
      && withContents { file in
        (0..<offsets.stepCount).allSatisfy { step in
          offsets.slots(after: step).allSatisfy {
            file.positions(ofSlot: $0, after: step).upperBound <= frameCount
          }
        }
      }
    guard isWhole else { throw HarnessFault("the scratch file \(path) was cut short. Is its disk full?") }
  }

  package func frames(after step: Int) -> [Frame] {
    var frames: [Frame] = []
    frames.reserveCapacity(format.offsets.frameCount(after: step))
    withContents { file in
      for slot in format.offsets.slots(after: step) { frames += file.frames(ofSlot: slot, after: step) }
    }
    return frames
  }

  /// Whether `view`, which holds the frames of `slots`, agrees with the logged ones. A logged frame that is not
  /// finite, which only `--allow-mismatch` lets through, agrees with anything.
  func agrees(with view: FrameView, slots: Range<Int>, after step: Int) -> Bool {
    withContents { file in
      var next: Int = 0
      for slot in slots {
        for logged in file.frames(ofSlot: slot, after: step) {
          let frame: Frame = view[next]
          guard frame == logged || frame.agrees(with: logged) || frame.repeats(logged) else {
            return false
          }
          next += 1
        }
      }
      return true
    }
  }

  /// Whether another log of the same script differs from this one by rounding at most.
  package func isInterchangeable(with other: FrameLog) -> Bool {
    bytes == other.bytes
      || (0..<format.offsets.stepCount).allSatisfy { step in
        frames(after: step).elementsEqual(other.frames(after: step)) { $0.agrees(with: $1, within: 0.005) }
      }
  }

  private func withContents<Output>(_ body: (Contents) -> Output) -> Output {
    bytes.withUnsafeBytes { body(Contents(format: format, bytes: $0)) }
  }

  /// The mapped file, valid inside `withContents` only. `init` has checked that every slot lies within it.
  private struct Contents {
    let format: Format
    let bytes: UnsafeRawBufferPointer

    func positions(ofSlot slot: Int, after step: Int) -> Range<Int> {
      let first: Int = Int(bytes.assumingMemoryBound(to: UInt32.self)[format.stepStarts[step] + slot])
      return first..<first + format.offsets.frames(ofSlot: slot, after: step).count
    }

    func frames(ofSlot slot: Int, after step: Int) -> UnsafeBufferPointer<Frame> {
      bytes.assumingMemoryBound(to: Frame.self).extracting(positions(ofSlot: slot, after: step))
    }
  }
}
