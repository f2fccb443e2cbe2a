import BenchCommands
import FlexEngine
import FlowEngine

// The command line, with engines that use the libraries as an app does. This target has no `package` access,
// so it can reach nothing that another package cannot.
LayoutBench.main(engines: [FlexEngine(), PlainFlexTreeEngine(), FlowEngine(), OutsideStackEngine()])
