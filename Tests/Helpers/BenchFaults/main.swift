import BenchCommands
import FlexEngine
import Foundation
import ManualEngine

// The command line with engines that misbehave in known ways, to show that the harness notices.

LayoutBench.main(
  engines: [
    ManualEngine(),
    FlexEngine(),
    Altered("twin", of: FlexEngine()),
    Altered("shifted", of: FlexEngine(), frames: { frames, _ in frames[frames.count - 1].x += 1 }),
    Altered("stale", frames: { frames, iteration in if iteration.passes > 1 { frames[0].height += 1 } }),
    Altered("drifting", frames: { frames, iteration in if iteration.number > 0 { frames[0].height += 1 } }),
    Altered(
      "tiring",
      frames: { frames, iteration in if iteration.number > 3, iteration.cells.count == 1 { frames[0].x += 1 }
      }),
    Altered("crashing", layout: { _ in fatalError("planted crash") }),
    Altered("crashing-in-company", layout: { iteration in if iteration.cells.lowerBound > 0 { abort() } }),
    Altered("hanging", layout: { _ in while true { sleep(1) } }),
    Altered("rebuilding", features: Feature.core),
    Altered(
      "flexbox-only", of: FlexEngine(),
      features: Feature.edits.union([.kind(.flex), .rightToLeft, .viewportHeight])),
    Altered(
      "shifted-flexbox", of: FlexEngine(), features: [.kind(.flex)],
      frames: { frames, _ in frames[0].height += 1 }),
    Altered(
      "stale-flexbox", of: FlexEngine(), features: [.kind(.flex)],
      frames: { frames, iteration in
        if iteration.passes > 1 { for index in frames.indices { frames[index].height += 5 } }
      }),
    Remembering(),
    CountedEngine(),
    IdleEngine(),
  ] + Planted.Fault.allCases.map(Planted.init))
