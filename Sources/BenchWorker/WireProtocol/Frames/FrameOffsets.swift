import LayoutEngine

/// Where each slot's frames lie among the frames of all slots, after each step of a script.
package struct FrameOffsets: Sendable {
  /// For each step, where each slot starts and where the last ends. Equal lists share their storage.
  private var starts: [[Int]] = []

  package init(_ script: Script) {
    script.forEachState { _, slots in
      var own: [Int] = [0]
      for slot in slots { own.append(own[own.count - 1] + script.scene.nodeRange(ofCell: slot.cell).count) }
      starts.append(starts.last { $0 == own } ?? own)
    }
  }

  var stepCount: Int { starts.count }

  /// A step that scrolls has one slot for each cell that it shows.
  func slots(after step: Int) -> Range<Int> { 0..<starts[step].count - 1 }

  func frames(of slots: Range<Int>, after step: Int) -> Range<Int> {
    starts[step][slots.lowerBound]..<starts[step][slots.upperBound]
  }

  func frames(ofSlot slot: Int, after step: Int) -> Range<Int> {
    starts[step][slot]..<starts[step][slot + 1]
  }

  func frameCount(after step: Int) -> Int { starts[step][starts[step].count - 1] }
}
