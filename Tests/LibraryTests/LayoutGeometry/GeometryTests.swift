import BenchSupport
import FlexLibrary
import Foundation
import Testing

private struct Rectangle: FrameConvertible, Equatable {
  let (minX, minY, width, height): (Double, Double, Double, Double)

  init(x: Double, y: Double, width: Double, height: Double) {
    (minX, minY, self.width, self.height) = (x, y, width, height)
  }
}

#if !canImport(CoreGraphics)
  extension CGRect: FrameConvertible {}
  extension CGSize: SizeConvertible {}
#endif

@Suite struct GeometryTests {
  private let frame = Frame(x: 10, y: 20, width: 30, height: 40)

  @Test func aFrameHasEdges() {
    #expect(
      [frame.minX, frame.midX, frame.maxX, frame.minY, frame.midY, frame.maxY] == [10, 25, 40, 20, 40, 60])
    let insets = Insets(top: 1, leading: 2, bottom: 50, trailing: 4)
    #expect(frame.inset(by: insets) == Frame(x: 12, y: 21, width: 24, height: 0))
    #expect(frame.inset(by: insets, direction: .rtl).x == 14)
  }

  @Test func aFrameConvertsToAndFromOtherRectangles() {
    #expect(CGRect(frame) == CGRect(x: 10, y: 20, width: 30, height: 40) && Frame(CGRect(frame)) == frame)
    #expect(CGSize(frame.size) == CGSize(width: 30, height: 40) && Size(CGSize(frame.size)) == frame.size)
    #expect(Frame(Rectangle(frame)) == frame)
  }

  @Test(arguments: [1, 2, 3] as [Float]) func roundedNeighboursTouchAcrossParents(scale: Float) {
    var random = SeededRandom(seed: UInt64(scale))
    for _ in 0..<60 {
      let tree = FlexTree()
      let root = tree.makeNode()
      let leaves = (0...random.next() % 5).flatMap { _ in
        let group = tree.makeNode(FlexStyle().grow(1), appendingTo: root)
        return (0...random.next() % 5).map { _ in tree.makeNode(FlexStyle().grow(1), appendingTo: group) }
      }
      let width = Float(100 + random.next() % 300)
      tree.layout(root, in: Viewport(width: width))
      var edge: Float = 0
      for leaf in leaves {
        let own = tree.frame(of: leaf, roundedToScale: scale)
        let left = tree.frame(of: tree.parent(of: leaf)!, roundedToScale: scale).x + own.x
        #expect(abs(left - edge) < 0.001 && abs(left * scale - (left * scale).rounded()) < 0.001)
        #expect(abs(left - tree.frameInRoot(of: leaf).x) < 0.52 / scale)
        edge = left + own.width
      }
      #expect(abs(edge - width) < 0.001)
    }
  }
}
