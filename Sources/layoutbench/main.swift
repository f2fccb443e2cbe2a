import BenchCommands
import FlexEngine
import FlowEngine
import ManualEngine

LayoutBench.main(engines: [
  ManualEngine(),
  FlowEngine(),
  FlexEngine(),
])
