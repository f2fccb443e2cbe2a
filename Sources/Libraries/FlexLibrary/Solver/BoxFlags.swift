/// What is known about a box apart from its style: whether it changed, what it inherits, and what the survey
/// learnt from its children.
struct BoxFlags: OptionSet {
  let rawValue: UInt16

  /// The box must be surveyed again, and its cached answers are stale.
  static var isDirty: BoxFlags { bit(0) }
  /// The box itself is unchanged, but something changed in or below a child; see `Solver.markDirty`.
  static var hasChangedChild: BoxFlags { bit(1) }
  /// The box or an ancestor had `display: none` in the last layout.
  static var wasHidden: BoxFlags { bit(2) }

  static var inheritsRightToLeft: BoxFlags { bit(3) }
  /// The parent is a block, so margins may collapse through this box's edges.
  static var isInBlockFlow: BoxFlags { bit(4) }

  /// A fast path can lay out the items.
  static var isPlain: BoxFlags { bit(5) }
  /// A definite height can change the box's layout at one and the same size.
  static var usesDefiniteHeight: BoxFlags { bit(6) }
  /// The box's height can change its intrinsic widths, through an aspect ratio or a wrapping column.
  static var widthsUseHeight: BoxFlags { bit(7) }
  /// Somewhere in the box, a height can change a width.
  static var heightsAffectWidths: BoxFlags { bit(8) }
  /// The box has an absolute child, or an absolute descendant with only static boxes in between.
  static var hasAbsolute: BoxFlags { bit(9) }

  /// The box gave an answer that its cache does not hold, so it cannot tell whether a change altered it.
  static var hasUnrecordedAnswer: BoxFlags { bit(11) }
  /// A parent asked for the width of this leaf's content. A measurement of its height can also reveal it.
  static var wasAskedForWidth: BoxFlags { bit(12) }
  /// The box's entry in `Workspace.blockMargins` is valid.
  static var hasBlockMargins: BoxFlags { bit(13) }

  /// The parent is a flex column, which can give the box another height than its style and content would.
  static var isInFlexColumn: BoxFlags { bit(14) }

  /// The box is plain, and one of its items can grow or shrink.
  static var hasFlexibleItem: BoxFlags { bit(15) }

  static var changed: BoxFlags { .isDirty | .hasChangedChild | .wasHidden }
  static var inherited: BoxFlags { .inheritsRightToLeft | .isInBlockFlow | .isInFlexColumn }
  /// The findings that the parent's survey reads.
  static var seenByParent: BoxFlags {
    .usesDefiniteHeight | .widthsUseHeight | .heightsAffectWidths | .hasAbsolute
  }

  @_transparent private static func bit(_ number: UInt16) -> BoxFlags { BoxFlags(rawValue: 1 &<< number) }

  @inline(__always) static func | (first: BoxFlags, second: BoxFlags) -> BoxFlags {
    BoxFlags(rawValue: first.rawValue | second.rawValue)
  }

  @inline(__always) mutating func insert(_ findings: BoxFlags, if condition: Bool) {
    self = BoxFlags(rawValue: rawValue | (condition ? findings.rawValue : 0))
  }
}

extension LayoutBox {
  /// Whether an absolute box inside this one has its containing block outside.
  @inline(__always) var leavesAbsoluteBoxesToAncestor: Bool { found(.hasAbsolute) && css.position == .static }

  /// The direction in which the box's text runs.
  @inline(__always) var inlineAxis: Axis {
    guard let direction = css.direction else {
      return found(.inheritsRightToLeft) ? .leftward : .rightward
    }
    return direction == .rtl ? .leftward : .rightward
  }
}
