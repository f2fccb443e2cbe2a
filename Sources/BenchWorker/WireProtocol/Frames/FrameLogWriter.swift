import BenchPlatform
import BenchSupport
import LayoutEngine

/// Writes a `FrameLog`. Each thread uses a copy of the writer for its own slots, and all may write at once.
struct FrameLogWriter: Sendable {
  private let format: FrameLog.Format
  private let file: ScratchFile
  /// How many frames all threads have appended after the index.
  private let appendedCount: SharedCounter
  /// Where this copy wrote a slot's frames, by their digest.
  private var written: [Digest: UInt32] = [:]

  init(path: String, offsets: FrameOffsets) throws {
    format = FrameLog.Format(offsets: offsets)
    file = try ScratchFile(creating: path)
    appendedCount = try SharedCounter()
  }

  /// `view` holds the frames of `slots`.
  mutating func write(_ view: FrameView, slots: Range<Int>, after step: Int) throws {
    let firstFrame: Int = format.offsets.frames(of: slots, after: step).lowerBound

    // The frames that are new, and where each slot's would start among them.
    var new: [Frame] = []
    var newStarts: [Digest: Int] = [:]
    let digests: [Digest] = slots.map { slot in
      let own: Range<Int> = format.offsets.frames(ofSlot: slot, after: step)
      let frames: FrameView = view[own.lowerBound - firstFrame..<own.upperBound - firstFrame]
      let digest: Digest = Self.exactDigest(of: frames)
      if written[digest] == nil, newStarts[digest] == nil {
        newStarts[digest] = new.count
        new += frames.array
      }
      return digest
    }
    let position: Int = format.firstPosition + appendedCount.add(new.count)
    try file.write(new, at: position * MemoryLayout<Frame>.stride)
    for (digest, start) in newStarts { written[digest] = UInt32(position + start) }
    try file.write(
      digests.compactMap { written[$0] },
      at: (format.stepStarts[step] + slots.lowerBound) * MemoryLayout<UInt32>.stride)
  }

  private static func exactDigest(of frames: FrameView) -> Digest {
    var digest: Digest = Digest()
    for index in 0..<frames.count {
      let frame: Frame = frames[index]
      digest.add(UInt64(frame.x.bitPattern))
      digest.add(UInt64(frame.y.bitPattern))
      digest.add(UInt64(frame.width.bitPattern))
      digest.add(UInt64(frame.height.bitPattern))
    }
    return digest
  }
}
