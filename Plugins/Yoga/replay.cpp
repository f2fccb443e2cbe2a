// Traces. Yoga marks what a change makes dirty, and flags the nodes that a layout reached.
#include "flex_style.hpp"
#include "node.hpp"
#include "tree.hpp"

namespace layoutbench::yoga {
namespace {

/// Whether a layout can reach absolute boxes below this node without laying the node out.
bool isPassedThrough(YGNodeConstRef ref) {
  return YGNodeStyleGetPositionType(ref) == YGPositionTypeStatic || YGNodeStyleGetDisplay(ref) == YGDisplayContents;
}

/// The walk that Yoga's manual gives for `hasNewLayout`, with one shortcut: a node that was really laid out flags all
/// its children, so the first one tells that the node came from its cache.
LBNodeFrame* takeNewLayouts(YGNodeRef ref, LBNodeFrame* next) {
  YGNodeSetHasNewLayout(ref, false);
  *next++ = {tagOf(ref).number, frameOf(ref)};
  for (size_t index = 0, count = YGNodeGetChildCount(ref); index < count; ++index) {
    const YGNodeRef child = YGNodeGetChild(ref, index);
    if (YGNodeGetHasNewLayout(child) || YGNodeStyleGetDisplay(child) == YGDisplayContents) {
      next = takeNewLayouts(child, next);
    } else if (index == 0 && !isPassedThrough(ref)) {
      break;
    }
  }
  return next;
}

}  // namespace

void Tree::beginReplay(uint32_t nodeCount) {
  for (const YGNodeRef ref : nodes_) YGNodeSetHasNewLayout(ref, false);
  nodes_.resize(nodeCount);
  styles_.resize(nodeCount);
  giveNumbers(cell_, 0);
}

void Tree::apply(const LBNodeChange& change) {
  const YGNodeRef ref = nodes_[change.node];
  const Cell source = cell_.subtree(change.source);
  switch (change.kind) {
    case LB_NODE_STYLE: return setStyle(change.node, source.style(0));
    case LB_NODE_CONTENT: return rebindContent(ref, source[0].content);
    case LB_NODE_INSERT:
      attach(build(source, 0, *styles_[change.parent], &nodes_[change.node]), change);
      return giveNumbers(source, change.node);
    case LB_NODE_MOVE:
      YGNodeRemoveChild(nodes_[change.old_parent], ref);
      if (!styleChildrenAlike(*styles_[change.parent], *styles_[change.old_parent])) {
        restyle(ref, *styles_[change.node], *styles_[change.parent]);
      }
      return attach(ref, change);
    case LB_NODE_REMOVE:
      YGNodeRemoveChild(nodes_[change.old_parent], ref);
      return release(ref);
  }
}

LBNodeFrame* Tree::writeChanged(LBNodeFrame* frames) {
  if (!YGNodeGetHasNewLayout(nodes_[0])) return frames;
  LBNodeFrame* end = takeNewLayouts(nodes_[0], frames);
  frames->frame.x = frames->frame.y = 0;
  return end;
}

void Tree::giveNumbers(Cell subtree, uint32_t first) {
  for (uint32_t position = 0; position < subtree.size(); ++position) {
    setTag(nodes_[first + position], {subtree[position].content, int32_t(first + position)});
    styles_[first + position] = &subtree.style(position);
  }
}

void Tree::setStyle(uint32_t number, const LBStyle& style) {
  const YGNodeRef ref = nodes_[number];
  const LBStyle& old = *styles_[number];
  styles_[number] = &style;
  if (number == 0) rootStyle_ = &style;
  restyle(ref, style, number == 0 ? style : *styles_[tagOf(YGNodeGetOwner(ref)).number]);
  if (styleChildrenAlike(style, old)) return;
  for (size_t index = 0; index < YGNodeGetChildCount(ref); ++index) {
    const YGNodeRef child = YGNodeGetChild(ref, index);
    restyle(child, *styles_[tagOf(child).number], style);
  }
}

void Tree::attach(YGNodeRef ref, const LBNodeChange& change) {
  YGNodeInsertChild(nodes_[change.parent], ref, change.index);
  // Nodes below a hidden one stay dirty, so no mark gets past them. But the hidden one has to hide the newcomer too,
  // and a change of its style is the only way to mark it.
  for (YGNodeRef above = nodes_[change.parent]; above != nullptr; above = YGNodeGetOwner(above)) {
    if (YGNodeStyleGetDisplay(above) != YGDisplayNone) continue;
    YGNodeStyleSetDisplay(above, YGDisplayFlex);
    YGNodeStyleSetDisplay(above, YGDisplayNone);
  }
}

void Tree::release(YGNodeRef ref) {
  for (size_t index = 0; index < YGNodeGetChildCount(ref); ++index) release(YGNodeGetChild(ref, index));
  nodes_[tagOf(ref).number] = nullptr;
  YGNodeFinalize(ref);
}

}  // namespace layoutbench::yoga
