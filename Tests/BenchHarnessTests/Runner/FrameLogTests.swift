import BenchPlatform
import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite struct FrameLogTests {
  private let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  /// Writes each step in two parts, as two threads would.
  private func write(_ steps: [[Frame]], offsets: FrameOffsets) throws -> String {
    let path = folder.newFile("frames")
    var writers = Array(repeating: try FrameLogWriter(path: path, offsets: offsets), count: 2)
    for (step, frames) in steps.enumerated() {
      let buffer = FrameBuffer(count: frames.count)
      for index in frames.indices { buffer.frames[index] = frames[index] }
      let count = offsets.slots(after: step).count
      for (part, slots) in [count / 2..<count, 0..<count / 2].enumerated() {
        try writers[part].write(
          buffer.frames[offsets.frames(of: slots, after: step)], slots: slots, after: step)
      }
      withExtendedLifetime(buffer) {}
    }
    return path
  }

  @Test func aLogGivesBackWhatWasWritten() throws {
    var random = SeededRandom(seed: 5)
    let scripts = RandomScripts(makeCell: RandomTrees(containers: RandomTrees.allContainers).cell(using:))
    for _ in 0..<20 {
      let offsets = FrameOffsets(scripts.script(using: &random))
      // Few distinct frames, so that some slots repeat.
      let steps = (0..<offsets.stepCount).map { step in
        (0..<offsets.frameCount(after: step)).map { _ in
          Frame(x: 0, y: 1, width: random.chance(0.9) ? 2 : 3, height: 4)
        }
      }
      let log = try FrameLog(
        path: write(steps, offsets: offsets), offsets: offsets)
      #expect(steps.indices.map(log.frames(after:)) == steps)
    }
  }

  @Test func repeatedStepsTakeNoRoomAndAShortFileIsAFault() throws {
    let scene = try Generator.all[0].make(GeneratorOptions(cells: 4))
    let steps = Array(repeating: Script.Step(viewport: Viewport(width: 1)), count: 10)
    let offsets = FrameOffsets(Script(scene: scene, steps: steps))
    let frames = scene.nodes.indices.map { Frame(x: Float($0), y: 0, width: 0, height: 0) }
    let file = URL(fileURLWithPath: try write(steps.map { _ in frames }, offsets: offsets))
    let bytes = try Data(contentsOf: file)
    #expect(bytes.count == 16 * frames.count + 4 * 4 * 10)
    try bytes.dropLast().write(to: file)
    #expect(throws: HarnessFault.self) { try FrameLog(path: file.path, offsets: offsets) }
  }
}
