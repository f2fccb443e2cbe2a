/// What is known about a box apart from its style: whether it changed, what it inherits, and what the survey
/// learnt from its children.
struct Findings: OptionSet {
  let rawValue: UInt16

  /// The box must be surveyed again, and its cached answers are stale.
  static var isDirty: Findings { bit(0) }
  /// The box itself is unchanged, but something changed in or below exactly one of its children.
  static var hasChangedChild: Findings { bit(1) }
  /// The box or an ancestor had `display: none` in the last layout.
  static var wasHidden: Findings { bit(2) }

  static var inheritsRightToLeft: Findings { bit(3) }
  /// The parent is a block, so margins may collapse through this box's edges.
  static var isInBlockFlow: Findings { bit(4) }

  /// A fast path can lay out the items.
  static var isPlain: Findings { bit(5) }
  /// A definite height can change the box's layout at one and the same size.
  static var usesDefiniteHeight: Findings { bit(6) }
  /// The box's height can change its intrinsic widths, through an aspect ratio or a wrapping column.
  static var widthsUseHeight: Findings { bit(7) }
  /// Somewhere in the box, a height can change a width.
  static var heightsAffectWidths: Findings { bit(8) }
  /// The box has an absolute child, or an absolute descendant with only static boxes in between.
  static var hasAbsolute: Findings { bit(9) }
  /// The box has so many items that it pays to check whether a changed one kept its size.
  static var isWide: Findings { bit(10) }

  /// The box gave an answer that its cache does not hold, so it cannot tell whether a change altered it.
  static var hasUnrecordedAnswer: Findings { bit(11) }
  /// A parent asked for the width of this leaf's content. A measurement of its height can also reveal it.
  static var wasAskedForWidth: Findings { bit(12) }
  /// The box's entry in `Workspace.blockMargins` is valid.
  static var hasBlockMargins: Findings { bit(13) }

  /// The parent is a flex column, which can give the box another height than its style and content would.
  static var isInFlexColumn: Findings { bit(14) }

  static var changed: Findings { .isDirty | .hasChangedChild | .wasHidden }
  static var inherited: Findings { .inheritsRightToLeft | .isInBlockFlow | .isInFlexColumn }
  /// The findings that the parent's survey reads.
  static var seenByParent: Findings {
    .usesDefiniteHeight | .widthsUseHeight | .heightsAffectWidths | .hasAbsolute
  }

  @_transparent private static func bit(_ number: UInt16) -> Findings { Findings(rawValue: 1 &<< number) }

  @inline(__always) static func | (first: Findings, second: Findings) -> Findings {
    Findings(rawValue: first.rawValue | second.rawValue)
  }

  @inline(__always) mutating func insert(_ findings: Findings, if condition: Bool) {
    self = Findings(rawValue: rawValue | (condition ? findings.rawValue : 0))
  }
}

extension Box {
  /// The direction in which the box's text runs.
  @inline(__always) var inlineAxis: Axis {
    guard let direction = style.css.direction else {
      return found(.inheritsRightToLeft) ? .leftward : .rightward
    }
    return direction == .rtl ? .leftward : .rightward
  }
}
