/// Keeps a change from spreading. A parent knows a child only by its style and by its answers. If a changed child
/// still gives every answer that it gave before, then its siblings and ancestors need no work at all.
extension Solver {
  /// What the changes below a container did to it.
  enum Outcome {
    /// They are laid out, and its answers are as they were.
    case absorbed
    /// They are laid out, and each of its cached answers is up to date or forgotten.
    case updated
    /// It has to be surveyed.
    case spread
  }

  /// Follows the trails from a container that is not dirty itself.
  @inline(never) func followChanges(below box: LayoutBox) -> Outcome {
    box.findings.remove(.hasChangedChild)
    checkDepth()
    guard let log = box.log else {
      guard let child = box.interior.changedChild, workspace.usesFastPaths else { return .spread }
      return absorbsChange(of: child, in: box) ? .absorbed : .spread
    }
    var hasMisplacedChild: Bool = false
    for note in log.notes where note.box.isMarked(.isMisplaced) || !absorbsChange(of: note.box, in: box) {
      note.box.record.marks.insert(.isMisplaced)
      hasMisplacedChild = true
    }
    defer { log.clear(in: &workspace.arena) }
    guard hasMisplacedChild else { return .absorbed }
    return box.style.mode == .grid ? update(grid: box, by: log) : update(stack: box, by: log)
  }

  /// Whether a changed child has been laid out with no effect on its container.
  @inline(__always) private func absorbsChange(of child: LayoutBox, in box: LayoutBox) -> Bool {
    switch child.style.placement {
    case .inFlow: return keepsItsAnswers(child, hasManySiblings: box.log != nil)
    case .absolute: return box.found(.hasAbsolute) && placesAgain(absolute: child)
    case .hidden:
      hide(child)
      return true
    case .contents: return false
    }
  }

  /// Brings a changed box up to date, asks it all the questions in its old cache again, and compares the answers.
  private func keepsItsAnswers(_ box: LayoutBox, hasManySiblings: Bool) -> Bool {
    let (old, before): (LayoutCache, BoxFlags) = (
      box.kind == .empty ? LayoutCache() : box.cache, box.findings
    )
    let margins: BlockMargins? = box.found(.hasBlockMargins) ? box.blockMargins : nil
    if !box.found(.isDirty) {
      let outcome: Outcome = followChanges(below: box)
      guard outcome != .absorbed else { return true }
      box.findings.insert(.isDirty, if: outcome == .spread)
    }
    guard before.isDisjoint(with: .hasUnrecordedAnswer | .widthsUseHeight), !box.has(.hasRelativeSpacing),
      !(before.contains(.hasAbsolute) && box.css.position == .static)
    else { return false }
    // Checking a width may measure a text once more, which costs more than a few siblings do.
    guard hasManySiblings || !before.contains(.wasAskedForWidth) && !old.maxContentWidth.isDefinite else {
      return false
    }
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
