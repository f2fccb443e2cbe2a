import FlexEngine

extension FlexContent {
  mutating func useAPI() {
    _ = Self(
      minContentWidth: value() as (() -> Float)?, baseline: value() as (() -> Float?)?,
      size: value() as (Float) -> Size)
    _ = Self(size: value() as (Float) -> Size)
  }
}

extension FlexTree {
  func useAPI() {
    let _: [FlexTree.NodeID] = self.children(of: value() as FlexTree.NodeID)
    self.detach(value() as FlexTree.NodeID)
    let _: Frame = self.frame(of: value() as FlexTree.NodeID)
    _ = FlexTree()
    self.insert(value() as FlexTree.NodeID, into: value() as FlexTree.NodeID, at: value() as Int?)
    self.insert(value() as FlexTree.NodeID, into: value() as FlexTree.NodeID)
    self.layout(value() as FlexTree.NodeID, in: value() as Viewport, direction: value() as Direction)
    self.layout(value() as FlexTree.NodeID, in: value() as Viewport)
    let _: FlexTree.NodeID = self.makeLeaf(value() as FlexStyle, content: value() as FlexContent)
    let _: FlexTree.NodeID = self.makeLeaf(content: value() as FlexContent)
    let _: FlexTree.NodeID = self.makeNode(value() as FlexStyle, children: value() as [FlexTree.NodeID])
    let _: FlexTree.NodeID = self.makeNode()
    self.markDirty(value() as FlexTree.NodeID)
    self.remove(value() as FlexTree.NodeID)
    self.setStyle(value() as FlexStyle, of: value() as FlexTree.NodeID)
    let _: FlexStyle = self.style(of: value() as FlexTree.NodeID)
  }
}

extension FlexTree.NodeID {
  mutating func useAPI() {
    let _: any (Hashable & Sendable).Type = Self.self
  }
}
