/// The survey is the first step of a layout. It enters only the boxes that changed. For each, it forgets the
/// cached answers, lists the items, and learns from their styles which work the layout can skip.
extension Solver {
  /// Brings the survey of a subtree up to date. Returns the scratch memory that its changed part may need, in bytes.
  /// Reserving that now means that a resize allocates nothing.
  @discardableResult @inline(__always) func survey(_ box: LayoutBox, inheriting inherited: BoxFlags) -> Int {
    let state: BoxFlags = box.findings.intersection(.changed | .inherited)
    guard state != inherited else { return 0 }
    if box.kind == .container {
      if state == inherited | .hasChangedChild, followChanges(below: box) != .spread { return 0 }
      return surveyContainer(box, inheriting: inherited)
    }
    if box.kind != .empty { box.cache = LayoutCache() }
    begin(box, inheriting: inherited)
    return 0
  }

  /// Forgets a box's findings, and gives it the style for its direction.
  @inline(__always) private func begin(_ box: LayoutBox, inheriting inherited: BoxFlags) {
    box.findings = inherited
    if box.has(.hasLogicalSides) { orientSides(of: box) }
  }

  @inline(never) private func orientSides(of box: LayoutBox) {
    guard box.css.scalars.isMirrored != (box.inlineAxis == .leftward) else { return }
    replaceStyle(of: box, with: shareStyle(box.css.stored.mirrored()))
  }

  /// Gives zero frames to a box with `display: none` and to all below it.
  @inline(never) func hide(_ box: LayoutBox) {
    guard box.findings != .wasHidden else { return }
    checkDepth()
    noteFrame(of: box)
    removeLog(of: box)
    box.frame = .zero
    box.findings = .wasHidden
    for child in box.reversedChildren { hide(child) }
  }

  private func surveyContainer(_ box: LayoutBox, inheriting inherited: BoxFlags) -> Int {
    checkDepth()
    begin(box, inheriting: inherited)
    var items: ItemSurvey = ItemSurvey()
    box.log?.clear(in: &workspace.arena)
    surveyChildren(
      LayoutBox.ReversedChildren(last: box.interior.lastChild), in: box,
      inheriting: box.passedOn(through: box),
      into: &items)
    if items.count | items.childCount >= ChangeLog.leastChildCount || box.log != nil {
      renewLog(of: box, after: items)
    }

    box.interior.firstItem = items.first
    if items.traits.contains(.hasOrder), box.style.mode != .block, let first = items.first {
      box.interior.firstItem = LayoutBox.sortedByOrder(first, count: items.count).sorted
    }
    var findings: BoxFlags = inherited | items.findings
    findings.insert(.usesDefiniteHeight, if: items.traits.contains(.usesDefiniteHeight))
    var scratchBytes: Int = 0
    if items.traits.contains(.isIrregularItem) || box.has(.isIrregularContainer) || !workspace.usesFastPaths {
      findings = findings | findingsOfGeneralLayout(of: box)
      scratchBytes = box.generalScratchBytes(itemCount: items.count)
    } else {
      findings.insert(.isPlain)
      if items.traits.containsAny(of: .grows | .shrinks) {
        findings.insert(.hasFlexibleItem)
        scratchBytes = items.count &* MemoryLayout<FlexibleItem>.stride
      }
    }
    box.findings = findings
    box.record.questionCount = 0
    box.cache = LayoutCache()
    return scratchBytes &+ items.scratchBytes
  }

  /// Surveys the children of the container itself, or of a `display: contents` node inside it.
  @inline(__always)
  private func surveyChildren(
    _ children: LayoutBox.ReversedChildren, in container: LayoutBox, inheriting inherited: BoxFlags,
    into items: inout ItemSurvey
  ) {
    for child in children {
      items.childCount &+= 1
      guard child.style.placement == .inFlow else {
        items = surveyOutOfFlow(child, in: container, inheriting: inherited, after: items)
        continue
      }
      surveyItem(child, in: container, inheriting: inherited, into: &items)
      items.prepend(child)
    }
  }

  @inline(__always) private func surveyItem(
    _ child: LayoutBox, in container: LayoutBox, inheriting inherited: BoxFlags, into items: inout ItemSurvey
  ) {
    items.scratchBytes = max(items.scratchBytes, survey(child, inheriting: inherited))
    items.count &+= 1
    items.traits = items.traits | child.style.traits
    if child.found(.seenByParent)
      || child.has(.hasAspectRatio) && !(child.has(.hasHeightByRatio) && container.style.mode == .column)
    {
      let effects: (findings: BoxFlags, traits: Traits) = container.effects(of: child)
      (items.findings, items.traits) = (items.findings | effects.findings, items.traits | effects.traits)
    }
  }

