import FlowEngine

extension Alignment {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .center
    let _: Self = .leading
    let _: Self = .trailing
  }
}

extension Anchor {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Anchor = Self.center
    _ = Self(x: value() as Float, y: value() as Float)
    let _: Anchor = Self.topLeading
    let _: Float = self.x
    self.x = value()
    let _: Float = self.y
    self.y = value()
  }
}

extension AnyLayout {
  mutating func useAPI() {
    let _: any Layout.Type = Self.self
    var cache: AnyLayout.Cache = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    _ = Self(value() as FlowLayout)
    let _: AnyLayout.Cache = self.makeCache(subviews: value() as Subviews)
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
    self.updateCache(&cache, subviews: value() as Subviews)
  }
}

extension Axis {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .horizontal
    let _: Self = .vertical
    switch self {
    case .horizontal, .vertical: break
    }
  }
}

extension CircularLayout {
  mutating func useAPI() {
    let _: any (Layout & Sendable).Type = Self.self
    var cache: CircularLayout.Cache = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    _ = Self(radius: value() as Float, startAngle: value() as Float)
    _ = Self(radius: value() as Float)
    let _: CircularLayout.Cache = self.makeCache(subviews: value() as Subviews)
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
  }
}

extension FirstThatFits {
  mutating func useAPI() {
    let _: any (Layout & Sendable).Type = Self.self
    var cache: Void = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    _ = Self()
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
  }
}

extension FlowEngine {
  mutating func useAPI() {
    let _: any (Engine & Sendable).Type = Self.self
    let _: EngineInfo = self.info
    _ = Self()
    let _: any EngineContext = self.makeContext(
      for: value() as Scene, cells: value() as Range<Int>, measurer: value() as TextMeasurer)
  }
}

extension FlowLayout {
  mutating func useAPI() {
    let _: any (Layout & Sendable).Type = Self.self
    var cache: Void = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    _ = Self(spacing: value() as Float, lineSpacing: value() as Float?)
    _ = Self()
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
  }
}

extension Layout {
  mutating func useAPI() {
    var cache: Cache = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    let _: Cache = self.makeCache(subviews: value() as Subviews)
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
    self.updateCache(&cache, subviews: value() as Subviews)
  }
}

extension LayoutValueKey {
  mutating func useAPI() {
    let _: Self.Value = Self.defaultValue
  }
}

extension MasonryLayout {
  mutating func useAPI() {
    let _: any (Layout & Sendable).Type = Self.self
    var cache: MasonryLayout.Cache = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    _ = Self(columns: value() as Int, spacing: value() as Float)
    _ = Self(columns: value() as Int)
    let _: MasonryLayout.Cache = self.makeCache(subviews: value() as Subviews)
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
  }
}

extension PreferredSpacing {
  mutating func useAPI() {
    let _: any LayoutValueKey.Type = Self.self
    let _: Float = Self.defaultValue
  }
}

extension Priority {
  mutating func useAPI() {
    let _: any LayoutValueKey.Type = Self.self
    let _: Float = Self.defaultValue
  }
}

extension Proposal {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Float? = self.height
    let _: Proposal = Self.infinity
    _ = Self(width: value() as Float?, height: value() as Float?)
    let _: Proposal = Self.unspecified
    let _: Float? = self.width
    let _: Proposal = Self.zero
  }
}

extension Sizing {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Float = self.aspectRatio
    self.aspectRatio = value()
    let _: Sizing.Extent = self.height
    self.height = value()
    _ = Self(
      width: value() as Sizing.Extent, height: value() as Sizing.Extent, aspectRatio: value() as Float,
      padding: value() as Insets)
    _ = Self()
    let _: Insets = self.padding
    self.padding = value()
    let _: Sizing.Extent = self.width
    self.width = value()
  }
}

extension Sizing.Extent {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
    let _: Self = .automatic
    let _: Self = .fill
    let _: Self = .fixed(value() as Float)
    let _: Self = .fraction(value() as Float)
    let _: Self = .hug
    let _: Self = .ideal
  }
}

extension StackLayout {
  mutating func useAPI() {
    let _: any (Layout & Sendable).Type = Self.self
    var cache: StackLayout.Cache = value()
    let _: Float = self.idealWidth(subviews: value() as Subviews, cache: &cache)
    _ = Self(value() as Axis, alignment: value() as Alignment, spacing: value() as Float?)
    _ = Self(value() as Axis)
    let _: StackLayout.Cache = self.makeCache(subviews: value() as Subviews)
    self.placeSubviews(
      in: value() as Frame, proposal: value() as Proposal, subviews: value() as Subviews, cache: &cache)
    let _: Size = self.sizeThatFits(value() as Proposal, subviews: value() as Subviews, cache: &cache)
  }
}

extension Subview {
  mutating func useAPI() {
    let _: Float = self.idealWidth
    let _: Size = self.place(
      x: value() as Float, y: value() as Float, anchor: value() as Anchor, proposal: value() as Proposal)
    let _: Size = self.place(x: value() as Float, y: value() as Float, proposal: value() as Proposal)
    let _: Size = self.sizeThatFits(value() as Proposal)
    let _: Sizing = self.sizing
    let _: Float = self.spacing(to: value() as Subview)
    let _: Float = self[value() as Priority.Type]
  }
}

extension Subviews {
  mutating func useAPI() {
    let _: any Sequence.Type = Self.self
    let _: Int = self.count
    let _: Subview? = self.first
    let _: Subviews.Iterator = self.makeIterator()
  }
}

extension Subviews.Iterator {
  mutating func useAPI() {
    let _: any IteratorProtocol.Type = Self.self
    let _: Subview? = self.next()
  }
}

extension ViewID {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
  }
}

extension ViewTree {
  mutating func useAPI() {
    let _: ViewID = self.add(
      value() as FlowLayout, sizing: value() as Sizing, to: value() as ViewID?, at: value() as Int?)
    let _: ViewID = self.add(value() as FlowLayout)
    let _: ViewID = self.add(sizing: value() as Sizing, to: value() as ViewID?, at: value() as Int?)
    let _: ViewID = self.add()
    let _: Frame = self.frame(of: value() as ViewID)
    _ = Self(direction: value() as Direction, minimumCapacity: value() as Int)
    _ = Self()
    self.layOut(value() as ViewID, width: value() as Float?, height: value() as Float?)
    self.layOut(value() as ViewID)
    self.remove(value() as ViewID)
    self.setLayout(value() as FlowLayout, of: value() as ViewID)
    self.setSizing(value() as Sizing, of: value() as ViewID)
    self.setValue(value() as Float, for: value() as Priority.Type, of: value() as ViewID)
    let _: Size = self.size(of: value() as ViewID, in: value() as Proposal)
  }
}
