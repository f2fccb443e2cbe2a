import BenchCommands
import BenchFloorEngine
import FlexEngine
import FlowEngine
import ManualEngine
import SnapshotEngine

LayoutBench.main(engines: [
  ManualEngine(),
  FlowEngine(),
  SnapshotEngine(),
  FlexEngine(),
  FloorEngine(),
])
