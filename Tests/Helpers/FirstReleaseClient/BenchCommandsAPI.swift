import BenchCommands

extension LayoutBench {
  mutating func useAPI() {
    Self.main(engines: value() as [any Engine])
  }
}
