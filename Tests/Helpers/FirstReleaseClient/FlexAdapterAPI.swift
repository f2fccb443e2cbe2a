import FlexEngine
import LayoutEngine

extension FlexEngine {
  mutating func useAPI() {
    let _: any (Engine & Sendable).Type = Self.self
    let _: EngineInfo = self.info
    _ = Self()
    let _: any EngineContext = self.makeContext(
      for: value() as Scene, cells: value() as Range<Int>, measurer: value() as TextMeasurer)
  }
}
