import ManualEngine

extension Item {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Item = Self.fixedHeight(value() as Float)
    let _: Item = Self.fixedSize(width: value() as Float, height: value() as Float)
    let _: Item = Self.fixedWidth(value() as Float)
    let _: Item = Self.flexible
    _ = Self(
      width: value() as Float?, height: value() as Float?, weight: value() as Float, minimum: value() as Size)
    _ = Self(width: value() as Float?, height: value() as Float?)
  }
}

extension ManualEngine {
  mutating func useAPI() {
    let _: any (Engine & Sendable).Type = Self.self
    let _: EngineInfo = self.info
    _ = Self()
    let _: any EngineContext = self.makeContext(
      for: value() as Scene, cells: value() as Range<Int>, measurer: value() as TextMeasurer)
  }
}

extension Stack {
  mutating func useAPI() throws {
    let _: any Sendable.Type = Self.self
    let _: Frame = try self.add(value() as Item)
    let _: Frame = try self.begin(breadth: value() as Float?)
    let _: Frame = try self.begin()
    self.expect(value() as Item)
    let _: Frame = try self.finish(length: value() as Float)
    let _: Bool = self.hasRoom(forLength: value() as Float)
    _ = Self(
      value() as Stack.Axis, in: value() as Frame, spacing: value() as Float,
      alignment: value() as Stack.Alignment, distribution: value() as Stack.Distribution,
      allowsOverflow: value() as Bool)
    _ = Self(value() as Stack.Axis, in: value() as Frame)
    let _: Float = self.length(of: value() as Item)
    let _: Float = self.usedLength
  }
}

extension Stack.Alignment {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .center
    let _: Self = .leading
    let _: Self = .trailing
  }
}

extension Stack.Axis {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .column
    let _: Self = .row
    switch self {
    case .column, .row: break
    }
  }
}

extension Stack.Distribution {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .center
    let _: Self = .leading
    let _: Self = .spaceBetween
    let _: Self = .trailing
  }
}

extension StackError {
  mutating func useAPI() {
    let _: any (CustomStringConvertible & Error & Hashable & Sendable).Type = Self.self
    let _: String = self.description
    let _: Self = .nothingToFinish
    let _: Self = .outOfSpace(needed: value() as Float, available: value() as Float)
    let _: Self = .unfinishedItem
  }
}
