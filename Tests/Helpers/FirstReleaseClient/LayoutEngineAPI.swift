import LayoutEngine

extension Engine {
  mutating func useAPI() {
    let _: EngineInfo = self.info
    let _: any EngineContext = self.makeContext(
      for: value() as Scene, cells: value() as Range<Int>, measurer: value() as TextMeasurer)
  }
}

extension EngineContext {
  func useAPI() {
    self.apply(value() as [Edit])
    self.layout(value() as Range<Int>, in: value() as Viewport)
    self.writeFrames(of: value() as Range<Int>, to: value() as UnsafeMutableBufferPointer<Frame>)
  }
}

extension EngineInfo {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    let _: Set<Feature> = self.features
    self.features = value()
    _ = Self(name: value() as String, summary: value() as String, features: value() as Set<Feature>)
    let _: Bool = self.isThreadSafe
    self.isThreadSafe = value()
    let _: String = self.name
    self.name = value()
    let _: String = self.note
    self.note = value()
    let _: String = self.origin
    self.origin = value()
    let _: String = self.summary
    self.summary = value()
    let _: String = self.version
    self.version = value()
  }
}

extension Feature {
  mutating func useAPI() {
    let _: any (Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Feature = Self.aspect
    let _: Set<Feature> = Self.core
    let _: Set<Feature> = Self.edits
    _ = Self(rawValue: value() as String)
    let _: Feature = Self.insert
    let _: Feature = Self.kind(value() as Node.Kind)
    let _: String = self.rawValue
    let _: Feature = Self.rebind
    let _: Feature = Self.remove
    let _: Feature = Self.rightToLeft
    let _: Feature = Self.tie
    let _: Feature = Self.update
    let _: Feature = Self.viewportHeight
  }
}
