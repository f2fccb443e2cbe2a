import BenchCommands
import FlexEngine
import FloorEngine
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
