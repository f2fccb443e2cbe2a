import SnapshotEngine

extension Block {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    _ = Self(
      value() as Hierarchy.Element, width: value() as Block.Filling, height: value() as Block.Filling,
      x: value() as Block.Alignment, y: value() as Block.Alignment, constraints: value() as [Constraint])
    _ = Self(value() as Hierarchy.Element)
  }
}

extension Block.Alignment {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    let _: Block.Alignment = Self.center
    let _: Block.Alignment = Self.end
    _ = Self(share: value() as Float, offset: value() as Float)
    _ = Self(share: value() as Float)
    let _: Block.Alignment = Self.start
  }
}

extension Block.Filling {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    let _: Block.Filling = self.clamped(to: value() as ClosedRange<Float>)
    let _: Block.Filling = Self.equal
    let _: Block.Filling = Self.fixed(value() as Float)
    let _: Block.Filling = Self.inset(by: value() as Float)
    let _: Block.Filling = Self.scaled(value() as Float)
  }
}

extension Constraint {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    let _: Transform = value() as @Sendable (Interval, Interval) -> Interval
    let _: Constraint = Self.align(
      value() as Constraint.Side, value() as Constraint.Edge, of: value() as Hierarchy.Element,
      gap: value() as Float)
    let _: Constraint = Self.align(
      value() as Constraint.Side, value() as Constraint.Edge, of: value() as Hierarchy.Element)
    let _: Constraint = Self.aspect(value() as Float)
    let _: Constraint = Self.baseline(of: value() as Hierarchy.Element)
    let _: Constraint = Self.center(value() as Interval.Axis, on: value() as Hierarchy.Element)
    let _: Constraint = Self.content(value() as Interval.Axis)
    let _: Constraint = Self.custom(
      value() as Interval.Axis, value() as Hierarchy.Element, transform: value() as Constraint.Transform)
    let _: Constraint = Self.enclose(
      value() as Interval.Axis, value() as Hierarchy.Element, gap: value() as Float)
    let _: Constraint = Self.enclose(value() as Interval.Axis, value() as Hierarchy.Element)
    let _: Constraint = Self.inset(value() as Insets)
    let _: Constraint = Self.limit(
      value() as Constraint.Side, value() as Constraint.Edge, of: value() as Hierarchy.Element,
      gap: value() as Float)
    let _: Constraint = Self.limit(
      value() as Constraint.Side, value() as Constraint.Edge, of: value() as Hierarchy.Element)
    let _: Constraint = Self.pin(x: value() as Float, y: value() as Float, of: value() as Hierarchy.Element)
    let _: Constraint = Self.pull(
      value() as Constraint.Side, value() as Constraint.Edge, of: value() as Hierarchy.Element,
      gap: value() as Float)
    let _: Constraint = Self.pull(
      value() as Constraint.Side, value() as Constraint.Edge, of: value() as Hierarchy.Element)
    let _: Constraint = Self.size(
      value() as Interval.Axis, value() as Constraint.Relation, value() as Hierarchy.Element)
  }
}

extension Constraint.Edge {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .bottom
    let _: Self = .leading
    let _: Self = .top
    let _: Self = .trailing
    switch self {
    case .bottom, .leading, .top, .trailing: break
    }
  }
}

extension Constraint.Relation {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .atLeast
    let _: Self = .atMost
    let _: Self = .equal
    let _: Self = .minus
    let _: Self = .plus
  }
}

extension Constraint.Side {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .inner
    let _: Self = .outer
    switch self {
    case .inner, .outer: break
    }
  }
}

extension ElementContent {
  mutating func useAPI() {
    let _: Float = self.baseline
    let _: Size = self.size(fitting: value() as Float)
  }
}

extension Hierarchy {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    let _: Hierarchy.Element = self.add(
      value() as String, in: value() as Hierarchy.Element?, content: value() as (any ElementContent)?)
    let _: Hierarchy.Element = self.add(value() as String)
    let _: Hierarchy.Element = self.addGuide(value() as String, in: value() as Hierarchy.Element?)
    let _: Hierarchy.Element = self.addGuide(value() as String)
    self.apply(value() as Snapshot, to: value() as (Hierarchy.Element, Frame) -> Void)
    _ = Self()
    self.remove(value() as Hierarchy.Element)
    let _: Hierarchy.Element = self.root
  }
}

extension Hierarchy.Element {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: String = self.name
  }
}

extension Interval {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Double = self.end
    _ = Self(origin: value() as Double, length: value() as Double)
    let _: Double = self.length
    self.length = value()
    let _: Double = self.origin
    self.origin = value()
  }
}

extension Interval.Axis {
  mutating func useAPI() {
    let _: any (CaseIterable & Hashable & RawRepresentable & Sendable).Type = Self.self
    let _: Self = .horizontal
    _ = Self(rawValue: value() as Int)
    let _: Self = .vertical
    switch self {
    case .horizontal, .vertical: break
    }
  }
}

extension LayoutPlan {
  mutating func useAPI() throws {
    let _: any Sendable.Type = Self.self
    _ = try Self(value() as Scheme, in: value() as Hierarchy, direction: value() as Direction)
    _ = try Self(value() as Scheme, in: value() as Hierarchy)
    let _: Snapshot = self.snapshot(in: value() as Size)
  }
}

extension Scheme {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    _ = Self(in: value() as Hierarchy.Element?, value() as [Block], nesting: value() as [Scheme])
    _ = Self(value() as [Block])
  }
}

extension SchemeError {
  mutating func useAPI() {
    let _: any (CustomStringConvertible & Error & Hashable & Sendable).Type = Self.self
    let _: Self = .cycle(value() as [String])
    let _: String = self.description
    let _: Self = .placedTwice(value() as String)
    let _: Self = .removedElement(value() as String, block: value() as String)
  }
}

extension Snapshot {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Size = self.size
    let _: Frame? = self[value() as Hierarchy.Element]
  }
}

extension SnapshotCache {
  mutating func useAPI() {
    let _: any Sendable.Type = Self.self
    _ = Self()
    self.insert(value() as Snapshot)
    self.removeAll()
    let _: Snapshot? = self.snapshot(for: value() as Size)
  }
}

extension SnapshotEngine {
  mutating func useAPI() {
    let _: any (Engine & Sendable).Type = Self.self
    let _: EngineInfo = self.info
    _ = Self()
    let _: any EngineContext = self.makeContext(
      for: value() as Scene, cells: value() as Range<Int>, measurer: value() as TextMeasurer)
  }
}
