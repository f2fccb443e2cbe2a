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

  /// One step of a constraint. Its operand becomes a slot when the plan is made.
  struct Rule {
    enum Operand {
      /// The block's own element, on the rule's axis or horizontally.
      case own, ownWidth
      /// The element referred to, whose position does not matter.
      case extent
      /// That element in the coordinates that the block's element is placed in.
      case beside
      /// That element in the coordinates that the children of the block's element are placed in.
      case inside
      /// Each of those children in turn.
      case children
    }

    let axis: Axis
    let operation: Operation
    let operand: Operand
    var a: Float
    let b: Float

    init(_ axis: Axis, _ operation: Operation, _ operand: Operand = .own, _ a: Float = 0, _ b: Float = 0) {
      (self.axis, self.operation, self.operand, self.a, self.b) = (axis, operation, operand, a, b)
    }
  }

  /// One to four rules, stored in place, so that making a constraint allocates nothing.
  struct Rules {
    fileprivate let all: (Rule, Rule?, Rule?, Rule?)

    @inline(__always) func forEach(along axis: Axis, _ body: (Rule) -> Void) {
      var (next, index): (Rule?, Int) = (all.0, 0)
      while let rule = next {
        if rule.axis.isHorizontal == axis.isHorizontal { body(rule) }
        index &+= 1
        next = index == 1 ? all.1 : index == 2 ? all.2 : index == 3 ? all.3 : nil
      }
    }
  }

  let rules: Rules
  let reference: Hierarchy.Element?
  private(set) var transform: Transform?

  @inline(__always) private init(
    of reference: Hierarchy.Element? = nil, _ first: Rule, _ second: Rule? = nil, _ third: Rule? = nil,
    _ fourth: Rule? = nil
  ) {
    self.reference = reference
    rules = Rules(all: (first, second, third, fourth))
  }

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
    Constraint(of: element, Rule(axis, .alignCenter, .beside, 0.5))
  }

  /// Shrinks the rectangle to a point of the element, given as fractions of its size. The block's alignment
  /// then says which point of its own element lies there.
  public static func pin(x: Float, y: Float, of element: Hierarchy.Element) -> Constraint {
    Constraint(
      of: element,
      Rule(.horizontal, .interval), Rule(.horizontal, .alignAfter, .beside, x),
      Rule(.vertical, .interval), Rule(.vertical, .alignAfter, .beside, y))
  }

  /// Moves the rectangle so that content at its top shares a baseline with the element's.
  public static func baseline(of element: Hierarchy.Element) -> Constraint {
    Constraint(
      of: element,
      Rule(.vertical, .alignAfter, .beside), Rule(.vertical, .baseline, .extent, 1),
      Rule(.vertical, .baseline, .own, -1))
  }

  /// Changes the rectangle's width or height by the element's.
  public static func size(_ axis: Interval.Axis, _ relation: Relation = .equal, _ element: Hierarchy.Element)
    -> Constraint
  {
    switch relation {
    case .equal: Constraint(of: element, Rule(axis, .size, .extent, 1, 1))
    case .atLeast: Constraint(of: element, Rule(axis, .atLeast, .extent))
    case .atMost: Constraint(of: element, Rule(axis, .atMost, .extent))
    case .plus: Constraint(of: element, Rule(axis, .grow, .extent, 1))
    case .minus: Constraint(of: element, Rule(axis, .grow, .extent, -1))
    }
  }

  /// Makes the rectangle as high as the width of the block's element divided by `ratio`, which is above 0.
  public static func aspect(_ ratio: Float) -> Constraint {
    Constraint(Rule(.vertical, .size, .ownWidth, 1, ratio))
  }

  /// Moves the rectangle's edges inwards.
  public static func inset(_ insets: Insets) -> Constraint {
    Constraint(
      Rule(.horizontal, .inset, .own, insets.leading, insets.trailing),
      Rule(.vertical, .inset, .own, insets.top, insets.bottom))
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
    Constraint(of: element, Rule(axis, .enclose, .inside, gap))
  }

  /// Sizes the rectangle so that the block's element ends `gap` after the last of its children to end. Guides do not
  /// count, and without children the length is 0.
  public static func encloseChildren(_ axis: Interval.Axis, gap: Float = 0) -> Constraint {
    Constraint(Rule(axis, .resize), Rule(axis, .reach, .children, gap))
  }

  /// Any other rule. `transform` sees left-to-right coordinates, and may be called more than once in a pass.
  public static func custom(
    _ axis: Interval.Axis, _ element: Hierarchy.Element, transform: @escaping Transform
  )
    -> Constraint
  {
    var constraint: Constraint = Constraint(of: element, Rule(axis, .custom, .beside))
    constraint.transform = transform
    return constraint
  }

  private static func anchor(
    _ operations: (after: Operation, before: Operation), _ side: Side, _ edge: Edge,
    _ element: Hierarchy.Element, _ gap: Float
  ) -> Constraint {
    let isFirstEdge: Bool = edge == .top || edge == .leading
    let isAfter: Bool = isFirstEdge == (side == .inner)
    return Constraint(
      of: element,
      Rule(
        edge == .top || edge == .bottom ? .vertical : .horizontal,
        isAfter ? operations.after : operations.before,
        .beside, isFirstEdge ? 0 : 1, isAfter ? gap : -gap))
  }
}
