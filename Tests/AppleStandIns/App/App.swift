// A file of an app that imports SwiftUI and all four libraries.

import CoreGraphics
import FlexLibrary
import FlowLibrary
import ManualLibrary
import SnapshotLibrary
import SwiftUI

typealias NamesOfSwiftUI = (
  Color, EmptyView, ForEach, Grid, Group, HStack, Spacer, Text, VStack, ViewBuilder, any View
)
typealias SharedNames = (
  FlowLibrary.Alignment, FlowLibrary.Anchor, FlowLibrary.AnyLayout, FlowLibrary.Axis, FlowLibrary.GridLayout,
  FlowLibrary.Subview, any FlowLibrary.LayoutValueKey
)

struct Square: FlowLibrary.Layout {
  func sizeThatFits(_ proposal: Proposal, subviews: FlowLibrary.Subviews, cache: inout Void) -> Size {
    Size(CGSize(width: 10, height: 10))
  }
}

func rectangles(in bounds: CGRect) -> [CGRect] {
  let boxes: FlexTree = FlexTree()
  let box: FlexTree.NodeID = boxes.build { Row(gap: 8) { Box(width: 40, height: 40).margin(leading: 4) } }
  var views: ViewTree = ViewTree()
  let view: ViewID = views.build { HorizontalStack(alignment: .leading) { LayoutView(Square()) } }
  var row: Stack = Stack(.row, in: Frame(bounds))
  let (_, _, last): (Frame, Frame, Frame) = row.place(.flexible, .flexible, .fixedWidth(20))
  return [boxes.frameInRoot(of: box), views.frameInRoot(of: view), last].map(CGRect.init)
}
