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
    Altered("stale", frames: { frames, life in if life.passes > 1 { frames[0].height += 1 } }),
    Altered("drifting", frames: { frames, life in if life.number > 0 { frames[0].height += 1 } }),
    Altered(
      "tiring", frames: { frames, life in if life.number > 3, life.cells.count == 1 { frames[0].x += 1 } }),
    Altered("crashing", layout: { _ in fatalError("planted crash") }),
    Altered("crashing-in-company", layout: { life in if life.cells.lowerBound > 0 { abort() } }),
    Altered("hanging", layout: { _ in while true { sleep(1) } }),
    Altered("rebuilding", features: Feature.core),
    CountedEngine(),
    IdleEngine(),
  ] + Planted.Fault.allCases.map(Planted.init))