  /// Surveys only the misplaced children of a wide container. Returns whether its findings still hold. They may then
  /// say more than its items call for, which costs time but changes no frame.
  func surveysMisplacedChildren(of box: LayoutBox, in log: ChangeLog) -> Bool {
    var items: ItemSurvey = ItemSurvey()
    for note in log.notes where note.box.isMarked(.isMisplaced) {
      let inherited: BoxFlags = box.passedOn(through: note.box.parent ?? box)
      if note.box.style.placement == .inFlow {
        surveyItem(note.box, in: box, inheriting: inherited, into: &items)
      } else {
        items = surveyOutOfFlow(note.box, in: box, inheriting: inherited, after: items)
      }
    }
    items.findings.insert(.usesDefiniteHeight, if: items.traits.contains(.usesDefiniteHeight))
    log.traits = log.traits | items.traits
    if items.traits.contains(.hasOrder) { log.itemsAreChildren = false }
    return box.findings.isSuperset(of: items.findings)
      && !(box.found(.isPlain) && items.traits.contains(.isIrregularItem))
  }

  @inline(never)
  private func surveyOutOfFlow(
    _ child: LayoutBox, in container: LayoutBox, inheriting inherited: BoxFlags, after earlier: ItemSurvey
  ) -> ItemSurvey {
    var items: ItemSurvey = earlier
    switch child.style.placement {
    case .absolute:
      let bytes: Int = survey(child, inheriting: inherited.intersection(.inheritsRightToLeft))
      items.scratchBytes = max(items.scratchBytes, bytes)
      items.findings.insert(.hasAbsolute)
      if child.isItem(of: container) { items.prepend(child) }
    case .contents:
      checkDepth()
      noteFrame(of: child)
      removeLog(of: child)
      child.frame = .zero
      child.findings = inherited
      surveyChildren(
        child.reversedChildren, in: container, inheriting: container.passedOn(through: child), into: &items)
      (items.childCount, items.hasContentsNode) = (earlier.childCount, true)
    case .hidden, .inFlow: hide(child)
    }
    return items
  }

  /// The findings that come from the box's own style.
  @inline(__always) private func findingsOfGeneralLayout(of box: LayoutBox) -> BoxFlags {
    let repeatsRows: Bool = box.style.mode == .grid && box.css.gridTemplateRows.hasAutomaticRepeat
    if box.has(.wrapsColumns) || repeatsRows || !workspace.usesFastPaths {
      return .usesDefiniteHeight | .widthsUseHeight | .heightsAffectWidths
    }
    let isCappedGrid: Bool = box.style.mode == .grid && !box.css.maxHeight.isAuto
    return box.css.rowGap.isRelative || isCappedGrid ? .usesDefiniteHeight : []
  }
}

/// What a container has learnt from the children that it has surveyed so far.
struct ItemSurvey {
  var first: LayoutBox?
  var count: Int = 0
  var childCount: Int = 0
  var hasContentsNode: Bool = false
  var traits: Traits = []
  /// The most that any child needs.
  var scratchBytes: Int = 0
  var findings: BoxFlags = []

  @inline(__always) mutating func prepend(_ box: LayoutBox) {
    box.record.nextItem = first
    first = box
  }
}

extension LayoutBox {
  /// What the children of `node` inherit, which is this container or a `display: contents` node inside it.
  @inline(__always) func passedOn(through node: LayoutBox) -> BoxFlags {
    var flags: BoxFlags = node.inlineAxis == .leftward ? .inheritsRightToLeft : []
    flags.insert(.isInBlockFlow, if: style.mode == .block)
    flags.insert(.isInFlexColumn, if: style.mode == .column)
    return flags
  }

  /// What an item with an aspect ratio, or with findings that a parent reads, means for this container.
  @inline(never) fileprivate func effects(of item: LayoutBox) -> (findings: BoxFlags, traits: Traits) {
    var findings: BoxFlags = item.findings.intersection(.heightsAffectWidths)
    findings.insert(.hasAbsolute, if: item.leavesAbsoluteBoxesToAncestor)
    // Only a column makes an item's automatic height definite by being definite itself (Flexbox §9.8).
    let hasOwnHeight: Bool = item.style.baseHeight.isDefinite
    findings.insert(
      .usesDefiniteHeight, if: style.mode == .column && item.found(.usesDefiniteHeight) && !hasOwnHeight)
    guard item.found(.widthsUseHeight) || item.has(.hasAspectRatio) && !ratioOnlySetsHeight(of: item) else {
      return (findings, [])
    }
    return (findings | .usesDefiniteHeight | .widthsUseHeight | .heightsAffectWidths, .isIrregularItem)
  }

  /// Whether an item's width is settled before its height, so that its aspect ratio cannot act on the width.
  private func ratioOnlySetsHeight(of item: LayoutBox) -> Bool {
    guard item.style.heightKind == .auto, !item.has(.hasRelativeHeight | .isIrregularItem) else {
      return false
    }
    let stretches: Bool = (item.style.alignSelf ?? style.alignItems) == .stretch
    let width: SizeKind = item.style.widthKind
    switch style.mode {
    case .row: return !stretches && (item.style.baseWidth.isDefinite || item.has(.hasRelativeBaseWidth))
    case .column: return width == .points || width == .relative || width == .auto && stretches
    case .block: return true
    case .grid: return false
    }
  }

  @inline(never) fileprivate func generalScratchBytes(itemCount: Int) -> Int {
    switch style.mode {
    case .row, .column: FlexContainer.scratchBytes(itemCount: itemCount)
    case .grid: GridContainer.scratchBytes(of: self, itemCount: itemCount)
    case .block: 0
    }
  }
}
