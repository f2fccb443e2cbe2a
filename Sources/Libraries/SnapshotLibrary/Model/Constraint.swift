/// Changes a block's working rectangle, mostly by an anchor on another element. That element may be anywhere
/// in the hierarchy: its frame is converted to the coordinates of the block.
public struct Constraint: Sendable {
  /// An edge of the element referred to. `leading` is the right one in a right-to-left plan.
  public enum Edge: Sendable {
    case top, leading, bottom, trailing
  }

  /// The side of an edge on which the working rectangle ends up. `inner` is the side where the element is.
  public enum Side: Sendable {
    case inner, outer
  }

  /// How the working rectangle's length takes another length into account.
  @nonexhaustive public enum Relation: Sendable {
    case equal, atLeast, atMost, plus, minus
  }

  /// Turns the working interval and that of the element referred to into the new working interval.
  public typealias Transform = @Sendable (_ working: Interval, _ reference: Interval) -> Interval

  /// One step of a constraint. It refers to an element, which becomes a slot when the plan is made.
  struct Rule {
    enum Operand {
      /// The block's own element, on this axis.
      case own(Axis)
      /// An element whose position does not matter.
      case extent(Hierarchy.Element)
      /// An element in the coordinates that the block's element is placed in.
      case beside(Hierarchy.Element)
      /// An element in the coordinates that the children of the block's element are placed in.
      case inside(Hierarchy.Element)
    }

    let axis: Axis
    let operation: Operation
    let operand: Operand
    let values: (Float, Float)
    var transform: Transform?

    init(_ axis: Axis, _ operation: Operation, _ operand: Operand? = nil, _ a: Float = 0, _ b: Float = 0) {
      (self.axis, self.operation, self.operand, self.values) = (
        axis, operation, operand ?? .own(axis), (a, b)
      )
    }

    var reference: Hierarchy.Element? {
      switch operand {
      case .own: nil
      case .extent(let element), .beside(let element), .inside(let element): element
      }
    }
  }

  let rules: [Rule]

  private init(_ rules: Rule...) { self.rules = rules }

  /// Moves the rectangle, keeping its size, until it is `gap` from the edge.
  public static func align(_ side: Side, _ edge: Edge, of element: Hierarchy.Element, gap: Float = 0)
    -> Constraint
  {
    anchor((.alignAfter, .alignBefore), side, edge, element, gap)
  }

  /// Cuts off what lies on the wrong side of the edge, or within `gap` of it.
  public static func limit(_ side: Side, _ edge: Edge, of element: Hierarchy.Element, gap: Float = 0)
    -> Constraint
  {
    anchor((.limitAfter, .limitBefore), side, edge, element, gap)
  }

  /// Stretches or shrinks the rectangle until it is `gap` from the edge, keeping its far edge if it can.
  public static func pull(_ side: Side, _ edge: Edge, of element: Hierarchy.Element, gap: Float = 0)
    -> Constraint
  {
    anchor((.pullAfter, .pullBefore), side, edge, element, gap)
  }

  /// Moves the rectangle's centre onto the element's.
  public static func center(_ axis: Interval.Axis, on element: Hierarchy.Element) -> Constraint {
    Constraint(Rule(axis, .alignCenter, .beside(element), 0.5))
  }

  /// Shrinks the rectangle to a point of the element, given as fractions of its size. The block's alignment
  /// then says which point of its own element lies there.
  public static func pin(x: Float, y: Float, of element: Hierarchy.Element) -> Constraint {
    Constraint(
      Rule(.horizontal, .interval), Rule(.horizontal, .alignAfter, .beside(element), x),
      Rule(.vertical, .interval), Rule(.vertical, .alignAfter, .beside(element), y))
  }

  /// Moves the rectangle so that content at its top shares a baseline with the element's.
  public static func baseline(of element: Hierarchy.Element) -> Constraint {
    Constraint(
      Rule(.vertical, .alignAfter, .beside(element)), Rule(.vertical, .baseline, .extent(element), 1),
      Rule(.vertical, .baseline, nil, -1))
  }

  /// Changes the rectangle's width or height by the element's.
  public static func size(_ axis: Interval.Axis, _ relation: Relation = .equal, _ element: Hierarchy.Element)
    -> Constraint
  {
    switch relation {
    case .equal: Constraint(Rule(axis, .size, .extent(element), 1, 1))
    case .atLeast: Constraint(Rule(axis, .atLeast, .extent(element)))
    case .atMost: Constraint(Rule(axis, .atMost, .extent(element)))
    case .plus: Constraint(Rule(axis, .grow, .extent(element), 1))
    case .minus: Constraint(Rule(axis, .grow, .extent(element), -1))
    }
  }

  /// Makes the rectangle as high as the width of the block's element divided by `ratio`, which is above 0.
  public static func aspect(_ ratio: Float) -> Constraint {
    Constraint(Rule(.vertical, .size, .own(.horizontal), 1, ratio))
  }

  /// Moves the rectangle's edges inwards.
  public static func inset(_ insets: Insets) -> Constraint {
    Constraint(
      Rule(.horizontal, .inset, nil, insets.leading, insets.trailing),
      Rule(.vertical, .inset, nil, insets.top, insets.bottom))
  }

  /// Narrows the rectangle to the content of the block's element, or makes it as high as that content is at
  /// the element's width.
  public static func content(_ axis: Interval.Axis) -> Constraint {
    Constraint(Rule(axis, axis == .horizontal ? .contentWidth : .contentHeight))
  }

  /// Sizes the rectangle so that the block's element ends `gap` after one that lies inside it.
  public static func enclose(_ axis: Interval.Axis, _ element: Hierarchy.Element, gap: Float = 0)
    -> Constraint
  {
    Constraint(Rule(axis, .enclose, .inside(element), gap))
  }

  /// Any other rule. `transform` sees left-to-right coordinates, and may be called more than once in a pass.
  public static func custom(
    _ axis: Interval.Axis, _ element: Hierarchy.Element, transform: @escaping Transform
  )
    -> Constraint
  {
    var rule: Rule = Rule(axis, .custom, .beside(element))
    rule.transform = transform
    return Constraint(rule)
  }

  private static func anchor(
    _ operations: (after: Operation, before: Operation), _ side: Side, _ edge: Edge,
    _ element: Hierarchy.Element, _ gap: Float
  ) -> Constraint {
    let isFirstEdge: Bool = edge == .top || edge == .leading
    let isAfter: Bool = isFirstEdge == (side == .inner)
    return Constraint(
      Rule(
        edge == .top || edge == .bottom ? .vertical : .horizontal,
        isAfter ? operations.after : operations.before,
        .beside(element), isFirstEdge ? 0 : 1, isAfter ? gap : -gap))
  }
}
