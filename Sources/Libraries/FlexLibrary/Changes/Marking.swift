/// Notes what changed between two layouts.
///
/// Invariant: a trail leads from the root to each changed box. A container on it is dirty, and will survey all its
/// children, or it names the changed ones: a wide one in its `ChangeLog`, and any other as its one `changedChild`. So
/// the walk up stops at the first box that had a trail already.
extension Solver {
  /// Notes that a box is about to change.
  @inline(__always) func markDirty(_ box: LayoutBox) {
    if !box.found(.isDirty) { markCleanBoxDirty(box) }
  }

  /// Notes that the parent has to size and place a box anew, whatever its answers are.
  @inline(__always) func markMisplaced(_ box: LayoutBox) {
    if box.parent?.found(.isDirty) == false { markMisplacedInCleanParent(box) }
  }

  /// Each kind keeps its answers in its own way, so after a change of kind the parent has to ask again.
  @inline(__always) func change(_ box: LayoutBox, to kind: LayoutBox.Kind) {
    guard kind != box.kind else { return }
    markDirty(box)
    setKind(kind, of: box)
    if box.style.placement == .inFlow { markMisplaced(box) }
  }

  /// Puts a box without a parent in front of `next`, or last without one.
  @inline(__always) func attach(_ child: LayoutBox, to parent: LayoutBox, before next: LayoutBox?) {
    parent.link(child, before: next)
    if !parent.found(.isDirty) { noteArrival(of: child, in: parent) }
  }

  func detach(_ child: LayoutBox, from parent: LayoutBox) {
    defer { parent.unlink(child) }
    guard let log = parent.log(forMoving: child),
      let neighbour = child.record.nextSibling ?? child.record.previousSibling
    else { return markDirty(parent) }
    let leavesGap: Bool = child.isItem(of: parent) || child.isMarked(.isMisplaced)
    log.childCount -= 1
    log.drop(child, in: &workspace.arena)
    guard leavesGap else { return }
    log.hasOtherItems = true
    markMisplaced(neighbour)
  }

  @inline(never) private func noteArrival(of child: LayoutBox, in parent: LayoutBox) {
    guard let log = parent.log(forMoving: child), log.add(child, widths: .zero, in: &workspace.arena) else {
      return markDirty(parent)
    }
    log.childCount += 1
    leaveTrail(to: child)
    guard child.isItem(of: parent) else { return }
    log.hasOtherItems = true
    child.record.marks.insert(.isMisplaced)
  }

  @inline(never) private func markCleanBoxDirty(_ box: LayoutBox) {
    box.findings.insert(.isDirty)
    box.log?.clear(in: &workspace.arena)
    if box.style.placement == .contents {
      if let parent = box.parent { markDirty(parent) }
    } else if !box.found(.hasChangedChild) {
      leaveTrail(to: box)
    }
  }

  @inline(never) private func markMisplacedInCleanParent(_ box: LayoutBox) {
    guard let parent = box.layoutParent else { return }
    guard parent.log != nil, box.style.placement != .contents else { return markDirty(parent) }
    leaveTrail(to: box)
    box.record.marks.insert(.isMisplaced, if: box.isMarked(.isInLog))
  }

  private func leaveTrail(to box: LayoutBox) {
    var child: LayoutBox = box
    while let parent = child.layoutParent, !parent.found(.isDirty) {
      let hadTrail: Bool = parent.found(.hasChangedChild)
      if let log = parent.log {
        guard log.add(child, widths: parent.formerWidths(of: child), in: &workspace.arena) else {
          return markDirty(parent)
        }
      } else if hadTrail {
        return parent.findings.formUnion(.isDirty)
      } else {
        parent.interior.changedChild = child
      }
      guard !hadTrail else { return }
      parent.findings.insert(.hasChangedChild)
      child = parent
    }
  }
}

extension LayoutBox {
  /// The ancestor that lays the box out, which lies beyond any with `display: contents`. Those of a hidden subtree
  /// stay on the trail, because `Solver.hide` has to find what was put into them.
  @inline(__always) var layoutParent: LayoutBox? {
    guard var parent = parent else { return nil }
    while parent.style.placement == .contents, !parent.found(.wasHidden), let next = parent.parent {
      parent = next
    }
    return parent
  }

  /// Whether such a child is among this container's `items`. A block notes where in its flow an absolute box would lie.
  @inline(__always) func hasAsItem(_ placement: BoxStyle.Placement) -> Bool {
    placement == .inFlow || placement == .absolute && style.mode == .block
  }

  @inline(__always) func isItem(of container: LayoutBox) -> Bool { container.hasAsItem(style.placement) }

  /// The log, if it can note that a child comes or goes.
  fileprivate func log(forMoving child: LayoutBox) -> ChangeLog? {
    found(.isDirty) || style.placement == .contents || child.style.placement == .contents ? nil : log
  }
}
