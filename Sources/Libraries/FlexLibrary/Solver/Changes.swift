extension Solver {
  /// Notes that a box changed, and leaves a trail to it from the root. A box that is dirty, or lies on a
  /// trail, always has a trail that leads to it. So the walk up stops at the first such box.
  @inline(__always) func markDirty(_ box: LayoutBox) {
    if !box.found(.isDirty) { markDirtyAndLeaveTrail(to: box) }
  }

  @inline(__always) func markParentDirty(of box: LayoutBox) {
    if let parent = box.parent { markDirty(parent) }
  }

  /// Each kind keeps its answers in its own way, so after a change of kind the parent has to ask again.
  @inline(__always) func change(_ box: LayoutBox, to kind: LayoutBox.Kind) {
    guard kind != box.kind else { return }
    setKind(kind, of: box)
    markDirty(box)
    markParentDirty(of: box)
  }

  @inline(never) private func markDirtyAndLeaveTrail(to box: LayoutBox) {
    box.findings.insert(.isDirty)
    guard !box.found(.hasChangedChild) else { return }
    var child: LayoutBox = box
    while let parent = child.parent {
      guard !parent.found(.isDirty | .hasChangedChild) else { return parent.findings.formUnion(.isDirty) }
      parent.findings.insert(.hasChangedChild)
      parent.interior.changedChild = child
      child = parent
    }
  }
}

/// Keeps a change from spreading. A parent knows a child only by its style and by its answers. If a changed child
/// still gives every answer that it gave before, then its siblings and ancestors need no work at all.
extension Solver {
  /// Follows the trail from `box` to the one change below it. Returns true if the change has been laid out and
  /// `box` is unaffected, and false if `box` has to be surveyed.
  @inline(never) func absorbsChange(below box: LayoutBox) -> Bool {
    box.findings.remove(.hasChangedChild)
    checkDepth()
    guard let child = box.interior.changedChild, child.style.placement == .inFlow, workspace.usesFastPaths
    else { return false }
    if !child.found(.isDirty), absorbsChange(below: child) { return true }
    child.findings.insert(.isDirty)
    return box.found(.isWide) && keepsItsAnswers(child)
  }

  /// Surveys a dirty box, asks it all the questions in its old cache again, and compares the answers.
  private func keepsItsAnswers(_ box: LayoutBox) -> Bool {
    let (old, before): (LayoutCache, BoxFlags) = (
      box.kind == .empty ? LayoutCache() : box.cache, box.findings
    )
    guard !box.found(.hasUnrecordedAnswer | .widthsUseHeight), !box.has(.hasRelativeSpacing),
      !(box.found(.hasAbsolute) && box.css.position == .static)
    else { return false }
    let margins: BlockMargins? = box.found(.hasBlockMargins) ? box.blockMargins : nil
    survey(box, inheriting: before.intersection(.inherited))
    guard box.findings.intersection(.seenByParent) == before.intersection(.seenByParent),
      keepsMinContentWidth(box, old.minContentWidth)
    else { return false }
    guard box.kind == .container else {
      return !box.hasContent
        || leafKeepsItsAnswers(box, old, wasAskedForWidth: before.contains(.wasAskedForWidth))
    }
    if let margins, blockMargins(of: box, in: margins.space) != margins { return false }
    return containerKeepsItsAnswers(box, old)
  }

  private func keepsMinContentWidth(_ box: LayoutBox, _ old: Float) -> Bool {
    guard old.isDefinite else { return true }
    let new: Float = innerWidth(of: box, .minContent, in: .indefinite, height: .indefinite)
    // Beside a `width`, only the automatic minimum size uses this answer, and it is never more than that width.
    let cap: Float =
      box.has(.hasSizeKeyword | .hasAspectRatio)
      ? .indefinite : box.style.width - box.style.padding.horizontal
    return new == old || min(new, old) >= cap
  }

  private func leafKeepsItsAnswers(_ leaf: LayoutBox, _ old: LayoutCache, wasAskedForWidth: Bool) -> Bool {
    if wasAskedForWidth {
      let known: Float = old.maxContentWidth.or(old.widestWrap)
      if leafWidth(of: leaf, cap: old.maxContentWidth.isDefinite ? .infinity : known) != known {
        return false
      }
    }
    let width: Float = old.laidOutSpace.width
    return width < 0 || leafHeight(of: leaf, width: width) == old.leafHeight(at: width)
  }

  private func containerKeepsItsAnswers(_ box: LayoutBox, _ old: LayoutCache) -> Bool {
    if old.maxContentWidth.isDefinite,
      innerWidth(of: box, .maxContent, in: .indefinite, height: .indefinite) != old.maxContentWidth
    {
      return false
    }
    if old.measuredWidth >= 0,
      innerHeight(of: box, in: Space(width: old.measuredWidth, heightKey: old.measuredKey))
        != old.measuredHeight
    {
      return false
    }
    return old.laidOutSpace.width >= 0 && layOut(box, in: old.laidOutSpace) == old.height
  }
}

/// A cache keeps one answer of each kind. When a new answer replaces one that an ancestor still relies on, the box
/// is marked `hasUnrecordedAnswer`, because `keepsItsAnswers` can no longer check the old one.
///
/// An answer at another width usually needs no mark. Widths are settled before heights, so a box is asked only about
/// its final width, and a new width means that its ancestors are being laid out again too. That does not hold in a
/// tree where a height can change a width.
extension Solver {
  /// Runs the layout of a root or an absolute box, and decides for its subtree whether answers at other widths need
  /// the mark. No ancestor's answer depends on either kind of box.
  @inline(__always) func layingOutSubtree<Result>(of root: LayoutBox, _ body: () -> Result) -> Result {
    let outer: BoxFlags = workspace.findingsOnOtherWidth
    workspace.findingsOnOtherWidth = root.found(.heightsAffectWidths) ? .hasUnrecordedAnswer : []
    defer { workspace.findingsOnOtherWidth = outer }
    return body()
  }

  @inline(__always) func noteReplacedAnswerAtOtherWidth(of box: LayoutBox) {
    box.findings = box.findings | workspace.findingsOnOtherWidth
  }

  /// Notes that an answer at `oldWidth` gives way to a different one at `width`.
  @inline(__always) func noteReplacedAnswer(of box: LayoutBox, at oldWidth: Float, forOneAt width: Float) {
    if oldWidth == width {
      box.findings.insert(.hasUnrecordedAnswer)
    } else {
      noteReplacedAnswerAtOtherWidth(of: box)
    }
  }
}
