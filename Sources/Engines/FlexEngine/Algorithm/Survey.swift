import LayoutScene

/// What a box learns from its children's styles before layout. It holds until something below changes.
struct Survey {
  struct Findings: OptionSet {
    let rawValue: UInt8

    /// The survey must be taken again.
    static var isDirty: Findings { Findings(rawValue: 1 << 0) }
    static var isRightToLeft: Findings { Findings(rawValue: 1 << 1) }
    /// A fast path can lay out the items.
    static var isPlain: Findings { Findings(rawValue: 1 << 2) }
    /// A definite height can change the box's layout at one and the same size.
    static var usesDefiniteHeight: Findings { Findings(rawValue: 1 << 3) }
    static var hasShrinkingItem: Findings { Findings(rawValue: 1 << 4) }
    static var hasOutOfFlowChild: Findings { Findings(rawValue: 1 << 5) }
    /// A height can change the box's intrinsic widths, through a ratio or a wrapping column inside.
    static var widthsUseHeight: Findings { Findings(rawValue: 1 << 6) }
  }

  /// The most flex items that are in use at once from this box down.
  var scratchCount: Int32 = 0
  var findings: Findings = .isDirty
  /// Whether the last layout did take a fast path, which depends on the size too.
  var tookFastPath: Bool = false
}

extension Box {
  var inlineAxis: Axis { survey.findings.contains(.isRightToLeft) ? .leftward : .rightward }

  /// Brings the surveys of this subtree up to date, entering only the boxes that changed.
  @inline(__always) func takeSurvey(inheritsRightToLeft: Bool, usesFastPaths: Bool) {
    guard style.placement != .hidden else { return hide() }
    guard firstChild != nil else { return }
    let isRightToLeft: Bool = style.direction.map { $0 == .rtl } ?? inheritsRightToLeft
    if survey.findings.contains(.isDirty) || isRightToLeft != survey.findings.contains(.isRightToLeft) {
      surveyChildren(isRightToLeft: isRightToLeft, usesFastPaths: usesFastPaths)
    }
  }

  private func surveyChildren(isRightToLeft: Bool, usesFastPaths: Bool) {
    var findings: Survey.Findings = isRightToLeft ? .isRightToLeft : []
    var traits: BoxStyle.Traits = []
    var count: Int32 = 0
    var deepest: Int32 = 0
    for child in children {
      child.takeSurvey(inheritsRightToLeft: isRightToLeft, usesFastPaths: usesFastPaths)
      deepest = max(deepest, child.survey.scratchCount)
      guard child.style.placement == .inFlow else {
        findings.insert(.hasOutOfFlowChild)
        continue
      }
      count &+= 1
      traits.formUnion(child.style.traits)
      if child.style.shrink > 0 { findings.insert(.hasShrinkingItem) }
      if child.passesOnDefiniteHeight { traits.insert(.usesDefiniteHeight) }
      if child.hasAspectRatio || child.survey.findings.contains(.widthsUseHeight) {
        findings.insert(.widthsUseHeight)
      }
    }
    if !usesFastPaths || style.wrapsColumns {
      findings.insert([.usesDefiniteHeight, .widthsUseHeight])
    } else if traits.contains(.usesDefiniteHeight) || rare.rowGap.isFraction {
      findings.insert(.usesDefiniteHeight)
    } else if !traits.contains(.isIrregular), isPlainContainer {
      findings.insert(.isPlain)
    }
    survey = Survey(scratchCount: count &+ deepest, findings: findings)
    cache.laidOutSpace = .none
  }

  /// A height in points is definite whatever the parent's is, so it shields what lies below.
  private var passesOnDefiniteHeight: Bool {
    survey.findings.contains(.usesDefiniteHeight) && !(style.height.unit == .points && style.basis.isAuto)
  }

  private var isPlainContainer: Bool {
    !style.isReversed && style.wrap != .wrapReverse && style.alignItems != .baseline
      && !style.traits.contains(.hasPercentSpacing)
  }

  /// `display: none`. The descendants stay dirty, so they are laid out afresh when they show again.
  @inline(never) private func hide() {
    guard survey.findings.contains(.isDirty) else { return }
    forEachInSubtree { box in
      box.frame = .zero
      box.invalidate()
    }
    survey = Survey(findings: [])
  }
}
