import BenchScenes
import BenchSupport
import LayoutEngine

/// Chromium's frames for every step of the conformance suite and of the gate's default scenes, so that neither
/// needs a browser. A cell is found by its contents, whatever scene it is in.
enum StoredFrames {
  /// No stored scene is nearly this large, and looking a cell up takes longer than laying it out.
  private static let mostNodes: Int = 20_000

  private static let byKey: [Substring: Substring] = EmbeddedFile.text("frames.txt").split(
    separator: "\n"
  )
  .reduce(into: [:]) { frames, line in
    let parts: [Substring] = line.split(separator: " ", maxSplits: 1)
    frames[parts[0]] = parts.last
  }

  /// Records each answer that is stored and not yet known.
  static func fill(_ expectation: inout Expectation) {
    let script: Script = expectation.script
    guard script.scene.nodes.count <= mostNodes else { return }
    for (state, key) in keys(in: script) where expectation.answer(for: state) == nil {
      if let text = byKey[key[...]] { expectation.record(text.split(separator: " ").map(frame), for: state) }
    }
  }

  /// Each cell of a script in each of its viewports, with a digest of both.
  static func keys(in script: Script) -> [(state: Script.SlotState, key: String)] {
    var cells: [Int: Digest] = [:]
    var seen: Set<Digest> = []
    var keys: [(state: Script.SlotState, key: String)] = []
    script.forEachState { _, states in
      for state in states {
        var digest: Digest = cells[state.cell] ?? Self.digest(ofCell: state.cell, in: script.scene)
        cells[state.cell] = digest
        digest.add(
          UInt64(state.viewport.width.bitPattern) << 32 | UInt64(state.viewport.height?.bitPattern ?? 0))
        var own: Digest = digest
        own.add(UInt64(state.cell))
        if seen.insert(own).inserted { keys.append((state, digest.text)) }
      }
    }
    return keys
  }

  private static func digest(ofCell cell: Int, in scene: Scene) -> Digest {
    var digest: Digest = Digest()
    let alone: Scene = Scene(name: "", direction: scene.direction, cells: [scene.element(ofCell: cell)])
    digest.add(bytes: Array(SceneFile.json(for: alone)))
    return digest
  }

  /// Reads `x,y,width,height`, where 0 is left out.
  private static func frame(_ text: Substring) -> Frame {
    let numbers: [Float] = text.split(separator: ",", omittingEmptySubsequences: false).map { Float($0) ?? 0 }
    return Frame(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }
}
